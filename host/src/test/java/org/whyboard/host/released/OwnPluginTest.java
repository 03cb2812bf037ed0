package org.whyboard.host.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.cli.CliRun;
import org.whyboard.host.plugin.CatalogueEntry;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.testing.ProbeJar;

/** An id that release 1.0.0 left free stays with the teacher's plugin that took it. */
class OwnPluginTest {
  private static final Path JAR = ReleasedFiles.ORIGINALS.resolve("tricks/reversi.jar");
  private static final String OWN_RECORD = "[Variant \"reversi\"] i1-c5 i8-e6 *";
  private static final String TOURNAMENT = "[GameType \"50\"] 1. F5 D6";

  @TempDir Path data;

  private Path plugins() throws IOException {
    return Files.createDirectories(data.resolve("plugins"));
  }

  private Games games() {
    return Games.open(DataFolder.of(data));
  }

  private CliRun run(String... arguments) {
    return CliRun.of(data, arguments);
  }

  private CliRun replay(String text) throws IOException {
    return run("replay", Files.writeString(data.resolve("game.pdn"), text).toString());
  }

  @Test
  void itKeepsItsIdAndItsRecords() throws IOException {
    Files.copy(JAR, plugins().resolve("reversi.jar"));

    assertThat(replay(OWN_RECORD).status()).isZero();
    assertThat(run("plugin", "list").out()).contains("your own plugin Reversi has the id");
    assertThat(games().repository().unusedFiles()).isEmpty();
    assertThat(games().catalogue()).extracting(CatalogueEntry::id).doesNotContain("reversi");
    assertThat(games().displaced()).extracting(CatalogueEntry::id).containsExactly("reversi");
  }

  @Test
  void nothingInstallsTheCataloguesOverIt() throws IOException {
    CatalogueEntry offer = games().offer("reversi").orElseThrow();
    Files.copy(JAR, plugins().resolve("reversi.jar"));

    CliRun install = run("plugin", "install", "reversi", "--yes");

    assertThat(install.status()).isEqualTo(2);
    assertThat(install.err()).contains("your own plugin", "plugin remove reversi");
    assertThatThrownBy(() -> games().install(offer)).hasMessageContaining("your own plugin");
    assertThat(ReleasedFiles.list(plugins())).containsExactly(plugins().resolve("reversi.jar"));
    assertThat(replay(OWN_RECORD).status()).isZero();
  }

  @Test
  void aTournamentFileIsToldWhyItCannotOpenUntilThePluginIsRemoved() throws IOException {
    Files.copy(JAR, plugins().resolve("reversi.jar"));

    CliRun refused = replay(TOURNAMENT);
    assertThat(refused.out() + refused.err()).contains("GameType “50”", "your own plugin");
    assertThat(new RecordReader(games()).read(TOURNAMENT).get(0).missingGame()).isNull();

    assertThat(run("plugin", "remove", "reversi").status()).isZero();
    assertThat(run("plugin", "install", "reversi").status()).isZero();
    assertThat(replay(TOURNAMENT).status()).isZero();
  }

  @Test
  void switchedOffOrDamagedItIsStillNotReplaced() throws IOException {
    Path jar = Files.copy(JAR, plugins().resolve("reversi.jar"));
    run("plugin", "off", "reversi");
    assertThatThrownBy(() -> games().require("reversi")).hasMessageContaining("switched off");
    assertThat(games().offer("reversi")).isEmpty();

    Files.write(jar, Arrays.copyOf(Files.readAllBytes(JAR), 300));
    assertThatThrownBy(() -> games().require("reversi")).hasMessageContaining("damaged");
    assertThat(games().offer("reversi")).isEmpty();
    assertThat(run("plugin", "remove", "reversi").status()).isZero();
    assertThat(games().offer("reversi")).isPresent();
  }

  @Test
  void installedAnewItSaysWhatMakesWay() throws IOException {
    run("plugin", "install", "reversi");

    CliRun install = run("plugin", "install", JAR.toString(), "--yes");

    assertThat(install.status()).as(install.err()).isZero();
    assertThat(install.out()).contains("In place of").doesNotContainIgnoringCase("updated");
    assertThat(replay(OWN_RECORD).status()).isZero();
    assertThat(plugins().resolve("reversi.catalogue")).doesNotExist();
  }

  @Test
  void aGameKeepsItsIdInAPluginOfAnotherName() throws IOException {
    Path jar = ProbeJar.withId("club").set("probe.game", "russian").writeIn(data);

    CliRun install = run("plugin", "install", jar.toString(), "--yes");

    assertThat(install.status()).as(install.err()).isZero();
    assertThat(games().require("russian").pluginId()).isEqualTo("club");
    assertThat(replay("[Variant \"russian\"] f4-f1").status()).isZero();
    assertThat(run("plugin", "install", "russian").err()).contains("plugin remove club");
    assertThat(new RecordReader(games()).read("1. c3-d4 f6-e5").get(0).needsGame()).isTrue();
  }

  @Test
  void itKeepsItEvenIfTheCataloguesWasInstalledWhileItWasOff() throws IOException {
    ProbeJar.withId("club").set("probe.game", "russian").writeIn(plugins());
    Files.createFile(plugins().resolve("russian.catalogue"));

    assertThat(games().require("russian").pluginId()).isEqualTo("club");
    assertThat(games().ids()).containsOnlyOnce("russian");
    assertThat(games().broken()).isEmpty();
    assertThat(run("plugin", "list").out()).containsOnlyOnce("your own plugin");
  }

  @Test
  void aVariantThatBuildsOnTheCataloguesGameCannotKeepItsId() throws IOException {
    ProbeJar.withId("club")
        .set("probe.game", "russian")
        .set("plugin.dependencies", "outwit, russian")
        .writeIn(plugins());

    assertThat(games().require("russian").pluginId()).isEqualTo("russian");
    assertThat(games().broken()).hasSize(1);
  }
}
