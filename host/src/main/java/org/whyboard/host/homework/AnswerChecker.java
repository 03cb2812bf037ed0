package org.whyboard.host.homework;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.HOMEWORK;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.whyboard.host.computer.Line;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.AnswerResult;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Puzzle;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.TaskPlace;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Judges handed-in answers again, with the questions and puzzles that judged them on the page. A
 * class plays the same few lines, so each is searched once.
 */
public final class AnswerChecker {
  /** A line needs a search for each reply, and the page had so long for every one of them. */
  private static final Duration PATIENCE = Presentation.PATIENCE.multipliedBy(2);

  /** How a line of a puzzle ends. */
  private enum Ending {
    SOLVED("line.solved"),
    FAILED("line.failed"),
    OPEN("line.open"),
    WEAK_DEFENCE("line.weak"),
    TOO_DEEP("fault.too-deep");

    final String key;

    Ending(String key) {
      this.key = key;
    }
  }

  private final Map<String, Ending> endings = new ConcurrentHashMap<>();

  /**
   * Checks the record of one task. It runs the rules, and searches.
   *
   * @throws org.whyboard.rules.InputException if the record is damaged
   */
  public CheckedAnswer check(GameRecord record, Job job) {
    Node root = record.root();
    String goal = root.command(HandInFormat.GOAL);
    if (goal != null) {
      return puzzle(
          Task.puzzle("", 0, root, Goal.read(record.start(), HandInFormat.plain(goal))), job);
    }
    Node at = root.end();
    List<String> written = StoredQuestions.written(at);
    if (written.isEmpty()) {
      throw HOMEWORK.error("fault.no-question");
    }
    TaskPlace place = new TaskPlace(at, 0, at.command(HandInFormat.WHY) != null);
    return question(
        Task.asking("", 0, place, StoredQuestions.read(at, written.get(0)), written.get(0)));
  }

  private static CheckedAnswer question(Task task) {
    Question question = task.question();
    List<Text> tries = new ArrayList<>();
    List<Text> verdicts = new ArrayList<>();
    boolean right = false;
    for (String word : task.node().notes().commands(HandInFormat.GIVEN)) {
      Answer answer = Tries.answer(question, HandInFormat.plain(word).replace(" ", ""));
      AnswerResult result = question.judge(answer);
      right |= result.right();
      tries.add(Tries.say(answer));
      verdicts.add(
          result.right()
              ? HOMEWORK.text("try.right", Tries.say(answer))
              : HOMEWORK.text("try.wrong", Tries.say(answer), result.why()));
    }
    if (!right) {
      verdicts.add(HOMEWORK.text("try.key", question.answer()));
    }
    return checked(task, tries, verdicts, right, false);
  }

  private CheckedAnswer puzzle(Task task, Job job) {
    List<Node> ends =
        task.node().record().nodes().stream()
            .filter(node -> node.parent() != null && node.next() == null)
            .collect(Collectors.toCollection(ArrayList::new));
    // The latest try is the main line.
    Collections.reverse(ends);
    Job limited = job.within(PATIENCE);
    List<Text> tries = new ArrayList<>();
    List<Text> verdicts = new ArrayList<>();
    List<Ending> found = new ArrayList<>();
    for (Node end : ends) {
      Line line = new Line(task.state(), end.replay());
      String moves = line.moves().stream().map(String::valueOf).collect(Collectors.joining(" "));
      Ending ending =
          endings.computeIfAbsent(
              task.identity() + moves, unknown -> ending(task.goal(), line, limited, job));
      if (ending == Ending.TOO_DEEP) {
        throw HOMEWORK.error(ending.key);
      }
      found.add(ending);
      tries.add(Text.verbatim(moves));
      verdicts.add(HOMEWORK.text(ending.key, moves));
    }
    return checked(
        task, tries, verdicts, found.contains(Ending.SOLVED), found.contains(Ending.WEAK_DEFENCE));
  }

  private static Ending ending(Goal goal, Line line, Job limited, Job whole) {
    Puzzle puzzle = new Puzzle(goal, limited);
    try {
      for (State state : line.states()) {
        Puzzle.Standing standing = puzzle.standing(state);
        if (standing == Puzzle.Standing.FAILED) {
          return Ending.FAILED;
        } else if (standing == Puzzle.Standing.SOLVED) {
          boolean defended =
              new Line(line.start(), state)
                  .states().stream()
                      .filter(after -> Line.moverOf(after) != goal.solver())
                      .allMatch(after -> isBestReply(puzzle, after));
          return defended ? Ending.SOLVED : Ending.WEAK_DEFENCE;
        }
      }
      return Ending.OPEN;
    } catch (CancellationException e) {
      whole.check();
      return Ending.TOO_DEEP;
    }
  }

  /** The page plays the puzzle's own reply, or the author's if that holds out as long. */
  private static boolean isBestReply(Puzzle puzzle, State after) {
    State before = requireNonNull(after.previous());
    return needed(puzzle, after).equals(needed(puzzle, before))
        || puzzle.reply(before).position().equals(after.position());
  }

  private static Optional<Integer> needed(Puzzle puzzle, State state) {
    return puzzle.standing(state) == Puzzle.Standing.SOLVED
        ? Optional.of(0)
        : puzzle.route(state).map(Puzzle.Route::moves);
  }

  private static CheckedAnswer checked(
      Task task, List<Text> tries, List<Text> verdicts, boolean right, boolean weakDefence) {
    TaskWork work =
        new TaskWork(
            tries.stream().map(String::valueOf).toList(),
            count(task.node(), HandInFormat.HINTS),
            count(task.node(), HandInFormat.SHOWN),
            right);
    List<Text> account = new ArrayList<>(List.of(task.prompt()));
    account.addAll(verdicts);
    account.addAll(task.help(work));
    return new CheckedAnswer(
        task.checksum(), work.result(), tries, work.hints(), weakDefence, account);
  }

  private static int count(Node node, String command) {
    String written = node.command(command);
    String digits = written == null ? "0" : HandInFormat.plain(written);
    if (!digits.matches("[0-9]{1,4}")) {
      throw HOMEWORK.error("fault.count", command, digits);
    }
    return Integer.parseInt(digits);
  }
}
