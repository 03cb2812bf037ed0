package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.whyboard.host.store.Disk;
import org.whyboard.host.store.FileErrors;
import org.whyboard.host.text.Language;

/** Notices that somebody else has changed a file, and finds room for both versions. */
final class Conflicts {
  private Conflicts() {}

  /** Goes by content: a USB stick's clock is too coarse, and a backup changes dates alone. */
  static boolean hasChanged(Path file, long checksum) {
    try (CheckedInputStream in =
        new CheckedInputStream(
            Disk.current().whenFree(file, () -> Files.newInputStream(file)), new CRC32C())) {
      in.transferTo(OutputStream.nullOutputStream());
      return in.getChecksum().getValue() != checksum;
    } catch (NoSuchFileException e) {
      return false;
    } catch (IOException e) {
      throw FileErrors.reading(file, e);
    }
  }

  static Path freeNameBeside(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    for (int copy = 1; ; copy++) {
      String stem = Language.say(RECORD.text("save.copy-name", name.substring(0, dot), copy));
      Path free = file.resolveSibling(stem + name.substring(dot));
      if (!Files.exists(free)) {
        return free;
      }
    }
  }
}
