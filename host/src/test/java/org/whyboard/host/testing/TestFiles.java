package org.whyboard.host.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files in {@code src/test/resources/files}. */
public final class TestFiles {
  private TestFiles() {}

  /** Copies one into a folder. */
  public static Path copy(String name, Path folder) throws IOException {
    byte[] bytes = Files.readAllBytes(Path.of("src/test/resources/files", name));
    return Files.write(folder.resolve(name), bytes);
  }
}
