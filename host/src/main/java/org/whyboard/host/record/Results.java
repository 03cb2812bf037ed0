package org.whyboard.host.record;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** The text form of a result: one score for each seat, a draw, or a star. */
public final class Results {
  public static final String OPEN = "*";
  public static final String DRAW = "1/2-1/2";

  private Results() {}

  static String of(State state) {
    return of(state.referee().board(), state.outcome());
  }

  public static String of(Board board, @Nullable Outcome outcome) {
    if (outcome == null || outcome.winners().isEmpty()) {
      return outcome == null ? OPEN : DRAW;
    }
    StringJoiner scores = new StringJoiner("-");
    for (Seat seat : board.seats()) {
      scores.add(outcome.winners().contains(seat) ? "1" : "0");
    }
    return scores.toString();
  }
}
