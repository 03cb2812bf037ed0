package org.whyboard.host.computer;

import java.util.Optional;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** Asks the rules about turns that the game never has: "what if it were Dark's move?" */
final class Pretence {
  private Pretence() {}

  /** Returns a position as a seat's turn, unless the rules would not let that seat move. */
  static Optional<State> turnOf(Referee referee, Position position, Seat seat) {
    Position turn = position.withToMove(seat);
    return Optional.of(turn)
        .filter(wanted -> referee.problems(wanted).isEmpty())
        .map(referee::start)
        .filter(state -> state.outcome() == null && state.position().toMove() == seat);
  }

  /** Returns a state as if the seat to move had let its turn go by. */
  static Optional<State> pass(State state) {
    Referee referee = state.referee();
    // A pretended game starts its count of moves afresh.
    if (referee.moveLimit() > 0
        && state.ply() + Solver.usualDepth(referee) >= referee.moveLimit()) {
      return Optional.empty();
    }
    Seat seat = state.position().toMove();
    for (Seat next = seat.next(); next != seat; next = next.next()) {
      Optional<State> turn = turnOf(referee, state.position(), next);
      if (turn.isPresent()) {
        return turn;
      }
    }
    return Optional.empty();
  }
}
