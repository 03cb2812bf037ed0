package org.whyboard.host.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchIOException;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFileTest {
  @Test
  void aChainOfLinksStays(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("a"), "old");
    Files.createSymbolicLink(folder.resolve("in/b"), Path.of("a"));
    Path link = Files.createSymbolicLink(folder.resolve("c"), Path.of("in/b"));
    AtomicFile.write(link, new byte[] {'x'});
    assertThat(file).hasContent("x");
    assertThat(link).isSymbolicLink();
    assertThat(folder.resolve("in/b")).isSymbolicLink();
  }

  @Test
  void aClaimHoldsByWhateverPath(@TempDir Path folder) throws IOException {
    Path real = Files.createDirectory(folder.resolve("real"));
    Path alias = Files.createSymbolicLink(folder.resolve("alias"), real);
    FileClaim claim = Objects.requireNonNull(FileClaim.tryOn(real.resolve("a")));
    assertThat(FileClaim.tryOn(alias.resolve("a"))).isNull();
    claim.release();
    Objects.requireNonNull(FileClaim.tryOn(alias.resolve("a"))).release();
    assertThat(real).isEmptyDirectory();
  }

  @Test
  void namesOtherCauses(@TempDir Path folder) {
    Path astray = folder.resolve("gone/a.pdn");
    IOException failure = catchIOException(() -> AtomicFile.write(astray, new byte[1]));
    assertThat(FileErrors.writing(astray, failure)).hasMessageContaining("folder is not there");
    assertThat(FileErrors.writing(astray, new AccessDeniedException("a")))
        .hasMessageContaining("read-only");
  }

  @Test
  void clearsUpAfterAKillButNotAfterASaveThatGoesOn(@TempDir Path folder) throws IOException {
    Files.createFile(folder.resolve(".whyboard-1f.tmp"));
    Files.createFile(folder.resolve(".whyboard-2e.tmp"));
    Files.createFile(folder.resolve(".whyboard-2e.tmp.lock"));
    Files.createFile(folder.resolve(".whyboard-notes.tmp"));
    AtomicFile.write(
        folder.resolve("a.pdn"), out -> AtomicFile.write(folder.resolve("b.pdn"), new byte[1]));
    assertThat(folder.toFile().list()).containsOnly("a.pdn", "b.pdn", ".whyboard-notes.tmp");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3, 200_000})
  void aHardLinkStaysOneWhereTheSystemCountsThem(int size, @TempDir Path folder)
      throws IOException {
    Path file = Files.writeString(folder.resolve("a.pdn"), "old content");
    Path link = Files.createLink(folder.resolve("b.pdn"), file);
    byte[] bytes = new byte[size];
    new Random(1).nextBytes(bytes);
    AtomicFile.write(file, bytes);
    assertThat(file).hasBinaryContent(bytes);
    assertThat(Files.isSameFile(file, link)).isEqualTo(isUnix(folder));
    assertThat(folder.toFile().list()).containsOnly("a.pdn", "b.pdn");
  }

  @Test
  void theOwnerStays(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a.pdn"), "old");
    if (isUnix(folder) && Files.getAttribute(file, "unix:uid").equals(0)) {
      Files.setAttribute(file, "unix:uid", 4321); // Only root can give it to somebody else.
    }
    UserPrincipal owner = Files.getOwner(file);
    AtomicFile.write(file, new byte[1]);
    assertThat(Files.getOwner(file)).isEqualTo(owner);
  }

  private static boolean isUnix(Path folder) {
    return folder.getFileSystem().supportedFileAttributeViews().contains("unix");
  }
}
