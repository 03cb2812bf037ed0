package org.whyboard.host.computer;

import java.util.List;
import java.util.Optional;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/**
 * The moves after which no rival of the seat to move can force a win.
 *
 * @param plies how far that is proved, counting the move itself
 */
record Defences(List<Move> moves, int plies) {
  /** Looks as far as the budget allows, up to so many plies. */
  static Defences of(State state, int furthest, Budget budget) {
    Defences found = new Defences(state.moves(), 0);
    while (found.plies < furthest && !found.moves.isEmpty()) {
      Defences known = found;
      Optional<Defences> further = budget.prove(solver -> known.onePlyFurther(state, solver));
      if (further.isEmpty()) {
        break;
      }
      found = further.get();
    }
    return found;
  }

  private Defences onePlyFurther(State state, Solver solver) {
    Seat seat = state.position().toMove();
    return new Defences(
        moves.stream().filter(move -> !solver.loses(state.play(move), seat, plies)).toList(),
        plies + 1);
  }
}
