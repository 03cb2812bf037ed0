package org.whyboard.browser.patch;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import org.whyboard.host.text.Language;

/** Small methods that TeaVM lacks or gets wrong. */
public final class LibraryPatches {
  private LibraryPatches() {}

  /** Keeps only the language, which is all that chooses a bundle. */
  @Replaces(Locale.class)
  public static Locale forLanguageTag(String tag) {
    int end = tag.indexOf('-');
    return new Locale(end < 0 ? tag : tag.substring(0, end));
  }

  /** The page's setup chooses the language before any word is said. */
  @Replaces(Language.class)
  public static Locale ofSystem() {
    return Locale.ROOT;
  }

  /** TeaVM rounds a negative half down, which moves points of a picture. */
  @Replaces(Math.class)
  public static long round(double value) {
    double floor = Math.floor(value);
    return (long) (value - floor < 0.5 ? floor : floor + 1);
  }

  @Replaces(Math.class)
  public static int round(float value) {
    return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, round((double) value)));
  }

  @Replaces(Character.class)
  public static String toString(int codePoint) {
    return new String(Character.toChars(codePoint));
  }

  @Replaces(String.class)
  public static Stream<String> lines(String text) {
    String[] lines = text.split("\r\n|[\r\n]", -1);
    return Arrays.stream(lines, 0, lines.length - (lines[lines.length - 1].isEmpty() ? 1 : 0));
  }

  /** TeaVM takes only spaces to be blank. */
  @Replaces(String.class)
  public static boolean isBlank(String text) {
    return stripTrailing(text).isEmpty();
  }

  /** TeaVM also strips the no-break spaces of French punctuation. */
  @Replaces(String.class)
  public static String strip(String text) {
    return stripLeading(stripTrailing(text));
  }

  @Replaces(String.class)
  public static String stripLeading(String text) {
    int start = 0;
    while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
      start++;
    }
    return text.substring(start);
  }

  @Replaces(String.class)
  public static String stripTrailing(String text) {
    int end = text.length();
    while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(0, end);
  }
}
