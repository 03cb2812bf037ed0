package org.whyboard.host.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Text;

/** What a person has done on the board since it last moved on, and the answer. */
record Hand(
    @Nullable Cell chosen,
    List<Cell> attempt,
    @Nullable Selection selection,
    @Nullable Refusal refusal,
    @Nullable Text remark) {
  static final Hand EMPTY = new Hand(null, List.of(), null, null, null);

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
