package org.whyboard.host.record;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** A record as the bytes of its file, which saving can put back even if they were misread. */
final class StoredText {
  private final byte[] bytes;
  private final int start;
  private final int length;
  private final Charset charset;
  private final int line;

  /** Holds text that is in no file yet. */
  static StoredText of(String text) {
    return of(text, StandardCharsets.UTF_8, 0);
  }

  private static StoredText of(String text, Charset charset, int line) {
    byte[] bytes = text.getBytes(charset);
    return new StoredText(bytes, 0, bytes.length, charset, line);
  }

  StoredText(byte[] bytes, int start, int length, Charset charset, int line) {
    this.bytes = bytes;
    this.start = start;
    this.length = length;
    this.charset = charset;
    this.line = line;
  }

  String text() {
    return new String(bytes, start, length, charset);
  }

  ByteBuffer bytes() {
    return ByteBuffer.wrap(bytes, start, length);
  }

  int line() {
    return line;
  }

  StoredText startingOn(int otherLine) {
    return new StoredText(bytes, start, length, charset, otherLine);
  }

  /** Returns the same bytes, taken to be in another encoding. */
  StoredText readAs(Charset other) {
    return new StoredText(bytes, start, length, other, line);
  }

  /** Returns the same text in an encoding. */
  StoredText convertedTo(Charset other) {
    return other.equals(charset) ? this : of(text(), other, line);
  }

  boolean endsWithBlankLine() {
    String text = text();
    return new CharSource(text).breaks(text.stripTrailing().length(), text.length()) > 1;
  }
}
