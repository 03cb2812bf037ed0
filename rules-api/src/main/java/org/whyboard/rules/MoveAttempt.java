package org.whyboard.rules;

import org.jspecify.annotations.Nullable;

/** What came of {@link State#attempt}: the move was played, or else it was refused. */
public final class MoveAttempt {
  private final State state;
  private final @Nullable Refusal refusal;

  MoveAttempt(State state, @Nullable Refusal refusal) {
    this.state = state;
    this.refusal = refusal;
  }

  /** Returns the state after the move or, if it was refused, the state in which it was tried. */
  public State state() {
    return state;
  }

  /** Returns why the move was refused, or null if it was played. */
  public @Nullable Refusal refusal() {
    return refusal;
  }
}
