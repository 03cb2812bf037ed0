package org.whyboard.host.ui.editor;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.store.Disk;
import org.whyboard.host.store.FileErrors;
import org.whyboard.host.store.FileNames;
import org.whyboard.rules.InputException;

/** Named set-ups: records with no moves, one a file, in the data folder's {@code setups/GAME}. */
final class SavedSetups {
  private static final String NAME_TAG = "Event";

  record Setup(String name, Path file) {}

  private final Path root;

  SavedSetups(DataFolder data) {
    root = data.root().resolve("setups");
  }

  private Path folderOf(String gameId) {
    return root.resolve(FileNames.fromId(gameId));
  }

  List<Setup> list(String gameId) {
    Path folder = folderOf(gameId);
    List<Setup> setups = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.pdn")) {
        files.forEach(file -> setups.add(new Setup(nameOf(file), file)));
      } catch (IOException e) {
        throw FileErrors.reading(folder, e);
      }
    }
    setups.sort(Comparator.comparing(Setup::name, String.CASE_INSENSITIVE_ORDER));
    return setups;
  }

  /** A damaged file is still listed, so that choosing it says what is wrong with it. */
  private static String nameOf(Path file) {
    String fileName = String.valueOf(file.getFileName());
    try {
      RecordFile records = RecordFile.open(file);
      return records.size() == 0 ? fileName : records.tags(0).getOrDefault(NAME_TAG, fileName);
    } catch (InputException e) {
      return fileName;
    }
  }

  /** Saves a set-up, in place of any with the same name. */
  void save(String name, GameRecord setup) {
    String gameId = setup.referee().gameId();
    Path file =
        list(gameId).stream()
            .filter(known -> known.name.equalsIgnoreCase(name))
            .map(Setup::file)
            .findFirst()
            .orElseGet(() -> unusedFile(folderOf(gameId), name));
    setup.setTag(NAME_TAG, name);
    try {
      Files.createDirectories(folderOf(gameId));
      AtomicFile.write(file, RecordWriter.write(setup).getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw FileErrors.writing(file, e);
    }
  }

  void delete(Setup setup) {
    try {
      Disk.current().delete(setup.file);
    } catch (IOException e) {
      throw FileErrors.deleting(setup.file, e);
    }
  }

  /** Any name at all is kept in the tag; the file's name is one that every system accepts. */
  private static Path unusedFile(Path folder, String name) {
    String stem = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    for (int number = 1; ; number++) {
      Path file =
          folder.resolve(number + "-" + stem.substring(0, Math.min(40, stem.length())) + ".pdn");
      if (!Files.exists(file)) {
        return file;
      }
    }
  }
}
