package org.whyboard.host.review;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Puzzle;
import org.whyboard.host.lesson.PuzzleCheck;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;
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

  /** Asks for the win in as few moves as it takes, and prefers the line that the verdict names. */
  private static Optional<MistakeGoal> win(Verdict mistake, State start, Job job) {
    Line named = requireNonNull(mistake.better());
    int most = Math.max(rounds(mistake) + 1, movesOf(mistake.seat(), named));
    for (int moves = 1; moves <= Math.min(Goal.MOST_MOVES, most); moves++) {
      Puzzle puzzle = new Puzzle(Goal.win(start, moves), job);
      Optional<Puzzle.Route> route = puzzle.solution();
      if (route.isPresent()) {
        Line line = solves(puzzle, named) ? named : route.get().line();
        return Optional.of(new MistakeGoal(puzzle.goal(), line.moves()))
            .filter(found -> rejects(puzzle, mistake.move()));
      }
    }
    return Optional.empty();
  }

  private static boolean solves(Puzzle puzzle, Line line) {
    State state = puzzle.goal().start();
    for (Move move : line.moves()) {
      if (state.outcome() != null) {
        return false;
      }
      state = state.play(move);
    }
    return puzzle.standing(state) == Puzzle.Standing.SOLVED && puzzle.slip(state).isEmpty();
  }

  /** Looks as far ahead as the review did, so that a move which only puts the loss off is wrong. */
  private static Optional<MistakeGoal> stopWin(Verdict mistake, State start, Job job) {
    List<Seat> winners = requireNonNull(mistake.line().end().outcome()).winners();
    int needed = winners.stream().mapToInt(foe -> movesOf(foe, mistake.reply())).max().orElse(1);
    int furthest = Math.min(Goal.MOST_MOVES, Math.max(needed, rounds(mistake)));
    for (int moves = furthest; moves >= Math.max(1, needed); moves--) {
      Puzzle puzzle = new Puzzle(Goal.stopWin(start, moves), job);
      if (!rejects(puzzle, mistake.move())) {
        break;
      } else if (mistake.goodMoves().stream().noneMatch(move -> rejects(puzzle, move))) {
        return Optional.of(new MistakeGoal(puzzle.goal(), List.of(better(mistake))));
      }
    }
    return Optional.empty();
  }

  private static boolean rejects(Puzzle puzzle, Move move) {
    return puzzle.slip(puzzle.goal().start().play(move)).isPresent();
  }

  private static int movesOf(Seat seat, Line line) {
    return (int) line.states().stream().filter(after -> Line.moverOf(after) == seat).count();
  }

  /** Returns how many rounds the verdict looks ahead, among the seats that still have pieces. */
  private static int rounds(Verdict mistake) {
    Position position = mistake.before().position();
    long playing =
        position.board().seats().stream()
            .filter(seat -> position.countOf(seat) + position.reserve(seat) > 0)
            .count();
    return Math.max(1, mistake.plies() / Math.max(2, (int) playing));
  }

  private static Move better(Verdict mistake) {
    return requireNonNull(mistake.better()).moves().get(0);
  }
}
