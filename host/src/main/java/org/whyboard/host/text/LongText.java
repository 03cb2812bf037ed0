package org.whyboard.host.text;

import java.util.ArrayList;
import java.util.List;

/** Cuts text down to what can be laid out at once. */
public final class LongText {
  private LongText() {}

  /**
   * Returns pieces of at most so many characters that together are the text: at least one. A piece
   * ends after white space where there is any in its second half.
   */
  public static List<String> pieces(String text, int most) {
    List<String> pieces = new ArrayList<>();
    int start = 0;
    do {
      int end = end(text, start, most);
      pieces.add(text.substring(start, end));
      start = end;
    } while (start < text.length());
    return pieces;
  }

  /** Returns the text, or its first piece and three dots. */
  public static String shortened(String text, int most) {
    return text.length() <= most ? text : text.substring(0, end(text, 0, most)) + "…";
  }

  private static int end(String text, int start, int most) {
    int limit = start + most;
    if (limit >= text.length()) {
      return text.length();
    }
    for (int end = limit; end > start + most / 2; end--) {
      if (Character.isWhitespace(text.charAt(end - 1))) {
        return end;
      }
    }
    return Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit;
  }
}
