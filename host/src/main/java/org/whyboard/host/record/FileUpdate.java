package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.Encoding;
import org.whyboard.host.store.EncodingNote;
import org.whyboard.host.store.FileErrors;
import org.whyboard.rules.Text;

/**
 * What a save is about to write, so that the user can be asked first. The records that it does not
 * replace keep their bytes.
 */
public final class FileUpdate {
  /**
   * The file after saving.
   *
   * @param conflict null, unless somebody else had changed the file: then theirs is untouched,
   *     {@code file} is a new one beside it, and this says so
   */
  public record Saved(RecordFile file, @Nullable Text conflict) {}

  private static final RecordFile NO_FILE =
      new RecordFile("", null, List.of(), Encoding.USUAL, null, 0);

  private final RecordFile source;
  private final Map<Integer, String> edits;
  private final int size;

  /** The source's encoding, unless the user has corrected that. */
  private final Charset readAs;

  private final Encoding encoding;
  private final List<StoredText> texts = new ArrayList<>();

  private FileUpdate(RecordFile source, Map<Integer, String> edits, int size, Charset readAs) {
    this.source = source;
    this.edits = edits;
    this.size = size;
    this.readAs = readAs;
    boolean fits =
        Encoding.isUnicode(readAs)
            || edits.values().stream().allMatch(readAs.newEncoder()::canEncode);
    encoding = fits ? new Encoding(readAs, source.encoding().marked()) : Encoding.USUAL;
    for (int i = 0; i < size; i++) {
      String edit = edits.get(i);
      StoredText text = edit == null ? source.texts().get(i).readAs(readAs) : StoredText.of(edit);
      texts.add(text.convertedTo(encoding.charset()));
    }
  }

  /** Makes a new file of records. */
  public static FileUpdate of(List<GameRecord> records) {
    return ofAll(NO_FILE, records, List.of());
  }

  /** Puts one record in its place. */
  public static FileUpdate ofOne(RecordFile source, int index, GameRecord record) {
    Map<Integer, String> edits = new TreeMap<>();
    put(edits, source, index, RecordWriter.write(record), source.size());
    return new FileUpdate(source, edits, source.size(), source.encoding().charset());
  }

  /**
   * Puts records in place of all that a file has.
   *
   * @param before its records as they were read, if known, which tells those that are unedited
   */
  public static FileUpdate ofAll(
      RecordFile source, List<GameRecord> records, List<GameRecord> before) {
    int size = records.size();
    // The last record ends differently from the others.
    int comparable = size == before.size() ? size : Math.min(size, before.size()) - 1;
    Map<Integer, String> edits = new TreeMap<>();
    for (int i = 0; i < size; i++) {
      String text = RecordWriter.write(records.get(i));
      if (i >= comparable || !text.equals(RecordWriter.write(before.get(i)))) {
        put(edits, source, i, text, size);
      }
    }
    return new FileUpdate(source, edits, size, source.encoding().charset());
  }

  private static void put(
      Map<Integer, String> edits, RecordFile source, int index, String record, int size) {
    List<StoredText> old = source.texts();
    String text = record + (index + 1 < size ? "\n" : "");
    boolean afterKept = index > 0 && !edits.containsKey(index - 1);
    if (afterKept && text.startsWith("%") && !old.get(index - 1).endsWithBlankLine()) {
      text = "\n\n" + text;
    }
    boolean windows =
        !old.isEmpty() && old.get(Math.min(index, old.size() - 1)).text().contains("\r\n");
    edits.put(index, windows ? text.replace("\n", "\r\n") : text);
  }

  /**
   * Returns the note on the file's encoding if that lacks a new letter, and otherwise null. All its
   * records then become UTF-8, which garbles them for good if they were misread.
   */
  public @Nullable EncodingNote conversion() {
    return encoding.charset().equals(readAs) ? null : source.encodingNote();
  }

  /** Returns this update for a file that turns out to be in another encoding than was thought. */
  public FileUpdate readAs(Charset right) {
    CharsetEncoder wrong = readAs.newEncoder();
    BitSet misread = new BitSet();
    misread.set(0, 128);
    for (int i = 0; i < source.size(); i++) {
      if (i >= size || edits.containsKey(i)) {
        String old = source.texts().get(i).text();
        old.chars().filter(c -> wrong.canEncode((char) c)).forEach(misread::set);
      }
    }
    Map<Integer, String> mended = new TreeMap<>();
    edits.forEach((index, text) -> mended.put(index, mend(text, misread, right)));
    return new FileUpdate(source, mended, size, right);
  }

  /** Reads the letters that came from the file again, and leaves those that were typed since. */
  private String mend(String text, BitSet misread, Charset right) {
    StringBuilder mended = new StringBuilder();
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || !misread.get(text.charAt(at))) {
        mended.append(new String(text.substring(start, at).getBytes(readAs), right));
        mended.append(text, at, Math.min(at + 1, text.length()));
        start = at + 1;
      }
    }
    return mended.toString();
  }

  /** Returns whether the file would be past the size at which it can be opened. */
  public boolean isTooLarge() {
    long bytes = texts.stream().mapToLong(text -> text.bytes().remaining()).sum();
    return encoding.mark().length + bytes > Limits.BYTES;
  }

  public String text() {
    return texts.stream().map(StoredText::text).collect(Collectors.joining());
  }

  /** Writes a file. If that is the source and somebody has changed it, both versions are kept. */
  public Saved write(Path file) {
    if (!source.isAt(file) || !Conflicts.hasChanged(file, source.checksum())) {
      return new Saved(store(file), null);
    }
    RecordFile mine = store(Conflicts.freeNameBeside(file));
    return new Saved(mine, RECORD.text("save.changed", source.name(), mine.name()));
  }

  private RecordFile store(Path file) {
    CRC32C checksum = new CRC32C();
    try {
      AtomicFile.write(file, out -> writeTo(new CheckedOutputStream(out, checksum)));
    } catch (IOException e) {
      throw FileErrors.writing(file, e);
    }
    List<StoredText> numbered = new ArrayList<>(size);
    int line = 1;
    for (StoredText stored : texts) {
      numbered.add(stored.startingOn(line));
      String text = stored.text();
      line += new CharSource(text).breaks(0, text.length());
    }
    String name = String.valueOf(file.getFileName());
    return new RecordFile(
        name, file.toAbsolutePath(), numbered, encoding, note(), checksum.getValue());
  }

  private @Nullable EncodingNote note() {
    EncodingNote old = source.encodingNote();
    boolean converted = !encoding.charset().equals(readAs);
    return old == null || converted ? null : old.in(readAs);
  }

  private void writeTo(OutputStream out) throws IOException {
    out.write(encoding.mark());
    for (StoredText text : texts) {
      ByteBuffer bytes = text.bytes();
      out.write(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
    }
  }
}
