package org.whyboard.host.marking;

import static org.whyboard.host.text.Messages.MARKING;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.marking.MarkingRow.Grade;
import org.whyboard.host.marking.MarkingRow.Source;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.store.EncodingNote;
import org.whyboard.host.store.FileNames;

/** The marked games and hand-ins of some files, in order. */
public final class Marking {
  public static final Marking NONE = new Marking(List.of(), List.of(), null, Map.of(), Map.of());

  private final List<MarkingRow> rows;
  private final List<LessonMarks> lessons;
  private final @Nullable String untaggedAs;
  private final Map<Path, Charset> encodings;
  private final Map<Path, EncodingNote> notes;
  private final Set<Path> filesOfMany;

  Marking(
      List<MarkingRow> rows,
      List<LessonMarks> lessons,
      @Nullable String untaggedAs,
      Map<Path, Charset> encodings,
      Map<Path, EncodingNote> notes) {
    this.rows = List.copyOf(rows);
    this.lessons = List.copyOf(lessons);
    this.untaggedAs = untaggedAs;
    this.encodings = Map.copyOf(encodings);
    this.notes = Map.copyOf(notes);
    filesOfMany =
        rows.stream()
            .map(MarkingRow::source)
            .filter(source -> source.index() > 0)
            .map(Source::file)
            .collect(Collectors.toSet());
  }

  public List<MarkingRow> rows() {
    return rows;
  }

  /** Returns a table for each lesson that was handed in, the one with the most pupils first. */
  public List<LessonMarks> lessons() {
    return lessons;
  }

  public boolean isEmpty() {
    return rows.isEmpty() && lessons.isEmpty();
  }

  /** Returns the games that could be read. */
  public List<MarkingRow> games() {
    return rows.stream().filter(row -> row.grade() != Grade.UNREADABLE).toList();
  }

  /** Returns the files and records of which nothing could be read. */
  public List<MarkingRow> unreadable() {
    return rows.stream().filter(row -> row.grade() == Grade.UNREADABLE).toList();
  }

  /** Says why a file or a record cannot be read, and which it is. */
  public String cause(MarkingRow row) {
    boolean named = row.detail().contains(row.source().fileName());
    return named ? row.detail() : MARKING.say("file.cause", name(row), row.detail());
  }

  /** Returns the rows of every lesson. */
  public Stream<PupilRow> pupils() {
    return lessons.stream().flatMap(lesson -> lesson.pupils().stream());
  }

  /** Counts the hand-ins and the games of each kind, in a sentence or two. */
  public String summary() {
    if (lessons.isEmpty()) {
      return summary(rows);
    }
    List<MarkingRow> games = games();
    long faulty = pupils().filter(PupilRow::isFaulty).count();
    String key = faulty == 0 ? "pupils.summary" : "pupils.summary.faulty";
    String handIns = MARKING.say(key, pupils().count(), faulty);
    return games.isEmpty() ? handIns : handIns + " " + summary(games);
  }

  private static String summary(List<MarkingRow> rows) {
    long legal = rows.stream().filter(row -> row.grade() == Grade.LEGAL).count();
    long empty = rows.stream().filter(row -> row.grade() == Grade.NO_MOVES).count();
    return MARKING.say("mark.summary", rows.size(), legal, rows.size() - legal - empty, empty);
  }

  /** Returns the note on a file, if its letters may have been misread. */
  public @Nullable EncodingNote note(Path file) {
    return notes.get(file);
  }

  /** Returns the name of a game's file, and which of its games it is if there are several. */
  public String name(MarkingRow row) {
    return name(row.source(), row.source().fileName());
  }

  String nameWithEncoding(MarkingRow row) {
    EncodingNote note = note(row.source().file());
    String file = row.source().fileName();
    return name(
        row.source(),
        note == null ? file : MARKING.say("file.encoded", file, note.charset().name()));
  }

  private String name(Source source, String file) {
    return filesOfMany.contains(source.file())
        ? MARKING.say("file.part", file, source.index() + 1)
        : file;
  }

  /** Opens a record's file as it is now, in the encoding that it was marked in. */
  public RecordFile reopen(Source source) {
    return RecordFile.open(source.file(), encodings.get(source.file()), done -> {});
  }

  /** Returns a marker that reads a record as it was read for this marking. */
  public Marker marker(Games games) {
    return new Marker(games, untaggedAs);
  }

  /** Returns whether a path leads to a marked file, by whatever name or link. */
  public boolean isFrom(Path path) {
    return Stream.concat(rows.stream().map(MarkingRow::source), pupils().map(PupilRow::source))
        .map(Source::file)
        .distinct()
        .anyMatch(file -> FileNames.isSameFile(file, path));
  }
}
