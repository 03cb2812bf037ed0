package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.FileErrors;
import org.whyboard.rules.Text;

/**
 * A file of one or more records as it was when opened, with no move checked yet. It never changes:
 * saving gives a new one. Indexes count from 0, and every failure is an InputException.
 */
public final class RecordFile {
  /**
   * The file after saving.
   *
   * @param conflict null, unless somebody else had changed the file: then theirs is untouched,
   *     {@code file} is a new one beside it, and this says so
   */
  public record Saved(RecordFile file, @Nullable Text conflict) {}

  private record Encoding(Charset charset, boolean marked) {
    static final Encoding USUAL = new Encoding(StandardCharsets.UTF_8, false);
  }

  private final String name;
  private final @Nullable Path path;
  private final List<StoredText> texts;
  private final Encoding encoding;
  private final long checksum;

  private RecordFile(
      String name, @Nullable Path path, List<StoredText> texts, Encoding encoding, long checksum) {
    this.name = name;
    this.path = path;
    this.texts = texts;
    this.encoding = encoding;
    this.checksum = checksum;
  }

  public static RecordFile open(Path file) {
    return open(file, done -> {});
  }

  /** Opens a file, and reports progress from 0 to 1 to a listener, which may throw to cancel. */
  public static RecordFile open(Path file, DoubleConsumer progress) {
    try (RecordStream stream = RecordStream.open(file)) {
      return index(String.valueOf(file.getFileName()), file.toAbsolutePath(), stream, progress);
    }
  }

  /** Opens bytes that have no file of their own, such as a bundled sample's. */
  public static RecordFile of(String name, byte[] bytes) {
    try (RecordStream stream = RecordStream.of(name, bytes)) {
      return index(name, null, stream, done -> {});
    }
  }

  private static RecordFile index(
      String name, @Nullable Path path, RecordStream stream, DoubleConsumer progress) {
    List<StoredText> texts = new ArrayList<>();
    for (RecordText text = stream.next(); text != null; text = stream.next()) {
      texts.add(new StoredText(text.text(), text.line()));
      progress.accept(stream.progress());
    }
    Encoding encoding = new Encoding(stream.decoder().charset(), stream.decoder().isMarked());
    return new RecordFile(name, path, texts, encoding, stream.checksum());
  }

  /** Writes records to a file, in place of whatever it held. */
  public static RecordFile create(Path file, List<GameRecord> records) {
    return write(file, stored(records), Encoding.USUAL);
  }

  /** Returns the file's name without its folder. */
  public String name() {
    return name;
  }

  /** Returns where it is saved, or null if it has no file and needs {@link #create}. */
  public @Nullable Path path() {
    return path;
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

  /** Saves one record in its place, and leaves the text of the others as it was. */
  public Saved save(int index, GameRecord record) {
    return save(with(index, record));
  }

  /** Saves these records in place of all that the file had. */
  public Saved saveAll(List<GameRecord> records) {
    return save(stored(records));
  }

  public boolean isAt(Path file) {
    try {
      return path != null && Files.isSameFile(path, file);
    } catch (IOException e) {
      return false;
    }
  }

  private Saved save(List<StoredText> changed) {
    if (path == null) {
      throw RECORD.error("save.bundled", name);
    }
    if (!Conflicts.hasChanged(path, checksum)) {
      return new Saved(write(path, changed, encoding), null);
    }
    RecordFile mine = write(Conflicts.freeNameBeside(path), changed, encoding);
    return new Saved(mine, RECORD.text("save.changed", name, mine.name));
  }

  private List<StoredText> with(int index, GameRecord record) {
    String old = text(index).text();
    String text = RecordWriter.write(record) + (index + 1 < size() ? "\n" : "");
    if (index > 0 && text.startsWith("%") && !texts.get(index - 1).endsWithBlankLine()) {
      text = "\n\n" + text;
    }
    String lineEnd = old.contains("\r\n") ? "\r\n" : "\n";
    List<StoredText> changed = new ArrayList<>(texts);
    changed.set(index, new StoredText(text.replace("\n", lineEnd), 0));
    return changed;
  }

  private static List<StoredText> stored(List<GameRecord> records) {
    List<StoredText> texts = new ArrayList<>();
    for (GameRecord record : records) {
      String gap = texts.size() + 1 < records.size() ? "\n" : "";
      texts.add(new StoredText(RecordWriter.write(record) + gap, 0));
    }
    return texts;
  }

  private static RecordFile write(Path file, List<StoredText> texts, Encoding wanted) {
    CharsetEncoder encoder = wanted.charset.newEncoder();
    boolean fits = texts.stream().allMatch(text -> encoder.canEncode(text.text()));
    Encoding encoding = fits ? wanted : Encoding.USUAL;
    List<StoredText> numbered = new ArrayList<>(texts.size());
    CRC32C checksum = new CRC32C();
    try {
      AtomicFile.write(
          file,
          bytes -> {
            Writer out =
                new OutputStreamWriter(new CheckedOutputStream(bytes, checksum), encoding.charset);
            out.write(encoding.marked ? "\uFEFF" : "");
            int line = 1;
            for (StoredText stored : texts) {
              String text = stored.text();
              out.write(text);
              numbered.add(stored.startingOn(line));
              line += new CharSource(text).breaks(0, text.length());
            }
            out.flush();
          });
    } catch (IOException e) {
      throw FileErrors.writing(file, e);
    }
    String name = String.valueOf(file.getFileName());
    return new RecordFile(name, file.toAbsolutePath(), numbered, encoding, checksum.getValue());
  }
}
