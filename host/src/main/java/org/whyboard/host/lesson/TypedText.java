package org.whyboard.host.lesson;

import java.util.List;
import java.util.regex.Pattern;

/** Helps to read what people type, with any kind and amount of space. */
final class TypedText {
  private static final Pattern SPACE = Pattern.compile("(?U)\\s+");

  private TypedText() {}

  static List<String> words(String text) {
    return SPACE.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
  }

  static String oneLine(String text) {
    return String.join(" ", words(text));
  }
}
