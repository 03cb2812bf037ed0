package org.whyboard.host.record;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The shapes of moves, numbers, results and marks. Each method that takes an index returns where
 * one ends, or that index if none starts there.
 */
final class Notation {
  static final String DASHES = "-‐‑‒–—−";

  private static final String CAPTURES = "xX:×хХ";
  private static final String SEPARATORS = DASHES + CAPTURES;
  private static final Pattern LETTERED = Pattern.compile("\\p{L}\\d+");
  private static final Pattern TRANSCRIPT = Pattern.compile("(?i)([a-w]\\d){5}");
  private static final Pattern NUMBERED = Pattern.compile("\\d+");

  /** Such as f4-fl, 4f1f, cd4 or il-gl, and 15-Nov, which a spreadsheet makes of 11-15. */
  private static final Pattern SCRAP =
      Pattern.compile(
          "(?i)(?!\\d++\\p{L}*+\\W*+$)(?=.*\\d)(?!.*[\\p{L}&&[^x]]{3}).*|.*\\d[-x:]\\p{L}?\\d.*"
              + "|\\p{L}[lio][-x]\\p{L}[lio]|\\d\\d?-\\p{L}{3}|\\p{L}{3}-\\d\\d?");

  private static final int LONGEST_SCRAP = 60;

  private Notation() {}

  static int move(CharSource source, int start) {
    boolean lettered = source.isLetter(start);
    int first = cell(source, start, lettered);
    if (lettered && isLabel(source, first)) {
      return start;
    }
    int end = first;
    boolean loose = true;
    while (end > start) {
      // In "f4-f1 -> g4-i4" the arrow leads to the next move, not to the next cell.
      int next = loose ? looseJoint(source, end, lettered) : end;
      loose = next > end && cell(source, next, lettered) > next;
      next = loose ? next : tightJoint(source, end);
      next = cell(source, next, lettered) > next ? next : end;
      int after = cell(source, next, lettered);
      if (after == next) {
        break;
      }
      end = after;
    }
    return end > first ? end : start;
  }

  /** In "P1: f4-f1" the colon is no capture. */
  private static boolean isLabel(CharSource source, int colon) {
    if (source.at(colon) != ':' || !CharSource.isSpace(source.at(colon + 1))) {
      return false;
    }
    int end = cell(source, source.skipSpaces(colon + 1), true);
    int next = Math.max(tightJoint(source, end), looseJoint(source, end, true));
    return source.at(end) != ':' && next > end && cell(source, next, true) > next;
  }

  /** Mail programs wrap at a hyphen, and tables pad a short number with a space. */
  private static int tightJoint(CharSource source, int start) {
    int separator =
        source.isOneOf(source.skipSpaces(start), "xX×") ? source.skipSpaces(start) : start;
    return source.isOneOf(separator, SEPARATORS)
        ? source.skipLineBreak(source.skipSpaces(separator + 1))
        : start;
  }

  /** An arrow, a separator after a space, or words such as "goes to". */
  private static int looseJoint(CharSource source, int start, boolean lettered) {
    int from = source.skipSpaces(start);
    int end = from;
    while (end < from + 4 && (isArrowPart(source.at(end)) || (lettered && source.at(end) == '/'))) {
      end++;
    }
    boolean separator = source.isOneOf(from, SEPARATORS) && end <= from + 1;
    if (separator || end > from) {
      boolean sign = end == from + 1 && source.at(from) == '=';
      return sign || (separator && from == start)
          ? start
          : source.skipSpaces(Math.max(end, from + 1));
    }
    for (int words = 0; words < 2; words++) {
      int word = end;
      while (word < end + 8 && source.isLetter(word) && !(lettered && source.isDigit(word + 1))) {
        word++;
      }
      if (word == end || !Vocabulary.JOINER.has(source.text(end, word))) {
        break;
      }
      end = source.skipSpaces(word);
    }
    return end > from ? end : start;
  }

  /** Word turns "-->" into a private character of its symbol font. */
  static boolean isArrowPart(int c) {
    if (c < '~') {
      return c == '-' || c == '=' || c == '>' || c == '_';
    }
    boolean arrow = "▶►▸↑↓→⇒⇨⇾↦⟶⟹⟼⭢⮕»›\ufe0f".indexOf(c) >= 0 || (c >= '➔' && c <= '➾');
    return arrow || DASHES.indexOf(c) >= 0 || Character.getType(c) == Character.PRIVATE_USE;
  }

  /** Returns a {@link #move} as a board reads it: cells with one plain separator between them. */
  static String tidyMove(String move) {
    for (int index = 0; index < move.length(); index++) {
      char c = move.charAt(index);
      boolean word = index > 0 && isInWord(c) && isInWord(move.charAt(index - 1));
      if (c <= ' ' || c > 'z' || "=>/_".indexOf(c) >= 0 || word || move.startsWith("--", index)) {
        boolean capture = move.chars().anyMatch(each -> CAPTURES.indexOf(each) >= 0);
        return (isLettered(move) ? LETTERED : NUMBERED)
            .matcher(move)
            .results()
            .map(MatchResult::group)
            .collect(Collectors.joining(capture ? "x" : "-"));
      }
    }
    return move;
  }

  private static boolean isInWord(char c) {
    return c > ':' && c != 'x' && c != 'X';
  }

  static int cell(CharSource source, int start, boolean lettered) {
    if (lettered && !source.isLetter(start)) {
      return start;
    }
    int digits = lettered ? start + 1 : start;
    int end = source.skipDigits(digits);
    return end > digits && end - digits <= 3 ? end : start;
  }

  static boolean isLettered(String move) {
    return !move.isEmpty() && Character.isLetter(move.charAt(0));
  }

  /** Five or more cells with nothing between them are seldom one move. */
  static boolean isTranscript(String move) {
    return move.length() > 9 && TRANSCRIPT.matcher(move).lookingAt();
  }

  static boolean isScrap(String word) {
    return SCRAP.matcher(word.substring(0, Math.min(word.length(), LONGEST_SCRAP))).matches();
  }

  /** A move number with its dots, as in "3.", "3..." and "3. ...". */
  static int number(CharSource source, int start) {
    int digits = source.skipDigits(start);
    int end = digits > start ? skipDots(source, digits) : digits;
    if (end == digits) {
      return start;
    }
    int more = source.skipSpaces(end);
    return skipDots(source, more) > more ? skipDots(source, more) : end;
  }

  private static int skipDots(CharSource source, int start) {
    int end = start;
    while (source.isOneOf(end, ".…")) {
      end++;
    }
    return end;
  }

  /** A number as lists have them, such as "1:", "1 -" or "#1". */
  static int listNumber(CharSource source, int start) {
    int first = source.at(start) == '#' ? start + 1 : start;
    int digits = source.skipDigits(first);
    if (digits == first || first > start) {
      return digits == first ? start : skipDots(source, digits);
    }
    int mark = source.skipSpaces(digits);
    if (!source.isOneOf(mark, DASHES + ":")) {
      return start;
    }
    // Between numbered squares a colon or dash is part of a move, unless a whole move follows.
    int next = source.skipSpaces(mark + 1);
    int joint = source.skipDigits(next);
    boolean whole = next > mark + 1 && joint > next && source.isOneOf(joint, DASHES + "xX");
    boolean lettered = source.isLetter(next) && (next > mark + 1 || source.isDigit(next + 1));
    boolean heads = source.at(digits) == ':' && (next > mark + 1 || source.endsLine(next));
    return whole || lettered || heads ? mark + 1 : start;
  }

  /** A date that cannot be a move: it has dots, slashes or a year of four digits. */
  static int date(CharSource source, int start) {
    int day = source.skipDigits(start);
    int separator = source.at(day);
    if (day == start || !source.isOneOf(day, "-./")) {
      return start;
    }
    int month = source.skipDigits(day + 1);
    int end = source.at(month) == separator ? source.skipDigits(month + 1) : month;
    boolean year = day - start == 4 || end - month == 5;
    boolean parts = month > day + 1 && month < day + 4 && end > month + 1;
    return parts && (year || separator != '-') && !source.isOneOf(end, SEPARATORS) ? end : start;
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

  /** A mark's number or sign, apart from the letter N, which only its place tells from a word. */
  static int mark(CharSource source, int start) {
    if (source.at(start) == '$') {
      int end = source.skipDigits(start + 1);
      return end > start + 1 && end < start + 8 ? end : start;
    }
    if (source.isOneOf(start, "!?")) {
      return source.isOneOf(start + 1, "!?") ? start + 2 : start + 1;
    }
    int end = start;
    while (end < start + 4 && isSignPart(source.at(end))) {
      end++;
    }
    return end > start && markNumber(source.text(start, end)) > 0 ? end : start;
  }

  private static boolean isSignPart(int c) {
    int type = Character.getType(c);
    boolean symbol = type == Character.MATH_SYMBOL || type == Character.OTHER_SYMBOL;
    return (symbol && c != '|') || c == '/' || DASHES.indexOf(c) >= 0;
  }

  /** Returns the number of a {@link #mark}. */
  static int markNumber(String mark) {
    return mark.startsWith("$")
        ? Integer.parseInt(mark.substring(1))
        : Marks.number(plainDashes(mark));
  }

  static String plainDashes(String text) {
    String plain = text;
    for (int at = 1; at < DASHES.length(); at++) {
      plain = plain.replace(DASHES.charAt(at), '-');
    }
    return plain;
  }
}
