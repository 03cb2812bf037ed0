package org.whyboard.host.record;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.store.Disk;
import org.whyboard.host.store.Encoding;
import org.whyboard.host.store.FileClaim;
import org.whyboard.host.store.FileErrors;

/**
 * Keeps a window's unsaved work on disk, so that it outlives a kill or a power cut. Each running
 * copy claims its own file, and only files that nobody claims count as lost.
 */
public final class Recovery implements AutoCloseable {
  /** Work left by a copy that is no longer running. It stays until it is {@link #discard}ed. */
  public record Lost(UnsavedWork draft, Instant time, Path file) {}

  private final Path folder;
  private final Map<Path, FileClaim> claims = new HashMap<>();
  private final Path own;

  /** Touches nothing on disk yet. */
  public Recovery(DataFolder data) {
    folder = data.recovery();
    own = folder.resolve(UUID.randomUUID() + ".pdn");
  }

  /**
   * Stores the work in place of what was stored before.
   *
   * @throws org.whyboard.rules.InputException if the data folder is read-only or full
   */
  public synchronized void keep(UnsavedWork draft) {
    try {
      Files.createDirectories(folder);
      claim(own);
      AtomicFile.write(own, draft.write().getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw FileErrors.writing(own, e);
    }
  }

  /** Forgets the stored work, once it is saved or the user has let it go. */
  public synchronized void clear() {
    delete(own);
  }

  /** Returns lost work, newest first, and keeps other copies from offering it too. */
  public synchronized List<Lost> lost() {
    List<Lost> lost = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.pdn")) {
      for (Path file : files) {
        if (!file.equals(own)) {
          addIfLost(file, lost);
        }
      }
    } catch (IOException e) {
      // With no folder there is nothing to recover.
    }
    lost.sort(Comparator.comparing(Lost::time).reversed());
    return lost;
  }

  private void addIfLost(Path file, List<Lost> lost) {
    try {
      if (!Files.isWritable(folder) || claim(file)) {
        UnsavedWork draft = UnsavedWork.read(Encoding.decode(Files.readAllBytes(file)));
        lost.add(new Lost(draft, Files.getLastModifiedTime(file).toInstant(), file));
      }
    } catch (IOException e) {
      // Another copy has just taken it, or it is somebody else's. The rest may still be read.
    }
  }

  /** Deletes lost work. If it was restored, {@link #keep} it first. */
  public synchronized void discard(Lost lost) {
    delete(lost.file());
  }

  /** Lets go of all files. Work that was not cleared is offered at the next start. */
  @Override
  public synchronized void close() {
    claims.values().forEach(FileClaim::release);
    claims.clear();
  }

  private boolean claim(Path file) throws IOException {
    if (!claims.containsKey(file)) {
      FileClaim claim = FileClaim.tryOn(file);
      if (claim != null) {
        claims.put(file, claim);
      }
    }
    return claims.containsKey(file);
  }

  private void delete(Path file) {
    try {
      Disk.current().delete(file);
    } catch (IOException e) {
      // It will be offered once more, which loses nothing.
    }
    FileClaim claim = claims.remove(file);
    if (claim != null) {
      claim.release();
    }
  }
}
