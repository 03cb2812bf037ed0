package org.whyboard.rules;

import java.util.List;

/** How a game ended. */
public final class Outcome {
  private final List<Seat> winners;
  private final Step step;

  Outcome(List<Seat> winners, Step step) {
    this.winners = winners;
    this.step = step;
  }

  /** Returns the seats that won, in turn order: none in a draw. */
  public List<Seat> winners() {
    return winners;
  }

  /** Returns the rule that ended the game. */
  public Reason reason() {
    return step.reason();
  }

  /**
   * Returns whether it is a draw by repetition or no progress, which {@link State#playOn} lifts.
   */
  public boolean isHouseDraw() {
    return reason().equals(Reason.REPETITION) || reason().equals(Reason.NO_PROGRESS);
  }

  /** Returns the sentence that announces it. */
  public Text text() {
    return step.text();
  }

  @Override
  public String toString() {
    return reason() + " " + winners;
  }
}
