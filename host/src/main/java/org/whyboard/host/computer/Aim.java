package org.whyboard.host.computer;

import java.util.function.Predicate;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** What a seat asks the {@link Solver} to force. Its test runs on several threads at once. */
public final class Aim {
  final Seat seat;

  /**
   * Whether it is to win. The way to a position then never helps, so failures can be remembered.
   */
  final boolean isWin;

  private final Predicate<State> test;

  private Aim(Seat seat, Predicate<State> test, boolean isWin) {
    this.seat = seat;
    this.test = test;
    this.isWin = isWin;
  }

  /** The seat wins the game. */
  public static Aim win(Seat seat) {
    return new Aim(seat, state -> hasWon(seat, state), true);
  }

  /** A state passes a test, which may look at its outcome, its steps and all earlier states. */
  public static Aim state(Seat seat, Predicate<State> test) {
    return new Aim(seat, test, false);
  }

  boolean isMet(State state) {
    return test.test(state);
  }

  private static boolean hasWon(Seat seat, State state) {
    Outcome outcome = state.outcome();
    return outcome != null && outcome.winners().contains(seat);
  }
}
