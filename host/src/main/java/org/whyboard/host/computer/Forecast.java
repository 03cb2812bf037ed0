package org.whyboard.host.computer;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/**
 * What the solver has proved about a state.
 *
 * @param winner a seat that can force a win, if one was found
 * @param plies the length of that win, or else how far ahead nobody can force one
 */
record Forecast(State state, @Nullable Seat winner, int plies) {
  /** Looks as far as the budget allows, up to so many plies. */
  static Forecast of(State state, int furthest, Budget budget) {
    return new Forecast(state, null, -1).extended(furthest, budget);
  }

  /** Goes on from where this one stopped, unless it has found a win. */
  Forecast extended(int furthest, Budget budget) {
    if (winner != null) {
      return this;
    }
    for (int depth = plies + 1; depth <= furthest; depth++) {
      int within = depth;
      Optional<Optional<Seat>> answer = budget.prove(solver -> solver.winner(state, within));
      if (answer.isEmpty()) {
        return new Forecast(state, null, depth - 1);
      } else if (answer.get().isPresent()) {
        return new Forecast(state, answer.get().get(), depth);
      }
    }
    return new Forecast(state, null, furthest);
  }

  boolean isWinFor(Seat seat) {
    Outcome outcome = state.outcome();
    return outcome == null
        ? winner != null && state.referee().onSameSide(seat, winner)
        : outcome.winners().contains(seat);
  }

  boolean isLossFor(Seat seat) {
    return winner != null && !isWinFor(seat);
  }

  /** Works out the line of the win that was found. */
  Solver.Win win(Job job) {
    return new Solver(job).follow(state, requireNonNull(winner), plies);
  }
}
