package org.whyboard.host.review;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Puzzle;
import org.whyboard.host.lesson.PuzzleCheck;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/**
 * What a puzzle about a mistake asks for, and moves that do it.
 *
 * <p>A puzzle starts from a set-up, which knows of no repetitions, move limit or allies. So what
 * the review proved is proved again there. Where that fails or would keep a class waiting, the goal
 * is to find one of the review's good moves.
 */
record MistakeGoal(Goal goal, List<Move> solution) {
  static MistakeGoal of(Verdict mistake, State start, Job job) {
    Optional<MistakeGoal> proved;
    try {
      Job limited = job.within(PuzzleCheck.PATIENCE);
      proved =
          switch (mistake.kind()) {
            case MISSES_WIN -> win(mistake, start, limited);
            case ALLOWS_WIN -> stopWin(mistake, start, limited);
            default -> Optional.empty();
          };
    } catch (CancellationException outOfTime) {
      job.check();
      proved = Optional.empty();
    }
    return proved.orElseGet(
        () -> new MistakeGoal(Goal.goodMove(start, mistake.goodMoves()), List.of(better(mistake))));
  }

  /** Asks for the win in as few moves as it takes. */
  private static Optional<MistakeGoal> win(Verdict mistake, State start, Job job) {
    List<State> line = requireNonNull(mistake.better()).states();
    long own = line.stream().filter(after -> isBy(mistake, after)).count();
    int most = (int) Math.min(Goal.MOST_MOVES, Math.max(own, rounds(mistake, start)));
    for (int moves = 1; moves <= most; moves++) {
      Puzzle puzzle = new Puzzle(Goal.win(start, moves), job);
      Optional<Puzzle.Route> route = puzzle.solution();
      if (route.isPresent()) {
        return rejects(puzzle, mistake.move())
            ? Optional.of(new MistakeGoal(puzzle.goal(), route.get().line().moves()))
            : Optional.empty();
      }
    }
    return Optional.empty();
  }

  /** Looks as far ahead as the review did, so that a move which only puts the loss off is wrong. */
  private static Optional<MistakeGoal> stopWin(Verdict mistake, State start, Job job) {
    int whole = Math.max(1, mistake.plies() / start.referee().board().seats().size());
    for (int moves = whole; moves <= Math.min(Goal.MOST_MOVES, whole + 1); moves++) {
      Puzzle puzzle = new Puzzle(Goal.stopWin(start, moves), job);
      if (rejects(puzzle, mistake.move())) {
        return mistake.goodMoves().stream().anyMatch(move -> rejects(puzzle, move))
            ? Optional.empty()
            : Optional.of(new MistakeGoal(puzzle.goal(), List.of(better(mistake))));
      }
    }
    return Optional.empty();
  }

  private static boolean rejects(Puzzle puzzle, Move move) {
    return puzzle.slip(puzzle.goal().start().play(move)).isPresent();
  }

  private static boolean isBy(Verdict mistake, State after) {
    return requireNonNull(after.previous()).position().toMove() == mistake.seat();
  }

  private static int rounds(Verdict mistake, State start) {
    int seats = start.referee().board().seats().size();
    return (mistake.plies() + seats - 1) / seats;
  }

  private static Move better(Verdict mistake) {
    return requireNonNull(mistake.better()).moves().get(0);
  }
}
