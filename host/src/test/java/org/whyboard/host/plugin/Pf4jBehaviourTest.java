package org.whyboard.host.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.plugin.install.PluginAdmin;
import org.whyboard.host.testing.ProbeJar;

/** Plugins that follow PF4J's manual, copied into the plugins folder. */
class Pf4jBehaviourTest {
  @TempDir Path folder;
  private Path log;
  private Games games;

  @BeforeEach
  void open() {
    log = folder.resolve("log");
    games = new Games(folder, null, Duration.ofMinutes(1));
  }

  private List<String> gamesOf(String id) {
    games.refresh();
    return games.all().stream()
        .filter(game -> game.pluginId().equals(id))
        .map(InstalledGame::id)
        .toList();
  }

  @Test
  void anExtensionComesAndGoesWithItsOptionalPluginInTheOrderOfItsOrdinal() throws IOException {
    ProbeJar.withAddOn("mine").writeIn(folder);
    assertThat(gamesOf("mine")).containsExactly("mine");

    ProbeJar.withId("opt").writeIn(folder);
    assertThat(gamesOf("mine")).containsExactly("mine", "add-on");

    new PluginAdmin(games).switchOff("opt");
    assertThat(gamesOf("mine")).containsExactly("mine");
  }

  @Test
  void anOptionalPluginThatCannotBeUsedCountsAsAbsent() throws IOException {
    ProbeJar.withAddOn("mine").set("plugin.dependencies", "outwit, opt?@<2.0.0").writeIn(folder);

    for (ProbeJar opt :
        List.of(
            ProbeJar.withId("opt").set("probe.start", "throw"),
            ProbeJar.withId("opt").set("plugin.version", "2.0.0"),
            ProbeJar.withId("opt").set("plugin.dependencies", "outwit@>=9.0.0"),
            ProbeJar.withId("opt").set("plugin.dependencies", "mine"))) {
      opt.writeIn(folder);
      assertThat(gamesOf("mine")).containsExactly("mine");
    }
    assertThat(gamesOf("opt")).containsExactly("opt");
  }

  @Test
  void aClassThatNoPluginHasIsNamed() throws IOException {
    ProbeJar.withAddOn("mine").set("plugin.dependencies", "outwit").writeIn(folder);

    assertThatThrownBy(() -> games.require("mine"))
        .hasMessageContaining("mine.jar needs the class probe.Shared");
  }

  @Test
  void aPluginGetsTheExtensionsOfEverythingThatItBuildsOn() throws IOException {
    ProbeJar.withAddOn("base").writeIn(folder);
    ProbeJar.withId("mine").set("plugin.dependencies", "base").loggingTo(log).writeIn(folder);

    games.require("mine");

    assertThat(log).hasContent("start mine [base, outwit]");
  }

  @Test
  void whatIsWrongWithThePluginClassIsNamed() throws IOException {
    ProbeJar.withId("absent").set("plugin.class", "probe.Nope").writeIn(folder);
    ProbeJar.withId("unfit").set("plugin.class", "probe.Shared").writeIn(folder);
    ProbeJar.withId("faulty").loggingTo(log).set("probe.fail", "constructor").writeIn(folder);

    assertThatThrownBy(() -> games.require("absent"))
        .hasMessage("The class probe.Nope, which plugin.class names, is not in absent.jar.");
    assertThatThrownBy(() -> games.require("unfit"))
        .hasMessageContainingAll("probe.Shared", "extend org.pf4j.Plugin");
    assertThatThrownBy(() -> games.require("faulty"))
        .hasMessageContainingAll("broken constructor", "Recorder.java");
  }

  @Test
  void anIndexReadsAsEditorsSaveIt() throws IOException {
    String index = "\uFEFF# Games\r\n probe.Probe # mine\r\n\r\nprobe.Probe";
    ProbeJar.withId("mine").listing(index).writeIn(folder);

    assertThat(gamesOf("mine")).containsExactly("mine");
  }

  @Test
  void aZipHasTheExtensionsOfItsLibrariesToo() throws IOException {
    ProbeJar all = ProbeJar.withId("all").listing("probe.AddOn");
    ProbeJar.withId("mine")
        .without("probe/AddOn.class")
        .asZip()
        .with("lib/more/add-on.jar", all.bytes())
        .with("__MACOSX/classes/probe/._Probe.class", new byte[4])
        .writeIn(folder);

    assertThat(gamesOf("mine")).containsExactly("mine", "add-on");
  }

  @Test
  void aJarsOwnLibFolderIsOnlyData() throws IOException {
    ProbeJar.withId("mine").with("lib/notes.jar", new byte[4]).writeIn(folder);

    assertThat(gamesOf("mine")).containsExactly("mine");
  }

  @Test
  void pluginsStopOnceAndBeforeTheirBasesEvenIfOneFails() throws IOException {
    ProbeJar.withId("base").loggingTo(log).writeIn(folder);
    ProbeJar heir = ProbeJar.withId("heir").set("plugin.dependencies", "base");
    heir.loggingTo(log).set("probe.fail", "stop").writeIn(folder);
    games.require("heir");

    new PluginAdmin(games).switchOff("base");
    games.stop();

    assertThat(Files.readAllLines(log))
        .containsExactly(
            "start base [outwit]",
            "start heir [base, outwit]",
            "stop heir [base, heir, outwit]",
            "stop base [base, outwit]");
  }

  @Test
  void aPluginIsStoppedIfItsGameCannotBeMade() throws IOException {
    ProbeJar.withId("mine").loggingTo(log).set("probe.start", "throw").writeIn(folder);

    assertThatThrownBy(() -> games.require("mine")).hasMessageContaining("out of order");
    assertThat(Files.readAllLines(log))
        .containsExactly("start mine [outwit]", "stop mine [outwit]");
  }

  @Test
  void aListOfDependenciesMayBeUntidy() throws IOException {
    ProbeJar.withId("mine")
        .set("plugin.dependencies", " outwit,, outwit@>=1.0.0 ,")
        .writeIn(folder);

    assertThat(gamesOf("mine")).containsExactly("mine");
  }
}
