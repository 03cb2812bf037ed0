package org.whyboard.host.ui.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.plugins.PluginsFeatureTest.awaitGame;
import static org.whyboard.host.ui.plugins.PluginsFeatureTest.press;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.TransferHandler.TransferSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.ui.app.AppFixture;

/** Installing, updating and running plugins of every kind in the window. */
@Tag("sweep")
class PluginLoadingWindowTest {
  @TempDir Path data;
  @TempDir Path downloads;

  private Path folder() {
    return data.resolve("plugins");
  }

  @Test
  void aZipIsDroppedRemovedAndChosen() throws IOException {
    ProbeJar zip = ProbeJar.withId("mine").asZip();
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      install(app, zip);
      press(app, "button.plugins.play");
      awaitGame(app, "mine");

      app.menu("plugins.manage");
      press(app, "plugin.mine.remove");
      press(app, "choice.0");
      app.awaitNotice("Probe mine is removed");
      assertThat(folder()).isEmptyDirectory();
      app.play("f4-f1");
      assertThat(app.snapshot().state().ply()).isEqualTo(1);

      Path file = zip.writeIn(downloads);
      press(app, "variants.file");
      app.await("a file chooser", () -> app.showing("chooser") != null);
      assertThat(
              AppFixture.ask(() -> ((JFileChooser) app.showing("chooser")).accept(file.toFile())))
          .isTrue();
      app.chooseFile(file);
      press(app, "consent.yes");
      app.await("its row", () -> app.showing("plugin.mine.play") != null);
      assertThat(folder().resolve("mine.zip")).hasSameBinaryContentAs(file);
    }
  }

  @Test
  void aMistypedPluginClassIsNamedAndAPreReleaseBaseAccepted() throws IOException {
    ProbeJar.withId("base").set("plugin.version", "1.0.0-SNAPSHOT").writeIn(folder());
    ProbeJar heir = ProbeJar.withId("heir").set("plugin.dependencies", "base@1.0.0-SNAPSHOT");
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      install(app, heir.set("plugin.class", "probe.Nope"));
      assertThat(app.dialog("problems").textBox("problem.0").text())
          .isEqualTo("The class probe.Nope, which plugin.class names, is not in heir.jar.");
      press(app, "close");

      install(app, heir.set("plugin.class", ""));
      app.awaitNotice("Probe heir is installed");
    }
  }

  @Test
  void aPluginWhoseOnlyGameWaitsForAnOptionalPluginSaysSo() throws IOException {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      install(app, ProbeJar.withAddOn("mine").listing("probe.AddOn"));
      app.awaitNotice("optional plugins are missing: opt");

      ProbeJar.withId("opt").writeIn(folder());
      app.menu("plugins.manage");
      press(app, "plugin.mine.play");
      awaitGame(app, "add-on");
    }
  }

  @Test
  void anOlderVersionIsCalledOlder() throws IOException {
    ProbeJar.withId("mine").set("plugin.version", "1.2.0").writeAs(folder().resolve("a.jar"));
    ProbeJar.withId("mine").set("plugin.version", "1.9.0").writeAs(folder().resolve("b.jar"));
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.drop(ProbeJar.withId("mine").writeIn(downloads));
      app.dialog("consent");
      assertThat(app.isShowing("1.0.0 is older than the installed version 1.9.0")).isTrue();
      app.screenshot("variants-older");
      press(app, "consent.yes");

      app.awaitNotice("back at the older version 1.0.0");
      assertThat(app.games().require("mine").version()).isEqualTo("1.0.0");
    }
  }

  @Test
  void anUpdateThatBreaksAVariantWaitsForASecondYes() throws IOException {
    Path installed = ProbeJar.withId("opt").writeIn(folder());
    byte[] before = Files.readAllBytes(installed);
    ProbeJar.withAddOn("heir").set("plugin.dependencies", "opt").writeIn(folder());
    ProbeJar update = ProbeJar.withId("opt").without("probe/Shared.class");
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      install(app, update);
      assertThat(app.dialog("problems").textBox("problem.0").text())
          .contains("Probe heir", "probe.Shared");
      app.screenshot("variants-harm");
      press(app, "cancel");
      assertThat(installed).hasBinaryContent(before);

      install(app, update);
      press(app, "problems.anyway");
      app.awaitNotice("Probe opt is installed");
      assertThat(installed).hasSameBinaryContentAs(downloads.resolve("opt.jar"));
    }
  }

  @Test
  void brokenPluginsAreNamedAndPastingWorks() throws IOException {
    ProbeJar.withId("faulty").set("probe.rules", "throw").writeIn(folder());
    Files.write(folder().resolve("half.jar"), Arrays.copyOf(ProbeJar.withId("half").bytes(), 900));
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.awaitNotice("“faulty” failed with an error");
      String position = TestGames.referee("game44").start().position().toString();
      Toolkit.getDefaultToolkit()
          .getSystemClipboard()
          .setContents(new StringSelection(position), null);
      app.menu("edit.paste");
      awaitGame(app, "game44");

      app.menu("plugins.manage");
      app.await("the damage", () -> app.isShowing("half.jar is damaged"));
      assertThat(app.showing("plugin.faulty.problem")).isNotNull();
      app.screenshot("variants-damaged");
      press(app, "plugin.half.jar.remove");
      press(app, "choice.0");
      app.awaitNotice("half.jar is removed");
      assertThat(folder().toFile().list()).containsExactly("faulty.jar");
    }
  }

  @Test
  void quittingStopsThePlugins() throws IOException {
    Path log = downloads.resolve("log");
    ProbeJar.withId("mine").loggingTo(log).writeIn(folder());
    try (AppFixture app = AppFixture.start(data, "mine")) {
      app.menu("file.quit");
      app.await("the end", app::hasExited);

      assertThat(Files.readAllLines(log))
          .containsExactly("start mine [outwit]", "stop mine [mine, outwit]");
    }
  }

  private void install(AppFixture app, ProbeJar plugin) throws IOException {
    app.drop(plugin.writeIn(downloads));
    press(app, "consent.yes");
  }

  private static void drop(AppFixture app, Path file) {
    Transferable files =
        new Transferable() {
          @Override
          public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.javaFileListFlavor};
          }

          @Override
          public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.isFlavorJavaFileListType();
          }

          @Override
          public Object getTransferData(DataFlavor flavor) {
            return List.of(file.toFile());
          }
        };
    JFrame frame = app.frame();
    AppFixture.run(() -> frame.getTransferHandler().importData(new TransferSupport(frame, files)));
  }
}
