package org.whyboard.host.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.MoveAttempt;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;

/**
 * What the rules make of a person's choice of cells: a move, a piece in hand, a refusal, or a piece
 * in hand together with the reason why it cannot move. Finding out runs the plugin's code.
 */
record Verdict(@Nullable Move move, @Nullable Selection selection, @Nullable Refusal refusal) {
  /** Judges a path that its player regards as complete. */
  static Verdict onMove(State state, List<Cell> path) {
    if (path.size() == 1) {
      return onPickingUp(state, path.get(0));
    }
    MoveAttempt attempt = state.attempt(path);
    Refusal refusal = attempt.refusal();
    return new Verdict(refusal == null ? attempt.state().lastMove() : null, null, refusal);
  }

  static Verdict onPickingUp(State state, Cell cell) {
    Refusal refusal = state.whyNot(List.of(cell));
    if (refusal != null) {
      return new Verdict(null, null, refusal);
    }
    Selection selection = Selection.of(state, List.of(cell));
    boolean outranked = selection.targets().isEmpty() && state.compulsion() != null;
    return new Verdict(null, selection, outranked ? compulsionAgainst(state, cell) : null);
  }

  private static @Nullable Refusal compulsionAgainst(State state, Cell cell) {
    for (Cell target : state.position().board().cells()) {
      Refusal refusal = cell.distanceTo(target) == 1 ? state.whyNot(List.of(cell, target)) : null;
      if (refusal != null && refusal.reason().equals(state.compulsion())) {
        return refusal;
      }
    }
    return null;
  }
}
