package org.whyboard.host.present;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PRESENT;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Narration;
import org.whyboard.host.lesson.StepGroup;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.present.Activity.Still;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;
import org.whyboard.host.record.Shape;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Turns a lesson's records into slides and activities, one position at a time.
 *
 * @param title what the document is called, for a record that has no title of its own
 * @param seen the variations that the class has asked for, which are not played to it again
 * @param games where a comparison finds another game, or null if there are no others
 */
record Script(
    Lesson lesson, Text title, Narration narration, Set<Node> seen, @Nullable GameLookup games) {
  /** Reads the records through. The detail is the teacher's, or null for the lesson's own. */
  static Script of(
      Lesson lesson, Text title, @Nullable Detail detail, @Nullable GameLookup games, Job job) {
    List<Node> shown = new ArrayList<>();
    Deque<Node> waiting = new ArrayDeque<>();
    lesson.chapters().stream()
        .filter(chapter -> !chapter.isPuzzle())
        .forEach(chapter -> waiting.add(chapter.record().root()));
    while (!waiting.isEmpty()) {
      Node node = waiting.pop();
      shown.add(node);
      Stream.ofNullable(node.next()).forEach(waiting::push);
      List<Node> others = node.alternatives();
      for (int i = others.size() - 1; i >= 0; i--) {
        if (tells(lesson, others.get(i))) {
          waiting.push(others.get(i));
        }
      }
    }
    return new Script(lesson, title, Narration.along(lesson, detail, shown, job), Set.of(), games);
  }

  Script having(Node variation) {
    Set<Node> more = new HashSet<>(seen);
    more.add(variation);
    return new Script(lesson, title, narration, more, games);
  }

  Script saying(@Nullable Detail detail, Job job) {
    return new Script(lesson, title, of(lesson, title, detail, games, job).narration, seen, games);
  }

  boolean isLesson() {
    return lesson.isForTeaching();
  }

  int chapterOf(Node node) {
    return lesson.chapters().indexOf(new Chapter(node.record()));
  }

  /**
   * In a plain game, a variation without a word on it is somebody's try, and not part of the story.
   */
  boolean tells(Node variation) {
    return tells(lesson, variation);
  }

  private static boolean tells(Lesson lesson, Node variation) {
    return lesson.isForTeaching() || Commentary.isAlong(variation);
  }

  /** Returns the variations that are played after a move has been explained. */
  List<Node> variationsOf(Node node) {
    return node.alternatives().stream()
        .filter(other -> tells(other) && !seen.contains(other))
        .toList();
  }

  /** Returns the slides that lead up to a node and explain it. There may be none at a start. */
  List<Still> explanation(Node node, State state) {
    List<Slide> remarks = new ArrayList<>();
    if (node.command(Alliances.COMMAND) != null) {
      RecordedAlliances.describe(node)
          .forEach(pact -> remarks.add(Slide.of(Voice.TURN, pact, state)));
    }
    if (node.parent() == null) {
      remarks.addAll(0, TitleSlides.opening(lesson, chapterOf(node), state));
      return stills(remarks);
    }
    remarks.addAll(Commentary.remarks(node, state));
    boolean revealed = isRevealed(node);
    List<StepGroup> told =
        revealed ? List.of() : ComparisonSlide.unsaid(narration.told(node, state), node, games);
    List<Slide> steps = Slide.steps(state, told);
    Slide whole = told.isEmpty() ? round(node, state) : Slide.plain(state);
    int rest = told.isEmpty() ? whole.played() : Slide.stepsAfter(told, state);
    List<Shape> shapes = Commentary.shapesAfter(node);
    if (!remarks.isEmpty()) {
      Slide first = remarks.get(0).playing(Slide.WHOLE_MOVE, rest);
      remarks.set(0, shapes.isEmpty() ? first.showing(whole.scene()) : first);
    } else if (rest == 0 && !steps.isEmpty()) {
      steps.add(steps.remove(steps.size() - 1).annotated(shapes));
    }
    List<Still> beats = stills(Commentary.introduction(node, state));
    beats.addAll(stills(steps));
    if (told.isEmpty() || rest > 0) {
      boolean passed =
          !remarks.isEmpty() || (revealed && shapes.isEmpty()) || joinsNext(node, state);
      beats.add(new Still(whole.playing(Slide.WHOLE_MOVE, rest).annotated(shapes), passed));
    }
    beats.addAll(stills(remarks));
    return beats;
  }

  static List<Still> stills(List<Slide> slides) {
    return slides.stream().map(Still::new).collect(Collectors.toCollection(ArrayList::new));
  }

  /** Returns a slide that plays a move, after those that have waited for it. */
  private Slide round(Node node, State state) {
    Slide slide = Slide.plain(state);
    Node earlier = requireNonNull(node.parent());
    State before = requireNonNull(state.previous());
    if (!joinsNext(earlier, before)) {
      return slide;
    }
    Slide first = round(earlier, before);
    return slide
        .saying(Voice.MOVE, PRESENT.text("moved.both", first.sentence(), slide.sentence()))
        .showing(slide.scene().with(first.scene().overlays()))
        .playing(Slide.WHOLE_MOVE, first.played() + slide.played());
  }

  /** Returns whether a move has so little to show that it shares a press with the next one. */
  private boolean joinsNext(Node node, State state) {
    Node next = node.next();
    return new Chapter(node.record()).goesByRounds()
        && node.parent() != null
        && next != null
        && !next.startsRound()
        && next.notes().introduction().isBlank()
        && node.notes().equals(Notes.NONE)
        && node.alternatives().isEmpty()
        && !isRevealed(node)
        && narration.told(node, state).isEmpty()
        && narration.told(next, next.replay()).isEmpty();
  }

  /** Returns whether the answer to the question before a move has played it already. */
  private static boolean isRevealed(Node node) {
    Node parent = requireNonNull(node.parent());
    return node.equals(parent.next())
        && goalAt(parent) == null
        && Quiz.endsWith(StoredQuestions.usable(parent), node);
  }

  /**
   * Returns what the class is given to do at a node: discussions, questions, comparisons, a puzzle.
   */
  List<Activity> tasks(Node node, State state) {
    List<Activity> tasks = new ArrayList<>(stills(Commentary.discussions(node, state)));
    Goal goal = goalAt(node);
    tasks.addAll(Quiz.at(node, goal == null ? node.next() : null, narration));
    tasks.addAll(stills(ComparisonSlide.at(node, state, games)));
    if (goal != null) {
      tasks.add(PuzzleAttempt.of(new Chapter(node.record()), goal));
    }
    return tasks;
  }

  static Slide opening(Node variation, State after) {
    Move move = requireNonNull(variation.move());
    State before = requireNonNull(after.previous());
    return Slide.of(Voice.VARIATION, PRESENT.text("variation", move), before)
        .showing(Scene.of(before, move.cells()));
  }

  static Slide resumption(Node node, State state) {
    Text seat = state.referee().name(requireNonNull(node.seat()));
    Text sentence = PRESENT.text("variation.back", seat, requireNonNull(node.move()));
    return Slide.of(Voice.TURN, sentence, state).withLastMove();
  }

  /** A chapter whose goal cannot be read is shown as an ordinary one. */
  private static @Nullable Goal goalAt(Node node) {
    return node.parent() == null ? new Chapter(node.record()).goal() : null;
  }
}
