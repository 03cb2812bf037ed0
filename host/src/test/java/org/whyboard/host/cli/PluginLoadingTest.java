package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.testing.ProbeJar;

/** Installing, updating and running plugins of every kind from the command line. */
class PluginLoadingTest {
  @TempDir Path data;
  @TempDir Path downloads;

  private CliRun run(String... arguments) {
    return CliRun.of(data, arguments);
  }

  private Path folder() {
    return data.resolve("plugins");
  }

  private CliRun install(ProbeJar plugin) throws IOException {
    return run("plugin", "install", plugin.writeIn(downloads).toString(), "--yes");
  }

  @Test
  void aPluginInstallsOnAPreReleaseOfItsBase() throws IOException {
    ProbeJar base = ProbeJar.withId("base").set("plugin.version", "1.0.0-SNAPSHOT");
    ProbeJar heir = ProbeJar.withId("heir").set("plugin.dependencies", "base@1.0.0-SNAPSHOT");

    assertThat(install(base).out()).contains("Installed Probe base (base 1.0.0-SNAPSHOT).");
    assertThat(install(heir).out()).contains("Installed Probe heir");
    assertThat(run("moves", "heir").lines()).contains("f4-f1");
  }

  @Test
  void aMistypedPluginClassIsNamed() throws IOException {
    CliRun run = install(ProbeJar.withId("mine").set("plugin.class", "probe.Nope"));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err().strip())
        .isEqualTo("The class probe.Nope, which plugin.class names, is not in mine.jar.");
  }

  @Test
  void anExtensionWaitsForItsOptionalPlugin() throws IOException {
    assertThat(install(ProbeJar.withAddOn("mine")).out())
        .contains("probe.AddOn in mine.jar is left out", "missing: opt", "Installed");
    assertThat(run("games").out()).contains("mine").doesNotContain("add-on");

    ProbeJar.withId("opt").writeIn(folder());

    assertThat(run("moves", "add-on").lines()).contains("f4-f1");
  }

  @Test
  void theCheckDoesWithoutAnOptionalPluginThatFails() throws IOException {
    ProbeJar.withId("opt").set("probe.start", "throw").writeIn(folder());

    assertThat(install(ProbeJar.withAddOn("mine")).out()).contains("left out", "Installed");
  }

  @Test
  void aZipReplacesAJarAndIsRemovedWithoutTrace() throws IOException {
    ProbeJar.withId("mine").writeIn(folder());

    assertThat(install(ProbeJar.withId("mine").asZip()).out()).contains("Updated Probe mine");
    assertThat(folder().toFile().list()).containsExactlyInAnyOrder("mine.zip", "mine.source");
    assertThat(run("explain", "mine", "f4-f1").out()).contains("It stops on f1");

    assertThat(run("plugin", "remove", "mine").status()).isZero();
    assertThat(folder()).isEmptyDirectory();
  }

  @Test
  void aVariantCanBeBuiltOnAZipThatWasCopiedIn() throws IOException {
    ProbeJar.withId("mine").asZip().writeIn(folder());
    String project = downloads.resolve("heir").toString();

    run("plugin", "new", project, "--from", "mine");
    CliRun build = run("plugin", "build", project, "-o", folder().resolve("heir.jar").toString());

    assertThat(build.err()).isEmpty();
    assertThat(run("moves", "heir").lines()).contains("f4-f1").doesNotContain("a9-a4");
  }

  @Test
  void everyCommandStopsThePluginsThatItStarted() throws IOException {
    Path log = downloads.resolve("log");
    Path jar = ProbeJar.withId("mine").loggingTo(log).writeIn(folder());
    String[][] calls = {
      {"moves", "mine"}, {"explain", "mine", "nonsense"}, {"plugin", "check", jar.toString()}
    };

    for (String[] call : calls) {
      Files.deleteIfExists(log);
      run(call);
      assertThat(Files.readAllLines(log))
          .containsExactly("start mine [outwit]", "stop mine [mine, outwit]");
    }
  }

  private void copyIn(String... versions) throws IOException {
    for (String version : versions) {
      ProbeJar.withId("mine")
          .set("plugin.version", version)
          .writeAs(folder().resolve("mine-" + version + ".jar"));
    }
  }

  @Test
  void theNewestCopyInTheFolderLoadsAndRemovingLeavesNone() throws IOException {
    copyIn("1.2.0", "1.9.0");
    assertThat(run("games").out()).contains("plugin mine 1.9.0");
    assertThat(run("plugin", "list").out())
        .contains("mine-1.2.0.jar is not used", "newer version 1.9.0");

    copyIn("1.10.0");
    assertThat(run("games").out()).contains("plugin mine 1.10.0");

    run("plugin", "remove", "mine");
    assertThat(folder()).isEmptyDirectory();
  }

  @Test
  void aLowerVersionIsCalledOlderAndIsThenTheOneThatLoads() throws IOException {
    copyIn("1.2.0", "1.9.0");

    assertThat(install(ProbeJar.withId("mine").set("plugin.version", "1.1.0")).out())
        .containsSubsequence(
            "Also deletes  mine-1.2.0.jar",
            "Version 1.1.0 is older than the installed version 1.9.0.",
            "no sandbox",
            "with an older version")
        .doesNotContain("Updated");
    assertThat(run("games").out()).contains("plugin mine 1.1.0");
  }

  @ParameterizedTest
  @CsvSource({"mine.jar, 900, mine", "mine-1.0.0.zip, 0, mine", "mine_2.jar, 4, MINE_2.jar"})
  void aTruncatedPluginIsDamagedAndCanBeRemoved(String file, int length, String name)
      throws IOException {
    ProbeJar.withId("heir").set("plugin.dependencies", "mine").writeIn(folder());
    Files.write(folder().resolve(file), Arrays.copyOf(ProbeJar.withId("mine").bytes(), length));
    Files.createFile(folder().resolve("mine.source"));

    for (String call :
        List.of("moves mine", "moves heir", "plugin on mine", "plugin install mine")) {
      assertThat(run(call.split(" ")).err())
          .as(call)
          .hasLineCount(1)
          .contains(file, "damaged", "plugin remove mine");
    }
    assertThat(run("plugin", "remove", name).status()).isZero();
    assertThat(folder().toFile().list()).containsExactly("heir.jar");
  }

  @Test
  void installingAgainMendsADamagedPlugin() throws IOException {
    Files.writeString(ProbeJar.withId("mine").writeIn(folder()), "PK\3\4");

    assertThat(install(ProbeJar.withId("mine")).status()).isZero();
    assertThat(folder().toFile().list()).containsExactlyInAnyOrder("mine.jar", "mine.source");
  }

  @Test
  void gamesNamesThePluginsThatFailAndListsTheRest() throws IOException {
    ProbeJar.withId("faulty").set("probe.rules", "throw").writeIn(folder());
    ProbeJar.withId("good").writeIn(folder());
    Files.writeString(folder().resolve("half.jar"), "PK\3\4");

    for (CliRun run : List.of(run("games"), run("games", "--json"))) {
      assertThat(run.status()).isZero();
      assertThat(run.out()).contains("outwit", "game44", "good").doesNotContain("faulty");
      assertThat(run.err())
          .hasLineCount(2)
          .contains("“faulty”", "out of order", "half.jar is damaged");
    }
    assertThat(run("moves", "faulty").err()).contains("“faulty”", "out of order");
  }

  @Test
  void anUpdateThatBreaksAVariantWarnsOfIt() throws IOException {
    ProbeJar.withId("opt").writeIn(folder());
    ProbeJar.withAddOn("heir").set("plugin.dependencies", "opt").writeIn(folder());

    CliRun run = install(ProbeJar.withId("opt").without("probe/Shared.class"));

    assertThat(run.err())
        .hasLineCount(1)
        .contains("Warning: Probe heir", "needs the class probe.Shared");
    assertThat(run.out()).contains("Updated");
  }
}
