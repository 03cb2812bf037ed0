package org.whyboard.host.homework;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.HOMEWORK;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.whyboard.host.computer.Line;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.record.Shape;
import org.whyboard.host.record.Tags;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Writes what a pupil gave as ordinary records. They hold no verdict, and need no lesson. */
final class HandInWriter {
  private final List<Task> tasks;
  private final List<ListedTask> listed;
  private final String pupil;

  HandInWriter(List<Task> tasks, String pupil) {
    this.tasks = tasks;
    listed = tasks.stream().map(ListedTask::of).toList();
    this.pupil = pupil.strip();
  }

  String write(
      Referee referee, String title, Function<Task, TaskWork> works, List<GameRecord> games) {
    List<GameRecord> records = new ArrayList<>();
    for (Task task : tasks) {
      if (works.apply(task).result() != Result.NONE) {
        records.add(answer(task, works.apply(task)));
      }
    }
    games.forEach(game -> records.add(signed(game.copy())));
    if (!tasks.isEmpty() || games.isEmpty()) {
      records.add(0, cover(referee, title, records.size()));
    }
    return RecordWriter.write(records);
  }

  private GameRecord signed(GameRecord record) {
    record.setTag(HandInFormat.PUPIL, pupil.isEmpty() ? null : pupil);
    record.setTag(HandInFormat.HAND_IN, ListedTask.checksum(listed));
    return record;
  }

  private GameRecord cover(Referee referee, String title, int following) {
    GameRecord cover = GameRecord.of(referee);
    cover.setTag(Tags.EVENT, title);
    signed(cover).setTag(HandInFormat.RECORDS, String.valueOf(following));
    Node root = cover.root();
    root.setComment(HOMEWORK.say("cover"));
    for (ListedTask task : listed) {
      // In braces of its own, each gets a line, which a mail program has no need to break.
      root.setNotes(
          root.notes().plusComment(new Notes.Command(HandInFormat.LISTED, task.written()), ""));
    }
    return cover;
  }

  private GameRecord answer(Task task, TaskWork work) {
    Node at = startOf(task);
    GameRecord record = at.record();
    record.setTag(Tags.EVENT, task.id() + " " + Language.say(task.label()));
    signed(record).setTag(HandInFormat.TASK, task.id());
    List<Text> sentences = new ArrayList<>(List.of(task.prompt()));
    if (task.isPuzzle()) {
      command(at, HandInFormat.GOAL, task.stored());
      // The latest try is the main line.
      for (int i = work.tries().size() - 1; i >= 0; i--) {
        play(at, new Line(task.state(), Tries.line(task.state(), work.tries().get(i))).moves());
      }
    } else {
      List<Answer> given =
          work.tries().stream().map(word -> Tries.answer(task.question(), word)).toList();
      ask(at, task, given);
      if (!given.isEmpty()) {
        sentences.add(HOMEWORK.text("given", given.stream().map(Tries::say).toList()));
      }
    }
    if (work.hints() > 0) {
      command(at, HandInFormat.HINTS, String.valueOf(work.hints()));
    }
    if (work.shown() > 0) {
      command(at, HandInFormat.SHOWN, String.valueOf(work.shown()));
    }
    sentences.addAll(task.help(work));
    String words = Language.join(" ", sentences);
    at.setComment(words);
    return record;
  }

  /** Stores a question and its answers, and draws them for whoever opens the record. */
  private static void ask(Node at, Task task, List<Answer> given) {
    StoredQuestions.set(at, List.of(task.stored()));
    if (task.place().followUp()) {
      command(at, HandInFormat.WHY, "");
    }
    List<Shape> shapes = new ArrayList<>(drawing(Shape.Colour.BLUE, task.question().arrow()));
    for (Cell cell : task.question().marks()) {
      shapes.add(new Shape(Shape.Colour.BLUE, cell, cell));
    }
    for (Answer answer : given) {
      command(at, HandInFormat.GIVEN, Tries.write(answer));
      shapes.addAll(drawing(Shape.Colour.YELLOW, Tries.cells(answer)));
    }
    at.setShapes(shapes.stream().distinct().toList());
  }

  /** Returns the arrows along a path, or for one cell its ring. */
  private static List<Shape> drawing(Shape.Colour colour, List<Cell> path) {
    return IntStream.range(path.size() == 1 ? 0 : 1, path.size())
        .mapToObj(hop -> new Shape(colour, path.get(Math.max(0, hop - 1)), path.get(hop)))
        .toList();
  }

  private static void command(Node node, String name, String value) {
    node.setNotes(node.notes().plusComment(new Notes.Command(name, value), ""));
  }

  /**
   * Starts a record at a task's position. The moves that led there answer earlier questions, so
   * they are written only where the answer depends on them, as a draw by repetition does.
   */
  private static Node startOf(Task task) {
    State state = task.state();
    try {
      Node alone = GameRecord.of(state.referee(), state.position()).root();
      if (task.isPuzzle() || asksTheSame(alone, task)) {
        return alone;
      }
    } catch (InputException needsItsPast) {
      // The rules take the position, or the question, only with the moves before it.
    }
    GameRecord whole = GameRecord.of(state.referee(), task.node().record().start().position());
    return play(
        whole.root(), task.node().path().stream().map(one -> requireNonNull(one.move())).toList());
  }

  private static boolean asksTheSame(Node alone, Task task) {
    StoredQuestions.read(alone, task.stored());
    State fresh = alone.replay();
    State state = task.state();
    return fresh.position().equals(state.position())
        && fresh.moves().equals(state.moves())
        && state.moves().stream()
            .allMatch(
                move ->
                    (fresh.play(move).outcome() == null) == (state.play(move).outcome() == null));
  }

  private static Node play(Node from, List<Move> moves) {
    Node node = from;
    for (Move move : moves) {
      node = node.play(move);
    }
    return node;
  }
}
