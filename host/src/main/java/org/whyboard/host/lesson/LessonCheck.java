package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.compare.StoredComparison;
import org.whyboard.host.record.FalseClaim;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;
import org.whyboard.host.task.Job;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/**
 * Finds the goals, solutions, questions and comparisons that do not fit their positions, and the
 * settings that mean nothing. It runs the rules, but never searches: {@link Solution} finds out
 * whether a goal can be forced.
 */
public final class LessonCheck {
  private LessonCheck() {}

  /** Checks a whole record, variations too. One with no goal and no question runs no rules. */
  public static List<FalseClaim> of(GameRecord record, Job job) {
    return of(record, null, job);
  }

  /** Also checks the comparisons with other games, as far as those can be had. */
  public static List<FalseClaim> of(GameRecord record, @Nullable GameLookup games, Job job) {
    List<FalseClaim> claims = new ArrayList<>();
    for (Node node : record.nodes()) {
      if (node.parent() == null || !node.notes().commands().isEmpty()) {
        claims.addAll(faults(node, games, job));
      }
    }
    return claims;
  }

  /**
   * Checks a node for its teacher, with the settings there. Reading does not check those: a file
   * from before they existed may have its own use for their names, and is still without fault.
   */
  public static List<FalseClaim> at(Node node, Job job) {
    return at(node, null, job);
  }

  public static List<FalseClaim> at(Node node, @Nullable GameLookup games, Job job) {
    List<FalseClaim> claims = faults(node, games, job);
    if (node.record().tag(Lesson.TAG) != null) {
      claims.addAll(ofSettings(new Chapter(node.record()), node));
    }
    return claims;
  }

  private static List<FalseClaim> faults(Node node, @Nullable GameLookup games, Job job) {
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
    // Outside a lesson, another program may have its own use for this name.
    if (node.record().tag(Lesson.TAG) != null) {
      claims.addAll(ofComparisons(chapter, node, games));
    }
    return claims;
  }

  private static List<FalseClaim> ofComparisons(
      Chapter chapter, Node node, @Nullable GameLookup games) {
    List<FalseClaim> claims = new ArrayList<>();
    for (Notes.Command command : StoredComparison.commands(node)) {
      try {
        StoredComparison.read(node, command.value(), games);
      } catch (InputException e) {
        claims.add(new FalseClaim(node, null, command, cause(chapter, "stale.compare", e.text())));
      }
    }
    return claims;
  }

  private static List<FalseClaim> ofSettings(Chapter chapter, Node node) {
    List<FalseClaim> claims = new ArrayList<>();
    List<String> details = Stream.of(Detail.values()).map(Detail::id).toList();
    for (Notes.Command command : node.notes().called(Narration.COMMAND)) {
      if (Detail.of(command.value()) == null) {
        Text why = meaningless(chapter, "[%" + Narration.COMMAND + "]", command.value(), details);
        claims.add(new FalseClaim(node, null, command, why));
      }
    }
    if (node.parent() == null) {
      List<String> rules =
          node.record().referee().card().entries().stream().map(one -> one.reason().id()).toList();
      claims.addAll(ofTag(chapter, Lesson.EXPLAIN, details));
      claims.addAll(ofTag(chapter, Lesson.KNOWN, rules));
      claims.addAll(ofTag(chapter, Chapter.KIND, List.of(Chapter.ACTIVITY)));
      claims.addAll(ofTag(chapter, Chapter.PACE, List.of(Chapter.ROUND)));
    }
    return claims;
  }

  private static List<FalseClaim> ofTag(Chapter chapter, String tag, List<String> valid) {
    String value = chapter.tag(tag).toLowerCase(Locale.ROOT);
    Collection<String> words =
        tag.equals(Lesson.KNOWN)
            ? new TreeSet<>(new Lesson(List.of(chapter)).known())
            : Set.of(value);
    return words.stream()
        .filter(word -> !word.isEmpty() && !valid.contains(word))
        .map(word -> meaningless(chapter, tag, word, valid))
        .map(why -> new FalseClaim(chapter.record().root(), tag, null, why))
        .toList();
  }

  private static Text meaningless(Chapter chapter, String name, String value, List<String> valid) {
    return cause(chapter, "stale.setting", LESSON.text("setting.unknown", name, value, valid));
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
