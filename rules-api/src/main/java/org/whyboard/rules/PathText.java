package org.whyboard.rules;

import java.util.ArrayList;
import java.util.List;

/** Reads the cells of a written move. */
final class PathText {
  private static final String SEPARATORS = "-xX:×‐‑‒–—−";

  private PathText() {}

  static List<Cell> read(Board board, String text) {
    List<String> names = names(board, text);
    if (names.size() == 1 && board.isNumbered() && !board.isPlacing()) {
      names = splitNumbers(board, names.get(0));
    }
    if (names.size() < (board.isPlacing() ? 1 : 2)) {
      throw unreadable(board, text);
    }
    List<Cell> path = new ArrayList<>(names.size());
    for (String name : names) {
      path.add(board.cell(name));
    }
    return path;
  }

  /** Finds names made of an optional letter and digits. An x is a file only where it must be. */
  private static List<String> names(Board board, String text) {
    List<String> names = new ArrayList<>(2);
    boolean separated = false;
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at);
      if (Words.isSpace(c)) {
        at++;
      } else if (!names.isEmpty() && !separated && separates(text, at, names.get(0))) {
        separated = true;
        at++;
      } else {
        int digits = isDigit(text, at) || !Character.isLetter(c) ? at : at + 1;
        int end = digits;
        while (isDigit(text, end)) {
          end++;
        }
        if (end == digits || end - digits > 6) {
          throw unreadable(board, text);
        }
        names.add(withoutLeadingZero(text.substring(at, end)));
        separated = false;
        at = end;
      }
    }
    if (separated) {
      throw unreadable(board, text);
    }
    return names;
  }

  private static boolean separates(String text, int at, String firstName) {
    char c = text.charAt(at);
    boolean fileX = (c == 'x' || c == 'X') && !isDigit(firstName, 0) && isDigit(text, at + 1);
    return SEPARATORS.indexOf(c) >= 0 && !fileX;
  }

  /** Reads {@code 1115} as 11-15: of the ways to split it, the one whose cells are nearest. */
  private static List<String> splitNumbers(Board board, String digits) {
    List<String> best = List.of();
    int nearest = Integer.MAX_VALUE;
    for (int at = 1; at < digits.length(); at++) {
      Cell from = board.find(digits.substring(0, at));
      Cell to = board.find(withoutLeadingZero(digits.substring(at)));
      if (from != null && to != null && from != to && from.distanceTo(to) < nearest) {
        nearest = from.distanceTo(to);
        best = List.of(from.name(), to.name());
      }
    }
    return best;
  }

  private static String withoutLeadingZero(String name) {
    return name.length() > 1 && name.charAt(0) == '0' ? name.substring(1) : name;
  }

  private static boolean isDigit(String text, int at) {
    return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }

  private static InputException unreadable(Board board, String text) {
    String key = board.isPlacing() ? "move.unreadable.placing" : "move.unreadable";
    return Texts.COMMON.error(key, Words.excerpt(text));
  }
}
