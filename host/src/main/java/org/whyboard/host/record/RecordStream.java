package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.Disk;
import org.whyboard.host.store.Encoding;
import org.whyboard.host.store.EncodingNote;
import org.whyboard.host.store.FileErrors;
import org.whyboard.rules.InputException;

/**
 * The records of a file, one at a time. It holds the file's bytes, since all of them tell its
 * encoding. Every failure is an {@link InputException}.
 */
public final class RecordStream {
  private static final List<String> DOCUMENTS =
      List.of(
          "PK\u0003\u0004",
          "%PDF-",
          "{\\rtf",
          "\u00d0\u00cf\u0011\u00e0",
          "\u0089PNG",
          "\u00ff\u00d8\u00ff",
          "\u001f\u008b");

  private static final int SAMPLE = 1024;

  private final String name;
  private final byte[] bytes;
  private final Encoding encoding;
  private final ByteArrayInputStream unread;
  private final RecordSplitter splitter;
  private boolean started;

  RecordStream(String name, byte[] bytes, @Nullable Charset chosen) {
    Limits.checkSize(name, bytes.length);
    this.name = name;
    this.bytes = bytes;
    encoding = Encoding.of(bytes, chosen);
    if (DOCUMENTS.stream().anyMatch(head(StandardCharsets.ISO_8859_1)::startsWith) || isBinary()) {
      throw RECORD.error("file.not-text", name);
    }
    int start = encoding.mark().length;
    unread = new ByteArrayInputStream(bytes, start, bytes.length - start);
    splitter = new RecordSplitter(new InputStreamReader(unread, encoding.charset()));
  }

  /** Opens a file or a pipe in the encoding that somebody chose, or with null the likeliest. */
  public static RecordStream open(Path file, @Nullable Charset chosen) {
    try {
      return new RecordStream(
          file.toString(), Disk.current().whenFree(file, () -> read(file)), chosen);
    } catch (IOException e) {
      throw FileErrors.reading(file, e);
    }
  }

  /** Reads bytes that messages will call by a name. */
  public static RecordStream of(String name, byte[] bytes) {
    return new RecordStream(name, bytes, null);
  }

  private static byte[] read(Path file) throws IOException {
    if (Files.isRegularFile(file)) {
      Limits.checkSize(file.toString(), Files.size(file));
      return Files.readAllBytes(file);
    }
    // A pipe has no size to check beforehand.
    try (InputStream in = Files.newInputStream(file)) {
      byte[] most = in.readNBytes(Limits.BYTES);
      Limits.checkSize(file.toString(), most.length + (in.read() < 0 ? 0L : 1L));
      return most;
    }
  }

  private String head(Charset charset) {
    return new String(bytes, 0, Math.min(bytes.length, SAMPLE), charset);
  }

  /** In random bytes one character in ten is a control character; in text hardly any is. */
  private boolean isBinary() {
    String text = head(encoding.charset());
    long controls =
        text.chars().filter(c -> c > 0 && c < ' ' && !Character.isWhitespace(c)).count();
    return controls > 2 + text.length() / 32;
  }

  /** Returns the next record, or null after the last. A file with none at all is an error. */
  public @Nullable RecordText next() {
    RecordText text = split();
    if (text == null && !started) {
      throw RECORD.error("file.empty", name);
    }
    started = true;
    return text;
  }

  private @Nullable RecordText split() {
    try {
      return splitter.next();
    } catch (InputException pastLimit) {
      throw RECORD.error("file.stopped", name, splitter.line(), pastLimit.text());
    }
  }

  /** Returns how much of the file has been read, from 0 to 1. */
  public double progress() {
    return bytes.length == 0 ? 1 : 1 - (double) unread.available() / bytes.length;
  }

  /** Returns what the user should be told about the encoding, if anything. */
  public @Nullable EncodingNote encodingNote() {
    return EncodingNote.of(bytes, encoding.charset());
  }

  Encoding encoding() {
    return encoding;
  }

  byte[] bytes() {
    return bytes;
  }
}
