package org.whyboard.host.record;

import java.nio.charset.StandardCharsets;

/** A record's text as UTF-8, since one curly quote doubles the size of a String. */
final class StoredText {
  private final byte[] bytes;
  private final int line;

  StoredText(String text, int line) {
    this(text.getBytes(StandardCharsets.UTF_8), line);
  }

  private StoredText(byte[] bytes, int line) {
    this.bytes = bytes;
    this.line = line;
  }

  String text() {
    return new String(bytes, StandardCharsets.UTF_8);
  }

  int line() {
    return line;
  }

  StoredText startingOn(int otherLine) {
    return new StoredText(bytes, otherLine);
  }

  boolean endsWithBlankLine() {
    String text = text();
    return new CharSource(text).breaks(text.stripTrailing().length(), text.length()) > 1;
  }
}
