package org.whyboard.host.lesson;

import java.util.List;
import java.util.regex.Pattern;

/** Helps to read what people type, with any kind and amount of space. */
final class TypedText {
  private static final Pattern SPACE = Pattern.compile("(?U)\\s+");
  private static final Pattern EDGE = Pattern.compile("(?U)\\A\\s++|(?<!\\s)\\s++\\z");
  private static final Pattern GAP = Pattern.compile("(?U)\\s{2,}+|[\\s&&[^\u00a0\u202f]]");

  private TypedText() {}

  static List<String> words(String text) {
    return SPACE.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
  }

  /** A lone no-break space stays, since French puts one before a question mark. */
  static String oneLine(String text) {
    return GAP.matcher(EDGE.matcher(text).replaceAll("")).replaceAll(" ");
  }
}
