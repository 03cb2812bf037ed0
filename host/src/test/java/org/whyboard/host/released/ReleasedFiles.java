package org.whyboard.host.released;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.whyboard.host.cli.CliRun;

/** A working copy of the files that release 1.0.0 made. */
record ReleasedFiles(Path folder) {
  static final Path ORIGINALS =
      Path.of(
          URI.create(
              requireNonNull(ReleasedFiles.class.getResource("/released/1.0.0")).toString()));

  static ReleasedFiles copyTo(Path folder) throws IOException {
    String path = folder.toString().replace(File.separatorChar, '/');
    try (Stream<Path> files = Files.walk(ORIGINALS)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(ORIGINALS.relativize(file));
        Files.createDirectories(copy.getParent());
        if (file.toString().endsWith(".jar")) {
          Files.copy(file, copy);
        } else {
          Files.writeString(copy, Files.readString(file).replace("@FOLDER@", path));
        }
      }
    }
    return new ReleasedFiles(folder);
  }

  static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  Path data() {
    return folder.resolve("data");
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  /** Runs a command on the data folder. The names of records are relative to the copy. */
  CliRun run(String... arguments) {
    return CliRun.of(
        data(),
        Stream.of(arguments)
            .map(word -> word.matches(".*\\.(pdn|svg|pdf)") ? file(word).toString() : word)
            .toArray(String[]::new));
  }
}
