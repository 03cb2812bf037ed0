package org.whyboard.host.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Says that a file belongs to a living process. The operating system ends the claim however the
 * process dies. The lock is on a second file, since an atomic save replaces the first.
 */
public final class FileClaim {
  /** Merely opening and closing a file would drop this process's own lock on it. */
  private static final Set<Object> HELD = ConcurrentHashMap.newKeySet();

  private final Path lock;
  private final Object identity;
  private final FileChannel channel;

  private FileClaim(Path lock, Object identity, FileChannel channel) {
    this.identity = identity;
    this.lock = lock;
    this.channel = channel;
  }

  /** Claims a file in a folder that exists, or returns null if somebody has. */
  public static @Nullable FileClaim tryOn(Path file) throws IOException {
    Path lock = file.toAbsolutePath().resolveSibling(file.getFileName() + ".lock");
    Object identity = identity(lock);
    if (!HELD.add(identity)) {
      return null;
    }
    FileClaim claim = null;
    try {
      FileChannel channel =
          FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (isFree(channel)) {
        claim = new FileClaim(lock, identity, channel);
      } else {
        channel.close();
      }
      return claim;
    } finally {
      if (claim == null) {
        HELD.remove(identity);
      }
    }
  }

  /** Is the same by whatever path a file is reached, yet lists none of the folders above it. */
  private static Object identity(Path file) throws IOException {
    Path folder = file.resolveSibling(".");
    Object key = Files.readAttributes(folder, BasicFileAttributes.class).fileKey();
    return key == null ? file.normalize() : List.of(key, String.valueOf(file.getFileName()));
  }

  private static boolean isFree(FileChannel channel) {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException oursByAnotherPath) {
      return false;
    } catch (IOException noLocksOnThisDrive) {
      return true;
    }
  }

  public void release() {
    try (channel) {
      Files.deleteIfExists(lock);
    } catch (IOException e) {
      // A lock file that nobody holds claims nothing.
    }
    HELD.remove(identity);
  }
}
