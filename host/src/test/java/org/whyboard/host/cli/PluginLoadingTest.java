package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
}
