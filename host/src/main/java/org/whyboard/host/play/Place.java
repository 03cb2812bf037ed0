package org.whyboard.host.play;

import java.util.List;
import org.whyboard.rules.Position;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** A spot with what the rules say about it, and which of its steps the board shows. */
record Place(Spot spot, State state, List<Step> steps, int step) {
  /** Runs the plugin's code. */
  static Place of(Spot spot) {
    return of(spot, spot.state());
  }

  /** Runs the plugin's code. */
  static Place of(Spot spot, State state) {
    return new Place(spot, state, state.steps(), Snapshot.WHOLE_MOVE);
  }

  Place atStep(int wanted) {
    int index = Math.max(Snapshot.WHOLE_MOVE, Math.min(wanted, steps.size() - 1));
    return new Place(spot, state, steps, index);
  }

  int stepsDone() {
    return step == Snapshot.WHOLE_MOVE ? steps.size() : step + 1;
  }

  Position position() {
    return stepsDone() == steps.size() ? state.position() : steps.get(step).after();
  }

  /** Returns whether a later step of this move still shifts a piece. */
  boolean isMidMove() {
    return !position().withToMove(state.position().toMove()).equals(state.position());
  }
}
