package org.whyboard.host.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchIOException;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.testing.Platforms;

class DiskTest {
  @TempDir Path folder;
  private final AtomicInteger pauses = new AtomicInteger();

  /** What Java throws on Windows for a rename, a deletion and an overwrite of a held file. */
  static Stream<IOException> refusals() {
    return Stream.of(
        new AccessDeniedException("a.pdn"),
        new FileSystemException("a.pdn", null, "Der Prozess kann nicht auf die Datei zugreifen"),
        new FileNotFoundException("a.pdn (Le processus ne peut pas accéder au fichier)"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void aFileHeldForGoodIsNamedAsThat(IOException refusal) throws IOException {
    Path file = Files.createFile(folder.resolve("a.pdn"));
    IOException failure = refused(Platforms.WINDOWS, file, refusal);
    assertThat(pauses).hasValue(Disk.TRIES - 1);
    assertThat(
            Stream.of(
                FileErrors.writing(file, failure),
                FileErrors.reading(file, failure),
                FileErrors.deleting(file, failure)))
        .allSatisfy(error -> assertThat(error).hasMessageContaining("another program has it open"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void otherRefusalsAreNotWaitedFor(IOException refusal) {
    assertThat(refused(Platforms.LINUX, folder.resolve("a.pdn"), refusal)).isSameAs(refusal);
    assertThat(refused(Platforms.WINDOWS, folder.resolve("gone/a.pdn"), refusal)).isSameAs(refusal);
    assertThat(pauses).hasValue(0);
  }

  /** A folder in the file's place is what makes every system refuse a rename. */
  @Test
  void aSaveWaitsUntilItsRenameIsAllowed() throws IOException {
    Path file = folder.resolve("a.pdn");
    Runnable letGoSoon =
        () -> {
          if (pauses.incrementAndGet() == 3) {
            assertThat(file.toFile().delete()).isTrue();
          }
        };
    AtomicFile.Content content =
        out -> {
          out.write('x');
          Files.createDirectory(file);
        };
    AtomicFile.write(file, content, new Disk(Platforms.WINDOWS, any -> Long.MAX_VALUE, letGoSoon));
    assertThat(file).hasContent("x");
    assertThat(pauses).hasValue(3);
    assertThat(folder.toFile().list()).containsExactly("a.pdn");
  }

  @Test
  void aFullDiskIsKnownInAnyLanguageAndLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("a.pdn"), "old");
    Disk small = new Disk(Platforms.WINDOWS, any -> 3_000_000 - used(), pauses::incrementAndGet);
    AtomicFile.Content tooMuch =
        out -> {
          out.write(new byte[2_990_000]);
          throw new IOException("Auf dem Datenträger ist nicht genug Speicherplatz");
        };
    IOException failure = catchIOException(() -> AtomicFile.write(file, tooMuch, small));
    assertThat(FileErrors.writing(file, failure)).hasMessageContaining("the disk is full");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a.pdn");
  }

  @Test
  void theSystemsWordsDecideNothing() {
    IOException other = new IOException("The namespace is read-only");
    assertThat(FileErrors.writing(folder.resolve("a.pdn"), other))
        .hasMessageEndingWith("has changed: The namespace is read-only");
  }

  @Test
  void nothingIsSavedUnderADevicesNameOnWindows() {
    Path file = folder.resolve("Con.pdn");
    assertThatThrownBy(() -> AtomicFile.write(file, out -> out.write(1), disk(Platforms.WINDOWS)))
        .hasMessageContaining("Windows keeps it for a device");
    assertThat(folder).isEmptyDirectory();
    assertThat(disk(Platforms.LINUX).reserves(file)).isFalse();
  }

  private long used() {
    return Stream.of(folder.toFile().listFiles()).mapToLong(File::length).sum();
  }

  private Disk disk(Platform platform) {
    return new Disk(platform, any -> Long.MAX_VALUE, pauses::incrementAndGet);
  }

  private IOException refused(Platform platform, Path file, IOException refusal) {
    Disk.Operation<Void> refuse =
        () -> {
          throw refusal;
        };
    return catchIOException(() -> disk(platform).whenFree(file, refuse));
  }
}
