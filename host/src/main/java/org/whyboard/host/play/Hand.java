package org.whyboard.host.play;

import static org.whyboard.host.text.Messages.PLAY;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** What a person has done on the board since it last moved on, and the answer. */
record Hand(
    @Nullable Cell chosen,
    List<Cell> attempt,
    @Nullable Selection selection,
    @Nullable Refusal refusal,
    @Nullable Text remark) {
  static final Hand EMPTY = new Hand(null, List.of(), null, null, null);

  /** Asks the rules whether a piece may be picked up, and if it cannot move, why not. */
  static Hand pickingUp(State state, Cell cell) {
    Refusal refusal = state.whyNot(List.of(cell));
    if (refusal != null) {
      return refused(List.of(cell), refusal);
    }
    Selection held = Selection.of(state, List.of(cell));
    if (!held.targets().isEmpty()) {
      return holding(held, null, null);
    }
    for (Cell target :
        state.compulsion() == null ? List.<Cell>of() : state.position().board().cells()) {
      Refusal outranked = cell.distanceTo(target) == 1 ? state.whyNot(List.of(cell, target)) : null;
      if (outranked != null && outranked.reason().equals(state.compulsion())) {
        return holding(held, outranked, null);
      }
    }
    Text piece = state.referee().name(state.position().pile(cell).top());
    return holding(held, null, PLAY.text("remark.stuck", piece, cell));
  }

  static Hand remarking(@Nullable Cell chosen, Text remark) {
    return new Hand(chosen, List.of(), null, null, remark);
  }

  static Hand refused(List<Cell> attempt, @Nullable Refusal refusal) {
    return new Hand(attempt.get(0), List.copyOf(attempt), null, refusal, null);
  }

  static Hand holding(Selection held, @Nullable Refusal refusal, @Nullable Text remark) {
    return new Hand(held.path().get(0), held.path(), held, refusal, remark);
  }
}
