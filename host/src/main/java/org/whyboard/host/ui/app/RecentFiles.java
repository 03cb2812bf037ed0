package org.whyboard.host.ui.app;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.whyboard.host.store.Preferences;

/** The files that were opened or saved last, newest first. */
final class RecentFiles {
  private static final int MOST = 12;

  private final Preferences preferences;

  RecentFiles(Preferences preferences) {
    this.preferences = preferences;
  }

  List<Path> list() {
    List<Path> files = new ArrayList<>();
    for (String line : preferences.get(Setting.RECENT)) {
      try {
        Path file = Path.of(line);
        if (file.isAbsolute() && file.getFileName() != null) {
          files.add(file);
        }
      } catch (InvalidPathException e) {
        // Portable settings travel between systems, and another's path means nothing here.
      }
    }
    return files;
  }

  void add(Path file) {
    store(Stream.concat(Stream.of(file.toAbsolutePath().normalize()), list().stream()));
  }

  void clear() {
    store(Stream.empty());
  }

  private void store(Stream<Path> files) {
    preferences.set(Setting.RECENT, files.distinct().limit(MOST).map(Path::toString).toList());
  }
}
