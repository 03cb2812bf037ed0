package org.whyboard.host.store;

import static org.whyboard.host.text.Messages.STORE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Writes a file so that a crash or a full disk leaves either the old content or the new. */
public final class AtomicFile {
  /** What to write. It need not close the stream. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  public static void write(Path file, byte[] bytes) throws IOException {
    write(file, out -> out.write(bytes));
  }

  /** Replaces a file in a folder that exists. {@link FileErrors} puts a failure into words. */
  public static void write(Path file, Content content) throws IOException {
    write(file, content, Disk.current());
  }

  static void write(Path file, Content content, Disk disk) throws IOException {
    if (disk.reserves(file)) {
      throw STORE.error("name.device", String.valueOf(file.getFileName()));
    }
    boolean exists = Files.exists(file);
    Path target = exists ? behindLinks(file) : file.toAbsolutePath();
    if (exists && !Files.isRegularFile(target)) {
      throw new FileSystemException(file.toString(), null, "Not a regular file");
    }
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(file.toString());
    }
    clearUpBeside(target);
    try (TemporaryFile draft = TemporaryFile.beside(target, disk)) {
      boolean inPlace = exists && (!draft.takeAttributesOf(target) || hasOtherNames(target));
      draft.fill(content);
      if (inPlace) {
        draft.copyInto(target);
      } else {
        draft.renameTo(target);
      }
    }
    forceFolder(target);
  }

  /** Deletes what killed programs left of their saves in a file's folder. */
  public static void clearUpBeside(Path file) {
    TemporaryFile.deleteAbandoned(file.resolveSibling("."));
  }

  /** For a real path Windows lists every folder above, which a school's share does not allow. */
  private static Path behindLinks(Path file) throws IOException {
    Path target = file.toAbsolutePath();
    while (Files.isSymbolicLink(target)) {
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  /** A rename would leave the old content under the file's hard links. */
  private static boolean hasOtherNames(Path file) throws IOException {
    try {
      return Files.getAttribute(file, "unix:nlink") instanceof Integer names && names > 1;
    } catch (UnsupportedOperationException windowsDoesNotTell) {
      return false;
    }
  }

  /** Makes the rename itself survive a power cut. */
  private static void forceFolder(Path file) {
    try (FileChannel folder = FileChannel.open(file.resolveSibling("."), StandardOpenOption.READ)) {
      folder.force(true);
    } catch (IOException e) {
      // Windows cannot open a folder, and journals the rename anyway.
    }
  }
}
