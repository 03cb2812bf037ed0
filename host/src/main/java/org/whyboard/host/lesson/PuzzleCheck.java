package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.whyboard.rules.Move;
import org.whyboard.rules.Text;

/** What an author needs to know about a puzzle: whether it is sound, in a sentence. */
public record PuzzleCheck(boolean sound, Text text, Optional<Puzzle.Route> route) {
  /** How long the search for one puzzle's solution may take. */
  public static final Duration PATIENCE = Duration.ofSeconds(20);

  /** Checks that a goal can be forced, and no sooner than it says. It searches. */
  public static PuzzleCheck of(Puzzle puzzle) {
    Goal goal = puzzle.goal();
    if (goal.start().outcome() != null) {
      return new PuzzleCheck(false, LESSON.text("check.over"), Optional.empty());
    }
    Optional<Puzzle.Route> route = puzzle.solution();
    if (route.isEmpty()) {
      return new PuzzleCheck(false, unsolvable(goal), route);
    } else if (goal.isOneMove()) {
      List<Move> right = puzzle.keeping(goal.start());
      int legal = goal.start().moveCount();
      return right.size() == legal
          ? new PuzzleCheck(false, LESSON.text("check.every-move"), route)
          : new PuzzleCheck(true, LESSON.text("check.right", right.size(), legal, right), route);
    }
    int fewest = route.get().moves();
    if (fewest < goal.moves()) {
      Text sooner = LESSON.text("check.sooner", fewest, route.get().line().moves().get(0));
      return new PuzzleCheck(false, sooner, route);
    }
    List<Move> first = puzzle.keeping(goal.start());
    return new PuzzleCheck(true, LESSON.text("check.sound", fewest, first.size(), first), route);
  }

  static Text unsolvable(Goal goal) {
    return LESSON.text(goal.isOneMove() ? "check.unstoppable" : "check.unsolvable", goal.moves());
  }
}
