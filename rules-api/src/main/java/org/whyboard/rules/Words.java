package org.whyboard.rules;

import java.util.ArrayList;
import java.util.List;

/** Splits typed text at any kind of space, as word processors insert several kinds. */
final class Words {
  private Words() {}

  static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF';
  }

  /** Splits at spaces and at each of the given separators, leaving out empty words. */
  static List<String> split(String text, char... separators) {
    String extra = new String(separators);
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || isSpace(text.charAt(at)) || extra.indexOf(text.charAt(at)) >= 0) {
        if (at > start) {
          words.add(text.substring(start, at));
        }
        start = at + 1;
      }
    }
    return words;
  }

  /** Joins {@code a = b} into {@code a=b}. */
  static String closeUp(String text, char sign) {
    StringBuilder closed = new StringBuilder();
    for (String word : split(text)) {
      if (!closed.isEmpty()
          && word.charAt(0) != sign
          && closed.charAt(closed.length() - 1) != sign) {
        closed.append(' ');
      }
      closed.append(word);
    }
    return closed.toString();
  }

  /** Shortens text for quoting in a one-line message. */
  static String excerpt(String text) {
    String line = String.join(" ", split(text.length() > 200 ? text.substring(0, 200) : text));
    return line.length() <= 40 ? line : line.substring(0, 40) + "…";
  }
}
