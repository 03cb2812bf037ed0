package org.whyboard.host.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Breaks text into lines. */
final class Lines {
  private Lines() {}

  /** Keeps the author's line breaks, and cuts a word only if it is wider than a whole line. */
  static List<String> wrap(String text, double width, ToDoubleFunction<String> measure) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.strip().lines().toList()) {
      String line = "";
      for (String word : paragraph.strip().split("[ \\t]+", -1)) {
        String longer = line.isEmpty() ? word : line + " " + word;
        if (measure.applyAsDouble(longer) <= width) {
          line = longer;
        } else {
          if (!line.isEmpty()) {
            lines.add(line);
          }
          line = cut(word, width, measure, lines);
        }
      }
      lines.add(line);
    }
    return lines;
  }

  /** Adds the full lines that a word takes, and returns the rest of it. */
  private static String cut(
      String word, double width, ToDoubleFunction<String> measure, List<String> lines) {
    int start = 0;
    double used = 0;
    for (int at = 0; at < word.length(); at = word.offsetByCodePoints(at, 1)) {
      double next = measure.applyAsDouble(Character.toString(word.codePointAt(at)));
      if (used + next > width && at > start) {
        lines.add(word.substring(start, at));
        start = at;
        used = 0;
      }
      used += next;
    }
    return word.substring(start);
  }
}
