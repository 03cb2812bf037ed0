package org.whyboard.host.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The small records in the test resources' folder "lessons". */
public final class LessonFiles {
  private LessonFiles() {}

  public static Path path(String name) {
    return Path.of("src/test/resources/lessons", name + ".pdn").toAbsolutePath();
  }

  public static String text(String name) {
    try {
      return Files.readString(path(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
