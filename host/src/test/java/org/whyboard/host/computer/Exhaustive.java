package org.whyboard.host.computer;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** Plain exhaustive search: no table, no move order, no threads and no help from the game. */
final class Exhaustive {
  private Exhaustive() {}

  static boolean forces(State state, Seat seat, Predicate<State> goal, int plies, int ownMoves) {
    if (goal.test(state)) {
      return true;
    }
    int left = ownMoves - (state.position().toMove() == seat ? 1 : 0);
    if (plies == 0 || left < 0 || state.outcome() != null) {
      return false;
    }
    Predicate<Move> works = move -> forces(state.play(move), seat, goal, plies - 1, left);
    return state.referee().onSameSide(seat, state.position().toMove())
        ? state.moves().stream().anyMatch(works)
        : state.moves().stream().allMatch(works);
  }

  private static Predicate<State> won(Seat seat) {
    return state -> state.outcome() != null && state.outcome().winners().contains(seat);
  }

  static int shortestWin(State state, Seat seat, int most) {
    return IntStream.rangeClosed(0, most)
        .filter(plies -> forces(state, seat, won(seat), plies, plies))
        .findFirst()
        .orElse(-1);
  }

  static boolean wins(State state, Seat seat, int plies) {
    return forces(state, seat, won(seat), plies, plies);
  }

  /** Returns whether a rival of the seat can force a win. */
  static boolean loses(State state, Seat seat, int plies) {
    return state.referee().board().seats().stream()
        .anyMatch(rival -> !state.referee().onSameSide(seat, rival) && wins(state, rival, plies));
  }
}
