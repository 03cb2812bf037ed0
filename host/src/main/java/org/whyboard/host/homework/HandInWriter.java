package org.whyboard.host.homework;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.HOMEWORK;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.whyboard.host.computer.Line;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.record.Tags;
import org.whyboard.host.text.Language;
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

  String write(Referee referee, String title, Function<Task, Work> works, List<GameRecord> games) {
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

  private GameRecord answer(Task task, Work work) {
    Node at = place(task);
    GameRecord record = at.record();
    record.setTag(Tags.EVENT, task.id() + " " + Language.say(task.label()));
    signed(record).setTag(HandInFormat.TASK, task.id());
    List<Text> given = new ArrayList<>();
    if (task.isPuzzle()) {
      command(at, HandInFormat.GOAL, task.stored());
      // The latest try is the main line.
      for (int i = work.tries().size() - 1; i >= 0; i--) {
        play(at, new Line(task.state(), Tries.line(task.state(), work.tries().get(i))).moves());
      }
    } else {
      command(at, "ask", task.stored());
      if (task.exercise().followUp()) {
        command(at, HandInFormat.WHY, "");
      }
      for (String word : work.tries()) {
        Answer answer = Tries.answer(task.question(), word);
        given.add(Tries.say(answer));
        command(at, HandInFormat.GIVEN, word);
      }
    }
    if (work.hints() > 0) {
      command(at, HandInFormat.HINTS, String.valueOf(work.hints()));
    }
    if (work.shown() > 0) {
      command(at, HandInFormat.SHOWN, String.valueOf(work.shown()));
    }
    String asked = Language.say(task.prompt());
    String words = given.isEmpty() ? asked : HOMEWORK.say("given", asked, given);
    at.setNotes(at.notes().withComment(words));
    return record;
  }

  private static void command(Node node, String name, String value) {
    node.setNotes(node.notes().plusComment(new Notes.Command(name, value), ""));
  }

  /**
   * Starts a record at a task's position. The moves that led there answer earlier questions, so
   * they are written only where the answer depends on them, as a draw by repetition does.
   */
  private static Node place(Task task) {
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
                move -> (fresh.play(move).outcome() == null) == (state.play(move).outcome() == null));
  }

  private static Node play(Node from, List<Move> moves) {
    Node node = from;
    for (Move move : moves) {
      node = node.play(move);
    }
    return node;
  }
}
