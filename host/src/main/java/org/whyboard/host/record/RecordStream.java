package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.FileErrors;
import org.whyboard.host.store.TextDecoder;
import org.whyboard.rules.InputException;

/** The records of a file, one at a time. Every failure is an {@link InputException}. */
public final class RecordStream implements AutoCloseable {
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
  private final @Nullable Path file;
  private final long size;
  private final TextDecoder decoder;
  private final RecordSplitter splitter;
  private final CRC32C checksum = new CRC32C();
  private boolean started;

  RecordStream(String name, @Nullable Path file, long size, InputStream bytes) throws IOException {
    this.name = name;
    this.file = file;
    this.size = size;
    Limits.checkSize(name, size);
    PushbackInputStream in = new PushbackInputStream(bytes, SAMPLE);
    byte[] first = in.readNBytes(SAMPLE);
    String head = new String(first, StandardCharsets.ISO_8859_1);
    in.unread(first);
    if (DOCUMENTS.stream().anyMatch(head::startsWith) || isBinary(head)) {
      throw RECORD.error("file.not-text", name);
    }
    decoder = new TextDecoder(new CheckedInputStream(new LimitedStream(name, in), checksum));
    splitter = new RecordSplitter(decoder);
  }

  /** In random bytes one character in ten is a control character; in text hardly any is. */
  private static boolean isBinary(String head) {
    String text = TextDecoder.decode(head.getBytes(StandardCharsets.ISO_8859_1));
    long controls =
        text.chars().filter(c -> c > 0 && c < ' ' && !Character.isWhitespace(c)).count();
    return controls > 2 + text.length() / 32;
  }

  public static RecordStream open(Path file) {
    try {
      InputStream in = Files.newInputStream(file);
      try {
        return new RecordStream(file.toString(), file, Files.size(file), in);
      } catch (IOException | RuntimeException e) {
        in.close();
        throw e;
      }
    } catch (IOException e) {
      throw FileErrors.reading(file, e);
    }
  }

  /** Reads bytes that messages will call by a name. */
  public static RecordStream of(String name, byte[] bytes) {
    try {
      return new RecordStream(name, null, bytes.length, new ByteArrayInputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
    } catch (UncheckedIOException e) {
      throw file == null ? e : FileErrors.reading(file, new IOException(e.getMessage(), e));
    }
  }

  /** Returns how much of the file has been read, from 0 to 1. */
  public double progress() {
    return size == 0 ? 1 : Math.min(1, (double) decoder.bytesRead() / size);
  }

  long checksum() {
    return checksum.getValue();
  }

  TextDecoder decoder() {
    return decoder;
  }

  @Override
  public void close() {
    try {
      decoder.close();
    } catch (IOException e) {
      // Nothing was written, so nothing is lost.
    }
  }

  /** A pipe has no size to check beforehand. */
  private static final class LimitedStream extends FilterInputStream {
    private final String name;
    private long count;

    LimitedStream(String name, InputStream in) {
      super(in);
      this.name = name;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int read = super.read(into, offset, length);
      count += read;
      Limits.checkSize(name, count);
      return read;
    }
  }
}
