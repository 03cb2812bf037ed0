package org.whyboard.host.marking;

import static org.whyboard.host.text.Messages.MARKING;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.marking.MarkingRow.Grade;
import org.whyboard.host.marking.MarkingRow.Source;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.store.EncodingNote;
import org.whyboard.host.store.FileNames;

/** The marked games of some files, in order. */
public final class Marking {
  public static final Marking NONE = new Marking(List.of(), null, Map.of(), Map.of());

  private final List<MarkingRow> rows;
  private final @Nullable String untaggedAs;
  private final Map<Path, Charset> encodings;
  private final Map<Path, EncodingNote> notes;
  private final Set<Path> filesOfMany;

  Marking(
      List<MarkingRow> rows,
      @Nullable String untaggedAs,
      Map<Path, Charset> encodings,
      Map<Path, EncodingNote> notes) {
    this.rows = List.copyOf(rows);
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

  /** Counts the games of each kind, in a sentence. */
  public String summary() {
    long legal = rows.stream().filter(row -> row.grade() == Grade.LEGAL).count();
    long empty = rows.stream().filter(row -> row.grade() == Grade.NO_MOVES).count();
    return MARKING.say("mark.summary", rows.size(), legal, rows.size() - legal - empty, empty);
  }

  /** Returns the note on a game's file, if its letters may have been misread. */
  public @Nullable EncodingNote note(MarkingRow row) {
    return notes.get(row.source().file());
  }

  /** Returns the name of a game's file, and which of its games it is if there are several. */
  public String name(MarkingRow row) {
    return name(row.source(), row.source().fileName());
  }

  String nameWithEncoding(MarkingRow row) {
    EncodingNote note = note(row);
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

  /** Opens a game's file as it is now, in the encoding that it was marked in. */
  public RecordFile reopen(MarkingRow row) {
    Path file = row.source().file();
    return RecordFile.open(file, encodings.get(file), done -> {});
  }

  /** Returns a marker that reads a record as it was read for this marking. */
  public Marker marker(Games games) {
    return new Marker(games, untaggedAs);
  }

  /** Returns whether a path leads to a marked file, by whatever name or link. */
  public boolean isFrom(Path path) {
    return rows.stream()
        .map(row -> row.source().file())
        .distinct()
        .anyMatch(file -> FileNames.isSameFile(file, path));
  }
}
