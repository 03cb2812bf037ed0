package org.whyboard.host.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchIOException;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @Test
  void aFullDiskLeavesTheOldFileAndNoLitter(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a.pdn"), "old");
    AtomicFile.Content tooMuch =
        out -> {
          out.write(new byte[100_000]);
          throw new IOException("No space left on device");
        };
    IOException failure = catchIOException(() -> AtomicFile.write(file, tooMuch));
    assertThat(FileErrors.writing(file, failure)).hasMessageContaining("the disk is full");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a.pdn");
  }

  @Test
  void namesOtherCauses(@TempDir Path folder) {
    Path astray = folder.resolve("gone/a.pdn");
    IOException failure = catchIOException(() -> AtomicFile.write(astray, new byte[1]));
    assertThat(FileErrors.writing(astray, failure)).hasMessageContaining("folder is not there");
    assertThat(FileErrors.writing(astray, new AccessDeniedException("a")))
        .hasMessageContaining("read-only");
  }
}
