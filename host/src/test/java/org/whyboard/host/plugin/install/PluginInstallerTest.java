package org.whyboard.host.plugin.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.testing.ProbeJar;

class PluginInstallerTest {
  private static final PluginChecker PATIENT = new PluginChecker(Duration.ofMinutes(2), 128);

  @TempDir Path root;
  private Path folder;
  private Games games;
  private PluginInstaller installer;

  @BeforeEach
  void open() {
    folder = root.resolve("plugins");
    games = new Games(folder, null, Duration.ofMinutes(1));
    installer = new PluginInstaller(games, PATIENT);
  }

  private CheckResult install(InstallProposal proposal) throws InterruptedException {
    return installer.install(proposal, installer.check(proposal));
  }

  @Test
  void installsWhatWasShownWithItsBasesAndRemovesItWithoutTrace() throws Exception {
    Path trace = root.resolve("trace");
    Path file =
        ProbeJar.withId("mine")
            .set("plugin.dependencies", "outwit-leap")
            .set("probe.trace", trace.toString())
            .set("probe.start", "chatter")
            .writeIn(root);
    byte[] shown = Files.readAllBytes(file);

    InstallProposal proposal = installer.propose(file);
    assertThat(trace).doesNotExist();
    assertThat(proposal.bases())
        .extracting(InstalledPlugin::id)
        .containsExactly("outwit", "outwit-leap");
    assertThat(proposal.fromCatalogue())
        .extracting(InstalledPlugin::id)
        .containsExactly("outwit-leap");

    Files.writeString(file, "swapped after the question");
    assertThat(install(proposal).failures()).isEmpty();
    assertThat(trace).exists();
    assertThat(folder.resolve("mine.jar")).hasBinaryContent(shown);
    assertThat(new InstallSources(games.repository()).of("mine")).isEqualTo(file);

    PluginAdmin admin = new PluginAdmin(games);
    assertThatThrownBy(() -> admin.remove("outwit-leap")).hasMessageContaining("needed by mine");
    admin.switchOff("mine");
    admin.remove("mine");
    admin.remove("outwit-leap");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anUpdateReplacesTheOldFileWhateverItsNameAndSwitchesItOn() throws Exception {
    Files.move(ProbeJar.withId("mine").writeIn(folder), folder.resolve("Mine (copy).jar"));
    new PluginAdmin(games).switchOff("mine");

    InstallProposal proposal =
        installer.propose(ProbeJar.withId("mine").set("plugin.version", "1.1.0").writeIn(root));
    install(proposal);

    assertThat(proposal.facts()).last().extracting(InstallProposal.Fact::key).isEqualTo("replaces");
    assertThat(games.require("mine").version()).isEqualTo("1.1.0");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("Mine (copy).jar", "mine.source");
  }

  @Test
  void aDevicesNameIsNoNewIdButOneThatIsInstalledStays() throws Exception {
    Path file = ProbeJar.withId("aux").set("plugin.version", "1.1.0").writeIn(root);
    assertThatThrownBy(() -> installer.propose(file))
        .hasMessageContaining("cannot be the name of a file on Windows");

    ProbeJar.withId("aux").writeIn(folder);
    games.refresh();
    assertThat(games.require("aux").version()).isEqualTo("1.0.0");
    install(installer.propose(file));
    assertThat(games.require("aux").version()).isEqualTo("1.1.0");
  }

  @Test
  void anUpdateMayNotBreakADependant() throws Exception {
    ProbeJar.withId("base").writeIn(folder);
    ProbeJar.withId("heir").set("plugin.dependencies", "base@<2.0.0").writeIn(folder);
    Path update = ProbeJar.withId("base").set("plugin.version", "2.0.0").writeIn(root);

    assertThatThrownBy(() -> installer.propose(update))
        .hasMessageContaining("“heir” needs version <2.0.0");
  }

  @Test
  void anUpdateIsNotBlamedForWhatWasWrongAlready() throws Exception {
    ProbeJar.withId("opt").writeIn(folder);
    ProbeJar.withAddOn("heir").set("probe.play", "throw").writeIn(folder);
    ProbeJar.withAddOn("off").set("probe.trace", root.resolve("trace").toString()).writeIn(folder);
    new PluginAdmin(games).switchOff("off");
    Path update = ProbeJar.withId("opt").set("plugin.version", "2.0.0").writeIn(root);

    assertThat(installer.harm(installer.propose(update))).isEmpty();
    assertThat(root.resolve("trace")).doesNotExist();
  }

  @Test
  void anUpdateThatTakesAGameFromAnOptionalDependantIsHarm() throws Exception {
    ProbeJar.withId("opt").writeIn(folder);
    ProbeJar.withAddOn("heir").set("plugin.dependencies", "outwit, opt?@<2.0.0").writeIn(folder);
    Path update = ProbeJar.withId("opt").set("plugin.version", "2.0.0").writeIn(root);

    assertThat(installer.harm(installer.propose(update)))
        .singleElement()
        .asString()
        .contains("Probe heir", "lose these games: add-on");
  }

  @Test
  void aCopyOfACatalogueJarInstallsThatVariant() throws Exception {
    Path copy = root.resolve("lasca.jar");
    try (OutputStream out = Files.newOutputStream(copy)) {
      games.repository().available("lasca").jar().writeTo(out);
    }

    assertThat(install(installer.propose(copy)).gameIds()).containsExactly("lasca");
    assertThat(folder.toFile().list()).containsExactly("lasca.catalogue");
  }

  @Test
  void aFolderThatCannotBeWrittenIsNamed() throws Exception {
    Files.createFile(folder);
    InstallProposal proposal = installer.propose(ProbeJar.withId("mine").writeIn(root));

    assertThatThrownBy(() -> install(proposal))
        .hasMessageContainingAll(folder.toString(), "cannot be written to");
  }

  @Test
  void aRuntimeWithNoJavaCommandStartsItsOwnLauncherWithTheCaps() {
    ProcessBuilder child = new ChildJvm(root, "/opt/Whyboard").prepare(99);

    assertThat(child.command()).containsExactly("/opt/Whyboard", "plugin", CheckProcess.ARGUMENT);
    assertThat(child.environment().get("_JAVA_OPTIONS")).contains("-Xmx99m");
  }

  @Test
  void twoCopiesThatInstallOnePluginChooseOneFile() throws Exception {
    Path first = ProbeJar.withId("mine").writeIn(folder);
    Files.copy(first, folder.resolve("other.jar"));

    assertThat(PluginInstaller.placeFor("mine", ".jar", folder)).isEqualTo(first);
    assertThat(PluginInstaller.placeFor("other", ".jar", folder)).hasFileName("other_2.jar");
  }
}
