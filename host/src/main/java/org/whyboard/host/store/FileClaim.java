package org.whyboard.host.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Says that a file belongs to a living process. The operating system ends the claim however the
 * process dies. The lock is on a second file, since an atomic save replaces the first.
 */
public final class FileClaim {
  /** Merely opening and closing a file would drop this process's own lock on it. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path lock;
  private final FileChannel channel;

  private FileClaim(Path lock, FileChannel channel) {
    this.lock = lock;
    this.channel = channel;
  }

  /** Claims a file in a folder that exists, or returns null if somebody has. */
  public static @Nullable FileClaim tryOn(Path file) throws IOException {
    Path lock = folderOf(file).resolve(file.getFileName() + ".lock");
    if (!HELD.add(lock)) {
      return null;
    }
    FileClaim claim = null;
    try {
      FileChannel channel =
          FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (isFree(channel)) {
        claim = new FileClaim(lock, channel);
      } else {
        channel.close();
      }
      return claim;
    } finally {
      if (claim == null) {
        HELD.remove(lock);
      }
    }
  }

  private static Path folderOf(Path file) {
    Path folder = file.toAbsolutePath().resolveSibling(".");
    try {
      return folder.toRealPath();
    } catch (IOException e) {
      // On a share, Windows may not be allowed to list the folders above.
      return folder.normalize();
    }
  }

  private static boolean isFree(FileChannel channel) {
    try {
      return channel.tryLock() != null;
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
    HELD.remove(lock);
  }
}
