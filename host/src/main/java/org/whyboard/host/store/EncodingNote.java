package org.whyboard.host.store;

import static org.whyboard.host.text.Messages.STORE;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Text;

/** Tells of a file whose letters may have been misread, and shows them in other encodings. */
public final class EncodingNote {
  private static final int SAMPLE_LINES = 3;
  private static final int BYTES_BEFORE = 20;
  private static final int BYTES_AFTER = 40;

  private final Charset charset;
  private final byte[] sample;

  private EncodingNote(Charset charset, byte[] sample) {
    this.charset = charset;
    this.sample = sample;
  }

  /** Returns the note on a file, or null if it is ASCII or sound Unicode. */
  public static @Nullable EncodingNote of(byte[] bytes, Charset charset) {
    byte[] sample = sample(bytes);
    boolean certain = sample.length == 0 || (Encoding.isUnicode(charset) && fits(bytes, charset));
    return certain ? null : new EncodingNote(charset, sample);
  }

  public Charset charset() {
    return charset;
  }

  /** Returns the note on the same file in an encoding that may be another. */
  public EncodingNote in(Charset other) {
    return other.equals(charset) ? this : new EncodingNote(other, sample);
  }

  public Text text(String file) {
    String key = Encoding.isUnicode(charset) ? "encoding.broken" : "encoding.read-as";
    return STORE.text(key, file, charset.name());
  }

  /** Returns the first lines that have letters beyond ASCII, as an encoding reads them. */
  public String sampleIn(Charset other) {
    return new String(sample, other).strip();
  }

  private static byte[] sample(byte[] bytes) {
    ByteArrayOutputStream sample = new ByteArrayOutputStream();
    int lines = 0;
    int lineStart = 0;
    int start = -1;
    for (int at = 0; at <= bytes.length && lines < SAMPLE_LINES; at++) {
      if (at == bytes.length || bytes[at] == '\n' || bytes[at] == '\r') {
        if (start >= 0) {
          sample.write(bytes, start, Math.min(at - start, BYTES_BEFORE + BYTES_AFTER));
          sample.write('\n');
          lines++;
        }
        lineStart = at + 1;
        start = -1;
      } else if (bytes[at] < 0 && start < 0) {
        start = Math.max(lineStart, at - BYTES_BEFORE);
      }
    }
    return sample.toByteArray();
  }

  private static boolean fits(byte[] bytes, Charset charset) {
    try (Reader strict =
        new InputStreamReader(new ByteArrayInputStream(bytes), charset.newDecoder())) {
      strict.transferTo(Writer.nullWriter());
      return true;
    } catch (IOException malformed) {
      return false;
    }
  }
}
