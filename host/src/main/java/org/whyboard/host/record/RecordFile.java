package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.Encoding;
import org.whyboard.host.store.EncodingNote;
import org.whyboard.host.store.FileNames;

/**
 * A file of one or more records as it was when opened, with no move checked yet. It never changes:
 * a {@link FileUpdate} gives a new one. Indexes count from 0, and every failure is an
 * InputException.
 */
public final class RecordFile {
  private final String name;
  private final @Nullable Path path;
  private final List<StoredText> texts;
  private final Encoding encoding;
  private final @Nullable EncodingNote note;
  private final long checksum;
  private @Nullable RecordFile original;

  RecordFile(
      String name,
      @Nullable Path path,
      List<StoredText> texts,
      Encoding encoding,
      @Nullable EncodingNote note,
      long checksum) {
    this.name = name;
    this.path = path;
    this.texts = texts;
    this.encoding = encoding;
    this.note = note;
    this.checksum = checksum;
  }

  /** Returns the endings of the files in which people keep games. */
  public static String[] extensions() {
    return new String[] {"pdn", "pgn", "txt", "csv", "tsv"};
  }

  /** Whether a file is a table, which a record saved over it would destroy. */
  public static boolean isSpreadsheet(Path file) {
    return file.toString().matches("(?is).*\\.[ct]sv");
  }

  public static RecordFile open(Path file) {
    return open(file, null, done -> {});
  }

  /**
   * Opens a file.
   *
   * @param chosen its encoding, or null for the likeliest
   * @param progress hears figures from 0 to 1, and may throw to cancel
   */
  public static RecordFile open(Path file, @Nullable Charset chosen, DoubleConsumer progress) {
    RecordStream stream = RecordStream.open(file, chosen);
    return index(String.valueOf(file.getFileName()), file.toAbsolutePath(), stream, progress);
  }

  /** Opens bytes that have no file of their own, such as a bundled sample's. */
  public static RecordFile of(String name, byte[] bytes) {
    return index(name, null, RecordStream.of(name, bytes), done -> {});
  }

  /** Opens text that has no file of its own, such as the clipboard's. */
  public static RecordFile ofText(String name, String text) {
    Charset utf8 = StandardCharsets.UTF_8;
    return index(name, null, new RecordStream(name, text.getBytes(utf8), utf8), done -> {});
  }

  private static RecordFile index(
      String name, @Nullable Path path, RecordStream stream, DoubleConsumer progress) {
    byte[] bytes = stream.bytes();
    Encoding encoding = stream.encoding();
    // Decoding as many characters as a record has tells where its bytes end.
    ByteBuffer rest = ByteBuffer.wrap(bytes).position(encoding.mark().length);
    CharsetDecoder decoder =
        encoding
            .charset()
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE);
    List<StoredText> texts = new ArrayList<>();
    for (RecordText text = stream.next(); text != null; text = stream.next()) {
      int start = rest.position();
      decoder.decode(rest, CharBuffer.allocate(text.text().length()), true);
      texts.add(
          new StoredText(bytes, start, rest.position() - start, encoding.charset(), text.line()));
      progress.accept(stream.progress());
    }
    CRC32C checksum = new CRC32C();
    checksum.update(bytes);
    return new RecordFile(name, path, texts, encoding, stream.encodingNote(), checksum.getValue());
  }

  /** Returns a copy with other words. It has no path, so saving it cannot replace this file. */
  public RecordFile reworded(UnaryOperator<RecordText> rewording) {
    List<StoredText> others = new ArrayList<>();
    for (int i = 0; i < size(); i++) {
      RecordText text = rewording.apply(text(i));
      others.add(StoredText.of(text.text()).startingOn(text.line()));
    }
    RecordFile copy = new RecordFile(name, null, others, Encoding.USUAL, null, 0);
    copy.original = original();
    return copy;
  }

  /** Returns the file of which this is a {@link #reworded} copy, or else this one. */
  public RecordFile original() {
    return original == null ? this : original;
  }

  /** Returns the file's name without its folder. */
  public String name() {
    return name;
  }

  /** Returns where it is saved, or null if it has no file. */
  public @Nullable Path path() {
    return path;
  }

  /** Returns what the user should be told about its encoding, if anything. */
  public @Nullable EncodingNote encodingNote() {
    return note;
  }

  /** Returns the number of records: at least 1. */
  public int size() {
    return texts.size();
  }

  public RecordText text(int index) {
    if (index < 0 || index >= size()) {
      throw RECORD.error("file.no-such-record", name, size(), index + 1);
    }
    StoredText stored = texts.get(index);
    String text = stored.text();
    return new RecordText(index + 1, stored.line(), text, RecordSplitter.tags(text));
  }

  /** Returns a record's tags as written. They are not kept, so ask once for each. */
  public Map<String, String> tags(int index) {
    return text(index).tags();
  }

  public Reading load(int index, RecordReader reader) {
    return reader.read(text(index));
  }

  /** Returns whether a path leads to this file, by whatever name or link. */
  public boolean isAt(Path file) {
    return path != null && FileNames.isSameFile(path, file);
  }

  List<StoredText> texts() {
    return texts;
  }

  Encoding encoding() {
    return encoding;
  }

  long checksum() {
    return checksum;
  }
}
