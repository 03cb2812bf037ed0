package org.whyboard.host.plugin.install;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.LocalPluginRepository;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.Disk;
import org.whyboard.host.store.FileNames;

/** The JAR that each plugin was installed from, kept in {@code ID.source} for reloading. */
public final class InstallSources {
  private final @Nullable Path folder;

  public InstallSources(LocalPluginRepository repository) {
    this.folder = repository.ownFolder();
  }

  public @Nullable Path of(String id) {
    try {
      return folder == null ? null : Path.of(Files.readString(note(folder, id)).strip());
    } catch (IOException | InvalidPathException unknown) {
      return null;
    }
  }

  void remember(String id, @Nullable Path source) {
    try {
      if (folder != null && source != null) {
        AtomicFile.write(note(folder, id), source.toString().getBytes(StandardCharsets.UTF_8));
      } else if (folder != null) {
        Disk.current().delete(note(folder, id));
      }
    } catch (IOException e) {
      // The plugin itself is safe, and can still be updated by choosing its file.
    }
  }

  private static Path note(Path folder, String id) {
    return folder.resolve(FileNames.fromId(id) + ".source");
  }
}
