package org.whyboard.host.store;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/**
 * Reads text in whichever encoding a person's editor chose. A byte that is not UTF-8 is taken as
 * Windows-1252, so files of both kinds that were joined together read too.
 */
public final class TextDecoder extends Reader {
  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final int SAMPLE = 512;

  private final InputStream in;
  private final ByteBuffer bytes = ByteBuffer.allocate(1 << 14).limit(0);
  private final CharBuffer chars = CharBuffer.allocate(1 << 14).limit(0);
  private final Charset unicode;
  private final CharsetDecoder decoder;
  private final boolean marked;
  private boolean ended;
  private boolean sawWindows;
  private boolean sawMultiByte;
  private long bytesRead;

  public TextDecoder(InputStream in) throws IOException {
    this.in = in;
    fill();
    unicode = sniff(bytes);
    decoder = unicode.newDecoder();
    ByteBuffer mark = unicode.encode("\uFEFF");
    marked = bytes.limit() >= mark.limit() && bytes.slice(0, mark.limit()).equals(mark);
    bytes.position(marked ? mark.limit() : 0);
  }

  public static String decode(byte[] bytes) {
    StringWriter text = new StringWriter();
    try (Reader reader = new TextDecoder(new ByteArrayInputStream(bytes))) {
      reader.transferTo(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static Charset sniff(ByteBuffer head) {
    int first = head.limit() < 2 ? 0 : Short.toUnsignedInt(head.getShort(0));
    if (head.limit() >= 4 && (head.getInt(0) == 0xFFFE0000 || head.getInt(0) == 0xFEFF)) {
      return Charset.forName(first == 0 ? "UTF-32BE" : "UTF-32LE");
    }
    int sample = Math.min(head.limit(), SAMPLE);
    int[] zeros = new int[2];
    for (int at = 0; at < sample; at++) {
      zeros[at % 2] += head.get(at) == 0 ? 1 : 0;
    }
    if (first == 0xFFFE || zeros[1] - zeros[0] > sample / 4) {
      return StandardCharsets.UTF_16LE;
    }
    boolean bigEndian = first == 0xFEFF || zeros[0] - zeros[1] > sample / 4;
    return bigEndian ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8;
  }

  /** Returns the encoding that writes back what has been read so far. */
  public Charset charset() {
    return sawWindows && !sawMultiByte && !marked ? WINDOWS : unicode;
  }

  /** Returns whether the text began with a byte-order mark, which is not passed on. */
  public boolean isMarked() {
    return marked;
  }

  public long bytesRead() {
    return bytesRead;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    while (!chars.hasRemaining()) {
      if (ended && !bytes.hasRemaining()) {
        return -1;
      }
      decodeMore();
    }
    int count = Math.min(length, chars.remaining());
    chars.get(into, offset, count);
    return count;
  }

  private void decodeMore() throws IOException {
    chars.clear();
    int before = bytes.position();
    CoderResult result = decoder.decode(bytes, chars, ended);
    sawMultiByte |= bytes.position() - before != chars.position();
    if (result.isError() && chars.hasRemaining()) {
      chars.put(replacement());
    } else if (result.isUnderflow() && !ended) {
      fill();
    }
    chars.flip();
  }

  private char replacement() {
    if (unicode.equals(StandardCharsets.UTF_8)) {
      char c = new String(new byte[] {bytes.get()}, WINDOWS).charAt(0);
      sawWindows = true;
      return c;
    }
    bytes.position(Math.min(bytes.limit(), bytes.position() + 2));
    return '\uFFFD';
  }

  private void fill() throws IOException {
    bytes.compact();
    int count = in.readNBytes(bytes.array(), bytes.position(), bytes.remaining());
    ended = count < bytes.remaining();
    bytesRead += count;
    bytes.position(bytes.position() + count).flip();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
