package org.whyboard.rules;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Lets a properties file saved by Notepad read like a clean one. */
final class ByteOrderMark {
  private ByteOrderMark() {}

  /** Returns the same text without its mark, and as UTF-8 if it was UTF-16. */
  static InputStream skip(InputStream in) throws IOException {
    byte[] bytes = in.readAllBytes();
    int mark = bytes.length < 3 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    if (mark == 0xFFFE || mark == 0xFEFF) {
      bytes = new String(bytes, StandardCharsets.UTF_16).getBytes(StandardCharsets.UTF_8);
    }
    int start = mark == 0xEFBB ? 3 : 0;
    return new ByteArrayInputStream(bytes, start, bytes.length - start);
  }
}
