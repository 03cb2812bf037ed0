package org.whyboard.host.ui.app;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.Preferences;

/** The files and the library's lessons that were opened or saved last, newest first. */
final class RecentWork {
  /** Of each kind, so that a term's lessons push out no file. */
  private static final int MOST = 12;

  /** Starts a lesson's line. That is no absolute path, so release 1.0.0 passes over it. */
  private static final String LESSON = "library:";

  /**
   * A file, or else a lesson.
   *
   * @param lesson the id of a library item, or nothing
   */
  record Entry(@Nullable Path file, String lesson) {
    private String line() {
      return file == null ? LESSON + lesson : file.toString();
    }
  }

  private final Preferences preferences;

  RecentWork(Preferences preferences) {
    this.preferences = preferences;
  }

  List<Entry> all() {
    List<Entry> entries = new ArrayList<>();
    for (String line : preferences.get(Setting.RECENT)) {
      if (line.startsWith(LESSON)) {
        entries.add(new Entry(null, line.substring(LESSON.length())));
        continue;
      }
      try {
        Path file = Path.of(line);
        if (file.isAbsolute() && file.getFileName() != null) {
          entries.add(new Entry(file, ""));
        }
      } catch (InvalidPathException e) {
        // Portable settings travel between systems, and another's path means nothing here.
      }
    }
    return entries;
  }

  List<Path> files() {
    return all().stream().flatMap(entry -> Stream.ofNullable(entry.file())).toList();
  }

  void add(Path file) {
    add(new Entry(file.toAbsolutePath().normalize(), ""));
  }

  void addLesson(String id) {
    add(new Entry(null, id));
  }

  void clear() {
    preferences.set(Setting.RECENT, List.of());
  }

  private void add(Entry newest) {
    List<Entry> entries = all();
    entries.remove(newest);
    entries.add(0, newest);
    entries.removeAll(
        entries.stream()
            .filter(entry -> (entry.file() == null) == (newest.file() == null))
            .skip(MOST)
            .toList());
    preferences.set(Setting.RECENT, entries.stream().distinct().map(Entry::line).toList());
  }
}
