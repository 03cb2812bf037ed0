package org.whyboard.host.record;

import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** The text form of a result: one score for each seat, a draw, or a star. */
public final class Results {
  public static final String OPEN = "*";
  public static final String DRAW = "1/2-1/2";

  private static final Pattern SCORE = Pattern.compile("\\d{1,3}(-\\d{1,3}){1,25}");

  private Results() {}

  /** Returns a written result with plain signs and no spaces, or "" if the text is not one. */
  static String tidy(String text) {
    String result = text.strip();
    if (result.isEmpty() || Notation.result(new CharSource(result), 0) != result.length()) {
      return "";
    }
    return Notation.plainDashes(result).replace("½", "1/2").replaceAll("[^-:/*\\d]", "");
  }

  /** Returns whether a text gives each seat's points, as 34-30 does. */
  static boolean isScore(String text) {
    return SCORE.matcher(text).matches();
  }

  /** Like {@link #tidy}, but a score will do too. */
  static String tidyOrScore(String text) {
    String score = Notation.plainDashes(text).replace(" ", "");
    return isScore(score) ? score : tidy(text);
  }

  static boolean isOpen(@Nullable String result) {
    return result == null || result.isBlank() || result.strip().equals(OPEN);
  }

  /** Returns whether two results say the same, as 2-0, 34-30 and 1-0 do. */
  static boolean agree(String one, String other) {
    String first = tidyOrScore(one);
    String second = tidyOrScore(other);
    boolean scores = tidy(one).isEmpty() && tidy(other).isEmpty();
    return scores ? first.equals(second) : meaning(first).equals(meaning(second));
  }

  private static String meaning(String result) {
    String score = result.replace(':', '-');
    if (!isScore(score)) {
      return result.contains("/") ? DRAW : result;
    }
    List<Integer> points = Stream.of(score.split("-", -1)).map(Integer::valueOf).toList();
    int most = Collections.max(points);
    return most > 0 && most == Collections.min(points)
        ? DRAW
        : points.stream()
            .map(each -> each > 0 && each == most ? "1" : "0")
            .collect(Collectors.joining("-"));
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
