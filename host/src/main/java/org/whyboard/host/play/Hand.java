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

  /** Asks the rules whether a piece may be picked up or placed, and if it cannot move, why not. */
  static Hand pickingUp(State state, Cell cell) {
    // A placing that has to go on with a choice is no move yet, and no mistake either.
    Refusal refusal =
        state.continuations(List.of(cell)).isEmpty() ? state.whyNot(List.of(cell)) : null;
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

  /** Adds a remark to whatever is in hand or has been refused. */
  Hand remarking(Text added) {
    return new Hand(chosen, attempt, selection, refusal, added);
  }

  /** After a wrong choice the move stays as it is, so that another piece can be chosen. */
  Hand refusing(List<Cell> tried, @Nullable Refusal why) {
    boolean choosing =
        selection != null
            && selection.prompt() != null
            && tried.equals(selection.then(tried.get(tried.size() - 1)));
    return choosing
        ? new Hand(chosen, List.copyOf(tried), selection, why, null)
        : refused(tried, why);
  }

  static Hand holding(Selection held, @Nullable Refusal refusal, @Nullable Text remark) {
    return new Hand(held.path().get(0), held.path(), held, refusal, remark);
  }
}
