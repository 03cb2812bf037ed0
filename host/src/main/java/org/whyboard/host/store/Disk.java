package org.whyboard.host.store;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileLock;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToLongFunction;

/**
 * Finds out why the system refused something, and waits while another program holds a file. Java
 * gives no error codes, and the system's words are in its own language, so this looks at the disk.
 */
public final class Disk {
  /** Something done to a file, which can be tried again if it is refused. */
  @FunctionalInterface
  public interface Operation<T> {
    T run() throws IOException;
  }

  /** With their pauses, these take three seconds. */
  static final int TRIES = 31;

  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(100);

  /** A refused write leaves less than its own size free, and file systems keep a little back. */
  private static final long NEXT_TO_NOTHING = 1 << 20;

  private final Platform platform;
  private final ToLongFunction<Path> freeBytes;
  private final Runnable pause;

  Disk(Platform platform, ToLongFunction<Path> freeBytes, Runnable pause) {
    this.platform = platform;
    this.freeBytes = freeBytes;
    this.pause = pause;
  }

  public static Disk current() {
    return new Disk(Platform.current(), Disk::freeBytes, () -> LockSupport.parkNanos(PAUSE));
  }

  /** Deletes a file, if it is there, once no other program holds it. */
  public void delete(Path file) throws IOException {
    whenFree(file, () -> Files.deleteIfExists(file));
  }

  /** On Windows a viewer, a virus scanner or a sync client may hold a file, often for a moment. */
  public <T> T whenFree(Path file, Operation<T> operation) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        return operation.run();
      } catch (IOException e) {
        if (!isHeld(file, e)) {
          throw e;
        } else if (tries == TRIES || Thread.currentThread().isInterrupted()) {
          throw new FileErrors.Held(file, e);
        }
      }
      pause.run();
    }
  }

  /** Windows refuses a held file as it does a read-only one, but then the permissions allow it. */
  private boolean isHeld(Path file, IOException refusal) {
    boolean unexplained =
        refusal instanceof AccessDeniedException
            || refusal instanceof FileNotFoundException
            || refusal.getClass() == FileSystemException.class;
    return unexplained
        && platform.isWindows()
        && Files.isWritable(folderOf(file))
        && (Files.isWritable(file) || Files.notExists(file));
  }

  /** Returns whether a stream ends in a file, and not in a pipe whose reader may simply leave. */
  public boolean stores(OutputStream stream) {
    if (!(stream instanceof FileOutputStream file)) {
      return false;
    }
    try {
      // Windows gives a pipe a position too, but no lock.
      if (platform.isWindows()) {
        FileLock lock = file.getChannel().tryLock();
        if (lock != null) {
          lock.release();
        }
      }
      return file.getChannel().position() >= 0;
    } catch (IOException pipe) {
      return false;
    }
  }

  /** Returns whether a name stands for a device here, so that no file can be given it. */
  boolean reserves(Path file) {
    return platform.isWindows()
        && FileNames.isDevice(String.valueOf(file.getFileName()))
        && !Files.isRegularFile(file);
  }

  /** Says why a write failed. Ask before clearing up, which makes room on a full disk. */
  IOException explain(Path file, IOException failure) {
    Path folder = folderOf(file);
    boolean general =
        failure.getClass() == IOException.class || failure.getClass() == FileSystemException.class;
    if (!general || !Files.isDirectory(folder)) {
      return failure;
    } else if (!Files.isWritable(folder)) {
      return new AccessDeniedException(file.toString(), null, FileErrors.reason(failure));
    }
    return freeBytes.applyAsLong(folder) < NEXT_TO_NOTHING ? new FileErrors.Full(failure) : failure;
  }

  private static Path folderOf(Path file) {
    return file.toAbsolutePath().resolveSibling(".");
  }

  /** Some network drives give no size at all, which does not make them full. */
  private static long freeBytes(Path folder) {
    File drive = folder.toFile();
    return drive.getTotalSpace() == 0 ? Long.MAX_VALUE : drive.getUsableSpace();
  }
}
