package org.whyboard.browser.patch;

import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.text.Language;
import java.util.Locale;

/** Small methods that TeaVM lacks. */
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

  @Replaces(Character.class)
  public static String toString(int codePoint) {
    return new String(Character.toChars(codePoint));
  }

  @Replaces(String.class)
  public static Stream<String> lines(String text) {
    String[] lines = text.split("\r\n|[\r\n]", -1);
    return Arrays.stream(lines, 0, lines.length - (lines[lines.length - 1].isEmpty() ? 1 : 0));
  }

  @Replaces(Stream.class)
  public static <T> Stream<T> ofNullable(@Nullable T item) {
    return item == null ? Stream.empty() : Stream.of(item);
  }
}
