package org.whyboard.host.record;

import java.util.Map;

/**
 * The shapes of moves, numbers, results and marks. Each method returns where one ends, or the index
 * that it was given if none starts there.
 */
final class Notation {
  private static final String DASHES = "-‐‑‒–—−";
  private static final String SEPARATORS = DASHES + "xX:×";
  private static final String JOINERS = SEPARATORS + ">→";
  private static final Map<String, Integer> VERDICTS =
      Map.of("=", 10, "+=", 14, "=+", 15, "+/-", 16, "±", 16, "-/+", 17, "+-", 18, "-+", 19);

  private Notation() {}

  static int move(CharSource source, int start) {
    boolean lettered = source.isLetter(start);
    int first = cell(source, start, lettered);
    int end = first;
    boolean arrows = true;
    while (end > start) {
      int separator = source.skipSpaces(end);
      // In "f4-f1 -> g4-i4" the arrow leads to the next move, not to the next cell.
      arrows = arrows && arrow(source, separator) > separator;
      int next = source.isOneOf(separator, SEPARATORS) ? source.skipSpaces(separator + 1) : end;
      next = arrows ? source.skipSpaces(arrow(source, separator)) : next;
      if (next > end && separator == end) {
        next = source.skipLineBreak(next); // Mail programs wrap at a hyphen.
      }
      if (cell(source, next, lettered) == next) {
        next = end;
      }
      int after = cell(source, next, lettered);
      if (after == next) {
        break;
      }
      end = after;
    }
    return end > first ? end : start;
  }

  private static int arrow(CharSource source, int start) {
    int end = start;
    while (end < start + 2 && source.isOneOf(end, DASHES)) {
      end++;
    }
    return source.at(end) == (end > start ? '>' : '→') ? end + 1 : start;
  }

  /** Returns a {@link #move} as a board reads it: with no gaps, and with dashes for arrows. */
  static String tidyMove(String move) {
    for (int index = 0; index < move.length(); index++) {
      char c = move.charAt(index);
      if (c <= ' ' || c > '~' || c == '>') {
        return move.replaceAll("[\\p{Z}\\p{C}]", "").replaceAll("[" + DASHES + "]+>|→", "-");
      }
    }
    return move;
  }

  private static int cell(CharSource source, int start, boolean lettered) {
    if (lettered && !source.isLetter(start)) {
      return start;
    }
    int digits = lettered ? start + 1 : start;
    int end = source.skipDigits(digits);
    return end > digits && end - digits <= 3 ? end : start;
  }

  /** Fences in a word such as "-i4" with commas, so that it cannot join a move beside it. */
  static String isolated(String word) {
    boolean opens = JOINERS.indexOf(word.charAt(0)) >= 0;
    boolean trails = JOINERS.indexOf(word.charAt(word.length() - 1)) >= 0 || word.startsWith("#");
    return (opens ? "," : "") + word + (trails ? "," : "");
  }

  static int number(CharSource source, int start) {
    int digits = source.skipDigits(start);
    int end = digits;
    while (digits > start && source.isOneOf(end, ".…")) {
      end++;
    }
    return end > digits ? end : start;
  }

  /** A number as lists have them, such as "1:", "1-" or "#1". Only the move after it tells. */
  static int listNumber(CharSource source, int start) {
    int first = source.at(start) == '#' ? start + 1 : start;
    int digits = source.skipDigits(first);
    int end = source.isOneOf(digits, DASHES + ":.") ? digits + 1 : digits;
    int next = source.skipSpaces(end);
    // Between numbered squares a colon or dash is part of a move.
    boolean marked =
        first > start || (end > digits && source.at(digits) != '.' && source.isLetter(next));
    return digits > first && marked && move(source, next) > next ? end : start;
  }

  /** No move has a cell 0 or stays where it is, so 1-0 and 1-1 are results while 1-10 is not. */
  static int result(CharSource source, int start) {
    if (source.at(start) == '*') {
      return start + 1;
    }
    int end = score(source, start);
    boolean half = end == start + 3 || source.at(start) == '½';
    boolean zero = source.at(start) == '0';
    boolean allOnes = source.at(start) == '1';
    int scores = end > start ? 1 : 0;
    while (scores > 0 && source.isOneOf(source.skipSpaces(end), DASHES + ":")) {
      int next = source.skipSpaces(source.skipSpaces(end) + 1);
      if (score(source, next) == next) {
        break;
      }
      end = score(source, next);
      zero |= source.at(next) == '0';
      allOnes &= source.at(next) == '1';
      scores++;
    }
    return half || (scores > 1 && (zero || allOnes)) ? end : start;
  }

  private static int score(CharSource source, int start) {
    if (source.at(start) == '1' && source.at(start + 1) == '/' && source.at(start + 2) == '2') {
      return start + 3;
    }
    return source.isOneOf(start, "012½") && !source.isDigit(start + 1) ? start + 1 : start;
  }

  static int mark(CharSource source, int start) {
    if (source.at(start) == '$') {
      int end = source.skipDigits(start + 1);
      return end > start + 1 && end < start + 8 ? end : start;
    }
    int end = start;
    while (source.isOneOf(end, "!?")) {
      end++;
    }
    if (end > start) {
      return end;
    }
    while (end < start + 4 && source.isOneOf(end, "+-=/±")) {
      end++;
    }
    return VERDICTS.containsKey(source.text(start, end)) ? end : start;
  }

  /** Returns the number of a {@link #mark}. */
  static int markNumber(String mark) {
    if (mark.startsWith("$")) {
      return Integer.parseInt(mark.substring(1));
    }
    String sign = mark.substring(0, Math.min(2, mark.length()));
    return VERDICTS.getOrDefault(mark, Marks.SIGNS.indexOf(sign) + 1);
  }

  /** Returns a result as Whyboard writes it, or "" if the text is not one. */
  static String tidyResult(String text) {
    String result = text.strip();
    if (result.isEmpty() || result(new CharSource(result), 0) != result.length()) {
      return "";
    }
    if (result.equals(Results.OPEN)) {
      return result;
    }
    if (result.contains("/") || result.contains("½") || !result.contains("0")) {
      return Results.DRAW;
    }
    return result.replace('2', '1').replaceAll("\\D+", "-");
  }
}
