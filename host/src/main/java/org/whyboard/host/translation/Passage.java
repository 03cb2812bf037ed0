package org.whyboard.host.translation;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * A paragraph that people read, and so the unit of translation.
 *
 * @param kind the name of its tag or command, or empty in a comment
 * @param words the paragraph on one line
 */
public record Passage(String kind, String words) {
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern NOTATION =
      Pattern.compile("(?<![\\p{L}\\d])[a-z]?\\d++(?:[-x][a-z]?\\d++)*+(?![\\p{L}\\d])");

  public Passage {
    words = oneLine(words);
  }

  /** No-break spaces are kept. */
  static String oneLine(String text) {
    return SPACE.matcher(text).replaceAll(" ").strip();
  }

  /** Returns its key in a translation. Other words have another, so none is ever out of date. */
  public String key() {
    CRC32 sum = new CRC32();
    sum.update(words.getBytes(StandardCharsets.UTF_8));
    return String.format(Locale.ROOT, "%08x", sum.getValue());
  }

  /** Returns the squares, moves and numbers that only one of it and its translation names. */
  Set<String> differences(String translation) {
    Set<String> own = notation(words);
    Set<String> other = notation(translation);
    Set<String> differences = new TreeSet<>(own);
    differences.addAll(other);
    differences.removeIf(each -> own.contains(each) && other.contains(each));
    return differences;
  }

  private static Set<String> notation(String text) {
    return Set.copyOf(NOTATION.matcher(text).results().map(MatchResult::group).toList());
  }
}
