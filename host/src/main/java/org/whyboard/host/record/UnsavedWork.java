package org.whyboard.host.record;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Unsaved work.
 *
 * @param text one or more records, from {@link RecordWriter}
 * @param origin the file that it was opened from, if any
 * @param index the place of the open record, from 0
 * @param ply how far into it the user was
 */
public record UnsavedWork(String text, @Nullable Path origin, int index, int ply) {
  private static final Pattern HEADER =
      Pattern.compile("% unsaved index=(\\d{1,9}) ply=(\\d{1,9}) from=([^\\n]*)\\n");

  /** The header is a percent line, so the file also opens as an ordinary record. */
  String write() {
    String from = origin == null ? "" : Escapes.inLine(origin.toString());
    return "% unsaved index=" + index + " ply=" + ply + " from=" + from + "\n" + text;
  }

  static UnsavedWork read(String stored) {
    Matcher header = HEADER.matcher(stored);
    if (!header.lookingAt()) {
      return new UnsavedWork(stored, null, 0, 0);
    }
    return new UnsavedWork(
        stored.substring(header.end()),
        path(Escapes.read(header.group(3))),
        Integer.parseInt(header.group(1)),
        Integer.parseInt(header.group(2)));
  }

  private static @Nullable Path path(String text) {
    try {
      return text.isEmpty() ? null : Path.of(text);
    } catch (InvalidPathException fromAnotherSystem) {
      return null;
    }
  }
}
