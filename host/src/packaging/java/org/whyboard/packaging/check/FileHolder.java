package org.whyboard.packaging.check;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Holds a file open as a viewer on Windows does: others may read it, but not replace it. */
public final class FileHolder {
  private static final int BRIEFLY_MILLIS = 1000;

  private FileHolder() {}

  /**
   * Takes a file that is alone in its folder, and prints "held". With "briefly" it lets go a moment
   * after a save has begun beside it, and otherwise when a file named as its second argument
   * exists.
   */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path file = Path.of(arguments[0]).toAbsolutePath();
    // Unlike Files.newInputStream, this does not share the right to delete.
    try (InputStream held = new FileInputStream(file.toFile())) {
      System.out.println("held " + held.available() + " bytes");
      boolean briefly = arguments[1].equals("briefly");
      while (briefly ? isAlone(file) : !Files.exists(Path.of(arguments[1]))) {
        Thread.sleep(20);
      }
      Thread.sleep(briefly ? BRIEFLY_MILLIS : 0);
    }
  }

  private static boolean isAlone(Path file) throws IOException {
    try (Stream<Path> files = Files.list(file.resolveSibling("."))) {
      return files.count() == 1;
    }
  }
}
