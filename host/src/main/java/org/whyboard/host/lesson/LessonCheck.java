package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.FalseClaim;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;
import org.whyboard.host.task.Job;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/**
 * Finds the goals, solutions and questions that do not fit their positions. It runs the rules, but
 * never searches: {@link Solution} finds out whether a goal can be forced.
 */
public final class LessonCheck {
  private LessonCheck() {}

  /** Checks a whole record, variations too. One with no goal and no question runs no rules. */
  public static List<FalseClaim> of(GameRecord record, Job job) {
    List<FalseClaim> claims = new ArrayList<>();
    for (Node node : record.nodes()) {
      if (node.parent() == null || !node.notes().commands().isEmpty()) {
        claims.addAll(at(node, job));
      }
    }
    return claims;
  }

  /** Checks the questions at a node and, at the start, the puzzle. */
  public static List<FalseClaim> at(Node node, Job job) {
    List<FalseClaim> claims = new ArrayList<>();
    Chapter chapter = new Chapter(node.record());
    FalseClaim puzzle = node.parent() == null ? ofPuzzle(chapter) : null;
    if (puzzle != null) {
      claims.add(puzzle);
    }
    for (Notes.Command command : StoredQuestions.commands(node)) {
      job.check();
      try {
        StoredQuestions.read(node, command.value());
      } catch (InputException e) {
        claims.add(new FalseClaim(node, null, command, cause(chapter, "stale.question", e.text())));
      }
    }
    return claims;
  }

  /** Returns what is wrong with a chapter's goal, or else with its solution, or null. */
  public static @Nullable FalseClaim ofPuzzle(Chapter chapter) {
    Goal goal;
    try {
      goal = chapter.readGoal();
    } catch (InputException e) {
      return new FalseClaim(
          chapter.record().root(), Chapter.GOAL, null, cause(chapter, "stale.goal", e.text()));
    }
    if (goal == null) {
      return null;
    }
    Node last = deciding(chapter, goal);
    Puzzle.Standing standing = standing(goal, last);
    boolean failed = standing == Puzzle.Standing.FAILED;
    // A move that cannot be played has been reported already, and might have met the goal.
    boolean unfinished = last.parent() != null && last.notes().unreadable().isEmpty();
    if (standing == Puzzle.Standing.SOLVED || !(failed || unfinished)) {
      return null;
    }
    Text why = LESSON.text(failed ? "solution.fails" : "solution.stops", last.toString());
    return new FalseClaim(last, null, null, cause(chapter, "stale.solution", why));
  }

  /** Returns the move with which a puzzle's main line meets its goal, or null if none does. */
  public static @Nullable Node solving(Chapter chapter) {
    Goal goal = chapter.goal();
    if (goal == null) {
      return null;
    }
    Node last = deciding(chapter, goal);
    return standing(goal, last) == Puzzle.Standing.SOLVED ? last : null;
  }

  /** Follows the main line until the puzzle is solved or failed, or the line ends. */
  private static Node deciding(Chapter chapter, Goal goal) {
    Node node = chapter.record().root();
    for (Node next = node.next(); next != null; next = next.next()) {
      node = next;
      Puzzle.Standing standing = standing(goal, node);
      if (standing == Puzzle.Standing.SOLVED || standing == Puzzle.Standing.FAILED) {
        break;
      }
    }
    return node;
  }

  private static Puzzle.Standing standing(Goal goal, Node node) {
    return new Puzzle(goal, Job.PLAIN).apparentStanding(node.replay());
  }

  static Text cause(Chapter chapter, String key, Text why) {
    return chapter.title().isEmpty()
        ? LESSON.text(key, why)
        : LESSON.text(key + ".in", why, chapter.title());
  }
}
