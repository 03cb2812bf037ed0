package org.whyboard.host.plugin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.Disk;
import org.whyboard.host.store.FileNames;

/**
 * A yes or no for each plugin, kept as an empty file such as {@code ID.off}. A file each means that
 * two copies of the program never overwrite one another's choices.
 */
final class MarkerFiles {
  private final @Nullable Path folder;
  private final String suffix;
  private final Map<String, Boolean> unsaved = new ConcurrentHashMap<>();

  /** With no folder, marks are kept in memory. */
  MarkerFiles(@Nullable Path folder, String suffix) {
    this.folder = folder;
    this.suffix = suffix;
  }

  boolean has(String id) {
    Boolean remembered = unsaved.get(id);
    return remembered != null ? remembered : folder != null && Files.exists(fileOf(id, folder));
  }

  /** Returns false if the choice could not be saved. It then holds until the program ends. */
  boolean set(String id, boolean marked) {
    if (folder != null) {
      Path file = fileOf(id, folder);
      try {
        if (marked && !Files.exists(file)) {
          Files.createDirectories(folder);
          Files.write(file, new byte[0]);
        } else if (!marked && Files.exists(file)) {
          Disk.current().delete(file);
        }
        unsaved.remove(id);
        return true;
      } catch (IOException readOnly) {
        // A lesson must be able to go on in a read-only home folder.
      }
    }
    unsaved.put(id, marked);
    return false;
  }

  private Path fileOf(String id, Path in) {
    return in.resolve(FileNames.fromId(id).concat(suffix));
  }
}
