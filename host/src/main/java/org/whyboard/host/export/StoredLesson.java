package org.whyboard.host.export;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.homework.Homework;
import org.whyboard.host.homework.Result;
import org.whyboard.host.homework.Task;
import org.whyboard.host.homework.Tries;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.page.PageDriver;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Beat;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.present.TaskProgress;
import org.whyboard.host.record.Node;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/**
 * Stores a lesson by pressing every button of every slide, and giving every answer to each
 * question. Of a longer puzzle it plays only the moves that the record has, that a hint tells or
 * that meet the goal, since all the others would multiply.
 */
final class StoredLesson extends StoredWalk {
  /** A stop whose ways on are still to be tried, and what brings the page back to it. */
  private record Open(int number, Runnable back) {}

  /** A task at one of its positions, and what brings the page to the slide that first asked it. */
  private record Asked(StoredTaps taps, Runnable back) {}

  private final Homework homework;
  private final Deque<Open> open = new ArrayDeque<>();
  private final Map<List<Object>, Asked> asked = new HashMap<>();

  StoredLesson(PageDriver page, Homework homework, StoredPool pool) {
    super(page, pool);
    this.homework = homework;
  }

  @Override
  int here() {
    return arrive(/* soon= */ false, /* byAnswer= */ false);
  }

  @Override
  List<Integer> chapter(int moves) {
    return List.of();
  }

  @Override
  void finish() {
    while (!open.isEmpty()) {
      store(open.remove());
    }
  }

  /**
   * Returns the stop that the page has come to, which joins the open ones if it is new.
   *
   * @param soon whether it is on the way straight through. That way is stored first, since a
   *     variation that has been asked for is left out of the slides that follow.
   * @param byAnswer whether the homework has heard more on the way than the slide itself tells it
   */
  private int arrive(boolean soon, boolean byAnswer) {
    Runnable back = page.mark();
    if (!byAnswer) {
      afresh(back);
    }
    JsonArray notes = notes();
    int fresh = stops.size();
    int number = number(List.of(key(), notes));
    if (number == fresh) {
      stops.get(number).notes = notes;
      if (soon) {
        open.addFirst(new Open(number, back));
      } else {
        open.addLast(new Open(number, back));
      }
    }
    return number;
  }

  /** Goes to a moment as a pupil who has done nothing so far. */
  private void afresh(Runnable moment) {
    moment.run();
    homework.restore("");
    moment.run();
  }

  private Presentation slides() {
    return requireNonNull(page.now().presentation());
  }

  /** Returns what tells this slide from all others. It leaves the page wherever a detour ends. */
  private List<Object> key() {
    Presentation slides = slides();
    Slide slide = slides.slide();
    TaskProgress progress = TaskProgress.of(slides);
    List<Object> key =
        new ArrayList<>(
            List.of(
                Beat.of(slides),
                slides.hasEnded(),
                Language.say(slides.heading()),
                slide.voice(),
                Language.say(slide.sentence()),
                slide.points().stream().map(Language::say).toList(),
                slide.choices().size(),
                slide.scene(),
                slide.step(),
                progress == null ? 0 : progress.hint()));
    if (slides.canReturn()) {
      page.act("return");
      key.add(key());
    }
    return key;
  }

  /** Returns what the homework holds. A puzzle's line tells whether it is still the first try. */
  private JsonArray notes() {
    JsonArray notes = new JsonArray();
    TaskProgress progress = TaskProgress.of(slides());
    List<Task> tasks = homework.tasks();
    for (int i = 0; i < tasks.size(); i++) {
      Result result = homework.result(tasks.get(i));
      if (result != Result.NONE) {
        boolean playing = tasks.get(i).isPuzzle() && progress != null && progress.hint() == 0;
        JsonObject note = new JsonObject();
        note.addProperty("task", i);
        note.addProperty("result", result.id());
        note.addProperty("line", playing ? Tries.write(requireNonNull(progress).reached()) : "");
        notes.add(note);
      }
    }
    return notes;
  }

  private void store(Open at) {
    StoredStop stop = stops.get(at.number);
    at.back.run();
    JsonObject screen = page.screen();
    stop.chapter = page.now().chapter();
    stop.percent = page.percent();
    stop.ends = slides().isOver();
    boolean fleeting = slides().isFleeting();
    screen.addProperty("pending", fleeting);
    Asked task = task(at.back);
    stop.taps = task != null ? task.taps : recordedMoves(at.back);
    List<JsonElement> choices = items(screen.get("slide"), "choices");
    for (List<JsonElement> controls : List.of(items(screen, "buttons"), choices)) {
      List<JsonElement> dead = new ArrayList<>();
      for (JsonElement control : controls) {
        if (!action(control).isEmpty() && !link(at, action(control), task)) {
          dead.add(control);
        }
      }
      controls.removeAll(dead);
    }
    stop.screen = pool.add(screen);
  }

  /** Follows an action, and returns false if it needs more of a search than there is time for. */
  private boolean link(Open from, String action, @Nullable Asked task) {
    from.back.run();
    Snapshot before = page.now();
    boolean told = action.equals("reveal") && isSolving();
    Node left = Beat.of(slides()).node();
    page.act(action);
    Node reached = Beat.of(slides()).node();
    if (slides().canReturn() && reached.isMainLine() && !reached.equals(left)) {
      // Going back out of a detour ends it, or else each would hold a copy of the slides before.
      page.act("return");
    }
    Snapshot after = page.now();
    if (after.isHandling()) {
      return false;
    }
    boolean straightOn = action.equals("forward") || action.equals("reveal");
    Map<String, Integer> links = stops.get(from.number).links;
    links.put(action, arrive(straightOn, /* byAnswer= */ false));
    if (told && task != null && before.state().equals(after.state().previous())) {
      play(task.taps, task.back, requireNonNull(after.state().lastMove()), /* answers= */ false);
    } else if (action.equals("back") && after.chapter() != before.chapter()) {
      from.back.run();
      page.backWhenDone();
      links.put("back-when-done", here());
    }
    return true;
  }

  /** Gives every answer that the cells can give, once for all the slides that wait for it. */
  private @Nullable Asked task(Runnable back) {
    Presentation slides = slides();
    if (slides.task().isEmpty()) {
      return null;
    }
    List<Object> key =
        List.of(
            Beat.of(slides),
            Language.say(slides.task().get(0)),
            isSolving() ? Tries.write(slides.slide().state()) : "",
            slides.canReturn() ? key() : "");
    back.run();
    Asked task = asked.get(key);
    if (task == null) {
      task = new Asked(answers(back), back);
      asked.put(key, task);
    }
    return task;
  }

  private boolean isSolving() {
    Task task = homework.asking(page.now());
    return task != null && task.isPuzzle();
  }

  private StoredTaps answers(Runnable back) {
    Presentation slides = slides();
    State state = slides.slide().state();
    List<Cell> cells =
        state.position().board().cells().stream()
            .filter(cell -> slides.answerAt(cell) != null)
            .toList();
    Goal goal = isSolving() ? new Chapter(page.now().record()).goal() : null;
    if (goal == null && !(cells.isEmpty() && slides.slide().choices().isEmpty())) {
      StoredTaps taps = StoredTaps.choosing();
      for (Cell cell : cells) {
        afresh(back);
        page.tap(cell);
        taps.add(cell, arrive(/* soon= */ false, /* byAnswer= */ true));
      }
      return taps;
    }
    StoredTaps taps = StoredTaps.moving(state);
    Set<Move> moves = new LinkedHashSet<>(recorded(nodeOf(state)));
    for (Move move : state.moves()) {
      if (goal == null || goal.isOneMove() || goal.isMetBy(state.play(move))) {
        moves.add(move);
      }
    }
    moves.forEach(move -> play(taps, back, move, /* answers= */ goal == null));
    return taps;
  }

  /** Returns where the chapter has the moves that led to a state, if it has them. */
  private @Nullable Node nodeOf(State state) {
    State before = state.previous();
    if (before == null || !isSolving()) {
      return Beat.of(slides()).node();
    }
    Node parent = nodeOf(before);
    return parent == null ? null : parent.child(requireNonNull(state.lastMove()));
  }

  private static List<Move> recorded(@Nullable Node node) {
    return node == null
        ? List.of()
        : node.children().stream().map(child -> requireNonNull(child.move())).toList();
  }

  private StoredTaps recordedMoves(Runnable back) {
    Snapshot now = page.now();
    if (now.preview() != null || slides().isTesting()) {
      return new StoredTaps();
    }
    StoredTaps taps = StoredTaps.moving(now.state());
    // Each way into a variation holds a copy of it, so only the main line offers them.
    recorded(now.node()).stream()
        .limit(slides().canReturn() ? 1 : Long.MAX_VALUE)
        .forEach(move -> play(taps, back, move, /* answers= */ false));
    return taps;
  }

  /** Taps a move's cells, and adds it if the page then goes on with the lesson. */
  private void play(StoredTaps taps, Runnable from, Move move, boolean answers) {
    afresh(from);
    Presentation before = slides();
    State state = page.now().state();
    for (Cell cell : move.cells()) {
      page.tap(cell);
    }
    if (page.now().selection() != null) {
      // A move that could go further ends with a second tap.
      page.tap(move.cells().get(move.cells().size() - 1));
    }
    boolean strays = !answers && slides().heading().equals(Presentation.IDEA);
    if (!page.now().isHandling() && !slides().equals(before) && !strays) {
      taps.add(state, move, arrive(/* soon= */ false, answers));
    }
  }
}
