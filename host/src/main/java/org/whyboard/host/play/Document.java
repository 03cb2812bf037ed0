package org.whyboard.host.play;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PLAY;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.record.FileUpdate;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.record.UnsavedWork;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/**
 * What is open: a game, or all the chapters of a lesson. It owns the records, their undo, the file
 * that they came from, and what saving and a safety copy write.
 */
public final class Document {
  /** A longer file is a collection to search, whatever its tags say. */
  private static final int MOST_CHAPTERS = 500;

  /** More moves than this, tried in a sample, are somebody's work. */
  private static final int MOST_TRIAL_MOVES = 6;

  /** A save that has begun. It holds copies, so another thread can write it while play goes on. */
  public final class Save {
    private final List<GameRecord> copies = copies();
    private final List<GameRecord> before = stored;
    private final @Nullable RecordFile from = source;
    private final int place = index;
    private final boolean all = isWhole();
    private final boolean withOthers = sharesSource();
    private final Object version = history.version();

    private Save() {}

    /** Returns what to write: an update of the document's own file, or else a new one. */
    public FileUpdate to(Path file) {
      if (from != null && from.path() == null && from.original().isAt(file)) {
        throw PLAY.error("save.original", from.name());
      }
      if (from == null || !(withOthers || file.equals(from.path()) || from.isAt(file))) {
        return FileUpdate.of(copies);
      }
      return all
          ? FileUpdate.ofAll(from, copies, before)
          : FileUpdate.ofOne(from, place, copies.get(0));
    }

    private String text() {
      return from != null && withOthers
          ? FileUpdate.ofOne(from, place, copies.get(0)).text()
          : RecordWriter.write(copies);
    }
  }

  private final UndoHistory history = new UndoHistory();
  private final Map<GameRecord, List<RecordProblem>> problems = new HashMap<>();
  private final List<Text> warnings = new ArrayList<>();
  private List<GameRecord> records;
  private @Nullable RecordFile source;
  private int index;
  private boolean whole;
  private boolean sample;
  private String name = "";

  /** Whether all the records of its source are one piece of work, as a lesson's are. */
  private boolean oneWork;

  /** A lesson's chapters as its source has them. */
  private List<GameRecord> stored = List.of();

  private Runnable changed = () -> {};

  private Document(GameRecord record, @Nullable RecordFile source, int index) {
    this.records = List.of(record);
    this.source = source;
    this.index = index;
  }

  /** Makes a document that has no file yet. */
  public static Document of(GameRecord record) {
    return new Document(record, null, 0);
  }

  /** Like {@link #of(GameRecord)}, with a title that it has until it is saved. */
  public static Document named(String name, GameRecord record) {
    Document document = of(record);
    document.name = name;
    return document;
  }

  /** Like {@link #named(String, GameRecord)}, for all the chapters of a lesson. */
  public static Document named(String name, List<GameRecord> chapters) {
    Document document = named(name, chapters.get(0));
    document.setRecords(chapters);
    return document;
  }

  /**
   * Makes the document of a record that has been read from a file. If that is a lesson, it reads
   * the other chapters too, so it belongs off the session's thread.
   */
  public static Document of(Reading reading, @Nullable RecordFile file, RecordReader reader) {
    Document document = new Document(reading.require(), file, reading.text().number() - 1);
    document.problems.put(reading.require(), reading.problems());
    if (file != null && file.size() <= MOST_CHAPTERS && Lesson.isChapter(file.tags(0))) {
      document.oneWork = true;
      document.readChapters(file, reader);
    }
    return document;
  }

  /** Saving the lesson as a whole would lose a chapter that cannot be read, so none may fail. */
  private void readChapters(RecordFile file, RecordReader reader) {
    List<GameRecord> chapters = new ArrayList<>();
    for (int i = 0; i < file.size(); i++) {
      if (i == index) {
        chapters.add(records.get(0));
        continue;
      }
      Reading reading = readChapter(file, i, reader);
      RecordProblem problem = reading.worstProblem();
      GameRecord chapter = reading.record();
      if (chapter == null) {
        warnings.add(0, PLAY.text("chapter.unreadable", i + 1, requireNonNull(problem).describe()));
        return;
      } else if (problem != null) {
        warnings.add(PLAY.text("chapter.flawed", i + 1, problem.describe()));
      }
      chapters.add(chapter);
      problems.put(chapter, reading.problems());
    }
    records = List.copyOf(chapters);
    stored = records.size() > 1 ? copies() : List.of();
    whole = true;
  }

  /** Reads one record of a file. A plugin that fails is a problem of that record alone. */
  public static Reading readChapter(RecordFile file, int index, RecordReader reader) {
    try {
      return file.load(index, reader);
    } catch (PluginFault fault) {
      return Reading.failed(file.text(index), fault.text());
    }
  }

  public List<GameRecord> records() {
    return records;
  }

  /** Returns whether it has the whole of its file, as opposed to one game of a collection. */
  public boolean isWhole() {
    return whole || source == null || source.size() == 1;
  }

  /** Returns whether its source has chapters that are not open, which go wherever it is saved. */
  private boolean sharesSource() {
    return oneWork && !isWhole();
  }

  public Lesson lesson() {
    return Lesson.of(records);
  }

  public boolean isLesson() {
    return isWhole() && lesson().isForTeaching();
  }

  /** Returns what was wrong in the text of one of its records. */
  List<RecordProblem> problems(GameRecord record) {
    return problems.getOrDefault(record, List.of());
  }

  /** Returns the gravest fault of the chapters that were read along with the first, if any. */
  public Optional<Text> warning() {
    return warnings.stream().findFirst();
  }

  /**
   * Returns the text that it was read from or last saved as, the library's too, if there is one.
   */
  public @Nullable RecordFile source() {
    return source;
  }

  /** Returns the place in its {@link #source} at which it was opened, counted from 0. */
  public int index() {
    return index;
  }

  /** Returns the place that one of its records has in the file that saving it writes. */
  public int indexOf(GameRecord record) {
    return isWhole() ? Math.max(0, records.indexOf(record)) : index;
  }

  /** Returns where Save writes. The library's records have no file, so none is overwritten. */
  public @Nullable Path file() {
    return source == null ? null : source.path();
  }

  public String title() {
    GameRecord first = records.get(0);
    Path file = file();
    String title = file == null && !name.isEmpty() ? name : Titles.of(first.tags(), isLesson());
    if (title.isEmpty() && file != null) {
      return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.pdn$", "");
    }
    return title.isEmpty() ? Language.say(first.referee().name()) : title;
  }

  public boolean isDirty() {
    return history.isDirty();
  }

  /** Returns whether it has changes that somebody would miss: any but a few moves in a sample. */
  boolean hasUnsavedWork() {
    return isDirty() && !(isBuiltIn() && history.hasOnlyMoves(MOST_TRIAL_MOVES));
  }

  /** Returns whether it is a lesson that the user may rewrite: any but the library's own. */
  public boolean isOwnLesson() {
    return isLesson() && !isBuiltIn();
  }

  /** Returns whether it comes from a game's library, and has not been saved as a file since. */
  public boolean isBuiltIn() {
    return sample && file() == null;
  }

  /** Notes that it comes from a game's library, and so is there to try moves in. */
  public void markSample() {
    sample = true;
  }

  /** Notes that its source is a safety copy: no file holds this work, nor the rest of that. */
  public void markRecovered() {
    oneWork = true;
    history.savedAs(new Object());
    changed.run();
  }

  /** Returns a number that changes whenever the records do. */
  int revision() {
    return history.revision();
  }

  /** Returns the records as they are now, for another thread. */
  public List<GameRecord> copies() {
    return records.stream().map(GameRecord::copy).toList();
  }

  public Save beginSave() {
    return new Save();
  }

  /** Notes that a save has worked. Edits that were made since it began stay unsaved. */
  public void saved(Save save, RecordFile file) {
    whole = save.all;
    stored = save.all && save.copies.size() > 1 ? save.copies : List.of();
    source = file;
    index = file.size() == 1 ? 0 : index;
    history.savedAs(save.version);
    changed.run();
  }

  /**
   * Returns what makes a safety copy, on any thread, of the work as it is now and the place in it.
   */
  public Supplier<UnsavedWork> draft(Node at) {
    Save save = new Save();
    Path file = file();
    int chapter = isWhole() || sharesSource() ? indexOf(at.record()) : 0;
    int ply = at.mainLineAncestor().ply();
    return () -> new UnsavedWork(save.text(), file, chapter, ply);
  }

  UndoHistory history() {
    return history;
  }

  void onChange(Runnable listener) {
    changed = listener;
  }

  void setRecords(List<GameRecord> chapters) {
    records = List.copyOf(chapters);
  }

  void replace(List<GameRecord> reread) {
    boolean dirty = isDirty();
    setRecords(reread);
    stored = List.of();
    problems.clear();
    history.clear();
    if (dirty) {
      history.savedAs(new Object());
    }
  }
}
