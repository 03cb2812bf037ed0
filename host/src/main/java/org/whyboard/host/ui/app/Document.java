package org.whyboard.host.ui.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;

/** The session's record as a document: where it came from, what it is called, what Save writes. */
final class Document {
  private final Session session;
  private final Map<RecordFile, RecordFile> savedSince = new WeakHashMap<>();
  private Origin origin = Origin.NOWHERE;
  private @Nullable Supplier<List<GameRecord>> whole;

  /** The record that is on its way into the session, and its origin. */
  private @Nullable GameRecord expected;

  private Origin expectedOrigin = Origin.NOWHERE;

  /** Changes whenever another document takes this one's place. */
  private int edition;

  Document(Session session) {
    this.session = session;
    session.listen(this::follow);
  }

  void open(GameRecord record, Origin from, int ply) {
    expected = record;
    expectedOrigin = from;
    session.open(record, record.at(ply));
  }

  Origin origin() {
    return origin;
  }

  /** Returns what to tell where a save that begins now has put the document. */
  Consumer<Origin> savePoint() {
    int saving = edition;
    Runnable markSaved = session.savePoint();
    return savedAs -> {
      if (saving == edition) {
        supersede(origin.source(), savedAs.source());
        origin = savedAs;
        markSaved.run();
      }
    };
  }

  /** Returns a file as last saved from here, since a list of its games may hold an older state. */
  RecordFile newest(RecordFile file) {
    return savedSince.getOrDefault(file, file);
  }

  private void supersede(@Nullable RecordFile old, @Nullable RecordFile fresh) {
    if (old != null && fresh != null && Objects.equals(old.path(), fresh.path())) {
      savedSince.replaceAll((first, last) -> last.equals(old) ? fresh : last);
      savedSince.put(old, fresh);
    }
  }

  void saveAsWhole(Supplier<List<GameRecord>> records) {
    whole = records;
  }

  boolean isWhole() {
    return whole != null;
  }

  List<GameRecord> records() {
    Snapshot now = session.snapshot();
    if (whole != null) {
      return whole.get();
    }
    return now == null ? List.of() : List.of(now.record());
  }

  /** Returns the records as they are now, for another thread. */
  List<GameRecord> copies() {
    return records().stream().map(GameRecord::copy).toList();
  }

  String title() {
    Snapshot now = session.snapshot();
    if (now == null) {
      return "Whyboard";
    }
    Path file = origin.file();
    String title = Titles.of(now.record().tags(), isWhole());
    if (title.isEmpty() && file != null) {
      return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.pdn$", "");
    }
    return title.isEmpty() ? Titles.gameName(now.referee()) : title;
  }

  private void follow(Snapshot snapshot) {
    if (snapshot.cause() != Cause.OPENED) {
      return;
    }
    boolean openedHere = snapshot.record().equals(expected);
    // A record that arrived some other way must not be saved over the last one's file.
    if (openedHere || whole == null) {
      origin = openedHere ? expectedOrigin : Origin.NOWHERE;
      whole = null;
      edition++;
    }
    if (openedHere) {
      expected = null;
    }
  }
}
