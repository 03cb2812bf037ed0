package org.whyboard.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Removes what earlier steps and builds have left. */
final class Folders {
  private Folders() {}

  /** Deletes a folder or a file, if it exists. It never follows a link. */
  static void delete(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      return;
    }
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        if (!Files.isSymbolicLink(path)) {
          // Windows will not delete the read-only files that jpackage writes.
          path.toFile().setWritable(true);
        }
        Files.delete(path);
      }
    }
  }
}
