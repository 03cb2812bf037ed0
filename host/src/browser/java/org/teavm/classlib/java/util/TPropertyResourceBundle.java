package org.teavm.classlib.java.util;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Reads UTF-8. TeaVM's own keeps only the low byte of each character, unless it is escaped. */
public final class TPropertyResourceBundle {
  private final Properties patterns = new Properties();

  public TPropertyResourceBundle(InputStream in) throws IOException {
    StringBuilder escaped = new StringBuilder();
    for (char each : new String(in.readAllBytes(), StandardCharsets.UTF_8).toCharArray()) {
      if (each < 0x80) {
        escaped.append(each);
      } else {
        escaped.append("\\u").append(Integer.toHexString(0x10000 | each), 1, 5);
      }
    }
    patterns.load(new StringReader(escaped.toString()));
  }

  public @Nullable Object handleGetObject(String key) {
    return patterns.get(key);
  }
}
