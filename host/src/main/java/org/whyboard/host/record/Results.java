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

  /** Returns a written result with plain signs and no spaces, or "" if the text is not one. */
  static String tidy(String text) {
    String result = text.strip();
    if (result.isEmpty() || Notation.result(new CharSource(result), 0) != result.length()) {
      return "";
    }
    return Notation.plainDashes(result).replace("½", "1/2").replaceAll("[^-:/*\\d]", "");
  }

  static boolean isOpen(@Nullable String result) {
    return result == null || result.isBlank() || result.strip().equals(OPEN);
  }

  /** Returns whether two results say the same, as 2-0 and 1-0 do. */
  static boolean agree(String one, String other) {
    return meaning(tidy(one)).equals(meaning(tidy(other)));
  }

  private static String meaning(String result) {
    boolean draw = result.contains("/") || (result.contains("1") && !result.contains("0"));
    return draw ? DRAW : result.replace('2', '1').replace(':', '-');
  }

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
