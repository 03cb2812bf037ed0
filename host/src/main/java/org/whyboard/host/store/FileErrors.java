package org.whyboard.host.store;

import static org.whyboard.host.text.Messages.STORE;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.whyboard.rules.InputException;

/** Says why a file could not be read or written, in words that suggest what to do. */
public final class FileErrors {
  /** A file that was being overwritten is damaged, and its new content is whole in another. */
  static final class HalfWritten extends IOException {
    private final String spare;

    HalfWritten(Path spare, IOException cause) {
      super(reason(cause), cause);
      this.spare = spare.toString();
    }
  }

  /** Another program kept a file open for longer than it was worth waiting. */
  public static final class Held extends IOException {
    private final String file;

    Held(Path file, IOException cause) {
      super(reason(cause), cause);
      this.file = file.toString();
    }

    public String file() {
      return file;
    }
  }

  /** The disk had no room left. */
  static final class Full extends IOException {
    Full(IOException cause) {
      super(reason(cause), cause);
    }
  }

  private FileErrors() {}

  public static InputException reading(Path file, IOException cause) {
    String key = "read.failed";
    if (Files.isDirectory(file)) {
      key = "folder";
    } else if (cause instanceof NoSuchFileException) {
      key = "read.missing";
    } else if (cause instanceof AccessDeniedException) {
      key = "read.denied";
    } else if (cause instanceof Held) {
      key = "read.held";
    }
    return error(key, file, cause);
  }

  public static InputException writing(Path file, IOException cause) {
    if (cause instanceof HalfWritten half) {
      return STORE.error("write.half", file, reason(cause), half.spare);
    }
    IOException why = Disk.current().explain(file, cause);
    String key = "write.failed";
    if (why instanceof Held) {
      key = "write.held";
    } else if (Files.isDirectory(file)) {
      key = "folder";
    } else if (why instanceof NoSuchFileException) {
      key = "write.no-folder";
    } else if (why instanceof AccessDeniedException) {
      key = "write.denied";
    } else if (why instanceof Full) {
      key = "write.full";
    }
    return error(key, file, cause);
  }

  public static InputException deleting(Path file, IOException cause) {
    String key = "delete.failed";
    if (cause instanceof Held) {
      key = "delete.held";
    } else if (Disk.current().explain(file, cause) instanceof AccessDeniedException) {
      key = "delete.denied";
    }
    return error(key, file, cause);
  }

  public static InputException notAFile(Path folder) {
    return STORE.error("folder", folder);
  }

  private static InputException error(String key, Path file, IOException cause) {
    InputException error = STORE.error(key, file, reason(cause));
    error.initCause(cause);
    return error;
  }

  /** Returns the system's own words, without the file's name. */
  public static String reason(IOException cause) {
    String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    return reason == null ? cause.getClass().getSimpleName() : reason;
  }
}
