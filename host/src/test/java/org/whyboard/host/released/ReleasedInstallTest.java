package org.whyboard.host.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.cli.CliRun;

/** However strict the conformance kit becomes, an honest plugin for 1.0.0 still installs. */
class ReleasedInstallTest {
  @ParameterizedTest
  @CsvSource({"released.jar, released-dash, a1-a2", "tricks/reversi.jar, reversi, i1-c5"})
  void itInstallsAndPlays(String file, String game, String move, @TempDir Path data) {
    String jar = ReleasedFiles.ORIGINALS.resolve(file).toString();

    CliRun install = CliRun.of(data, "plugin", "install", jar, "--yes");

    assertThat(install.status()).as(install.err()).isZero();
    assertThat(CliRun.of(data, "moves", game).lines()).contains(move);
  }
}
