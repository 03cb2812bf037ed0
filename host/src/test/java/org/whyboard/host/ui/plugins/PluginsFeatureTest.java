package org.whyboard.host.ui.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JTree;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import javax.swing.text.Position.Bias;
import javax.swing.tree.TreePath;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.author.PluginBuilder;
import org.whyboard.host.plugin.author.PluginProject;
import org.whyboard.host.plugin.author.ProjectGenerator;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.ui.app.AppFixture;

class PluginsFeatureTest {
  @TempDir Path data;
  @TempDir Path downloads;

  @Test
  void oneClickInstallsAVariantAndItsGameOutlivesItsRemoval() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.menu("plugins.manage");
      AbstractButton install = awaitButton(app, "plugin.lasca.install");
      app.await("the rows to settle", install::isValid);
      app.robot().waitForIdle();
      JViewport list = (JViewport) SwingUtilities.getAncestorOfClass(JViewport.class, install);
      // The robot itself scrolls to reach the button.
      Point scrolled = new Point();
      install.addActionListener(event -> scrolled.setLocation(list.getViewPosition()));
      Rectangle pressed =
          AppFixture.ask(
              () ->
                  SwingUtilities.convertRectangle(
                      install.getParent(), install.getBounds(), list.getView()));
      app.robot().click(install);
      app.awaitNotice("Lasca is installed");
      // The list may be filled more than once, so its buttons are looked up afresh.
      app.await(
          "the focus to stay in its row, and the list not to scroll away",
          () ->
              buttons(app, "plugin.lasca.play").anyMatch(AbstractButton::hasFocus)
                  && list.getViewPosition().equals(scrolled));
      app.await(
          "Play, and not Remove, to be under a second click",
          () ->
              "plugin.lasca.play"
                  .equals(
                      SwingUtilities.getDeepestComponentAt(
                              list.getView(),
                              (int) pressed.getCenterX(),
                              (int) pressed.getCenterY())
                          .getName()));
      app.screenshot("variants");
      press(app, "plugin.lasca.play");
      awaitGame(app, "lasca");
      JTree library = app.library().target();
      app.await(
          "Lasca's shelves",
          () -> {
            TreePath lasca = library.getNextMatch("Lasca", 0, Bias.Forward);
            return lasca != null
                && library.isExpanded(lasca)
                && library.getVisibleRect().contains(library.getPathBounds(lasca));
          });
      app.play("c3-d4");

      app.menu("plugins.manage");
      press(app, "plugin.lasca.remove");
      awaitButton(app, "plugin.lasca.install");
      app.play("e5xc3");

      assertThat(app.snapshot().state().ply()).isEqualTo(2);
      assertThat(data.resolve("plugins")).isEmptyDirectory();
    }
  }

  @Test
  void theCatalogueShowsEveryGamesBoardWithoutInstallingIt() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.menu("plugins.manage");
      awaitButton(app, "plugin.morris.install");

      assertThat(TestGames.ids()).allMatch(id -> app.showing("plugin." + id + ".board") != null);
      assertThat(app.games().ids()).containsExactly("outwit", "game44");
    }
  }

  @Test
  void aTeachersOwnPluginKeepsItsIdAndTheCatalogueSaysSo() throws IOException {
    ProbeJar.withId("reversi").writeIn(Files.createDirectories(data.resolve("plugins")));
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.menu("plugins.manage");
      awaitButton(app, "plugin.reversi.play");

      assertThat(app.showing("plugin.reversi.displaced.problem")).isNotNull();
      assertThat(app.showing("plugin.reversi.displaced.board")).isNotNull();
      assertThat(app.showing("plugin.reversi.install")).isNull();
    }
  }

  @Test
  void aDroppedJarRunsOnlyAfterConsent() throws IOException {
    Path trace = downloads.resolve("trace");
    Path jar =
        ProbeJar.withId("mine")
            .set("probe.trace", trace.toString())
            .set("plugin.provider", "<html><b>Class 7b")
            .writeIn(downloads);
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.drop(jar);
      DialogFixture consent = app.dialog("consent");
      assertThat(consent.textBox("consent.provider").text()).isEqualTo("<html><b>Class 7b");
      assertThat(consent.textBox("consent.sha256").text().replace("\n", "")).hasSize(64);
      assertThat(consent.textBox("consent.warning").text()).contains("no sandbox");
      app.screenshot("variants-consent");
      consent.button("cancel").click();
      consent.requireNotVisible();
      assertThat(trace).doesNotExist();

      app.drop(jar);
      app.dialog("consent").button("consent.yes").click();
      app.awaitNotice("Probe mine is installed");
      press(app, "button.plugins.play");
      awaitGame(app, "mine");
    }
  }

  @Test
  void aRefusedJarIsExplained() throws IOException {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.menu("plugins.install");
      app.chooseFile(Files.writeString(downloads.resolve("essay.jar"), "Dear class"));
      app.dialog("message");
      assertThat(app.isShowing("essay.jar is not a JAR file")).isTrue();
      press(app, "ok");

      app.drop(ProbeJar.withId("quitter").set("probe.start", "exit").writeIn(downloads));
      press(app, "consent.yes");
      assertThat(app.dialog("problems").textBox("problem.0").text()).contains("System.exit");
      assertThat(data.resolve("plugins")).doesNotExist();
    }
  }

  @Test
  void aPluginThatFailsAtStartUpIsNamedAndSwitchedOff() throws IOException {
    ProbeJar.withId("thrower").set("probe.start", "throw").writeIn(data.resolve("plugins"));
    Files.writeString(data.resolve("plugins/half.jar"), "PK\3\4");
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.awaitNotice("Probe thrower could not start");
      press(app, "button.plugins.show");
      awaitButton(app, "plugin.half.jar.remove");
      app.screenshot("variants-broken");

      press(app, "button.plugins.off");
      app.awaitNotice("is switched off");
      assertThat(data.resolve("plugins/thrower.off")).exists();
    }
  }

  @Test
  void afterAnErrorInALessonTheMovesSoFarCanBeSaved() throws IOException {
    saveAfterAFault("throw", "failed with an error");
  }

  @Test
  @Tag("sweep")
  void afterAHangInALessonTheMovesSoFarCanBeSaved() throws IOException {
    saveAfterAFault("wait", "did not answer");
  }

  private void saveAfterAFault(String fault, String words) throws IOException {
    ProbeJar.withId("moody")
        .set("probe.play", fault)
        .set("probe.move", "e6-f7")
        .writeIn(data.resolve("plugins"));
    Path saved = downloads.resolve("lesson.pdn");
    try (AppFixture app = AppFixture.start(data, "moody")) {
      app.play("f4-f1", "g4-i4", "f1-d1", "e6-f7");
      app.awaitNotice("“moody” " + words);
      app.screenshot("variants-fault");
      press(app, "button.plugins.off");
      app.awaitNotice("is switched off");

      app.menu("file.save");
      app.chooseFile(saved);
      app.await("the file", () -> Files.exists(saved));
      assertThat(saved).content().contains("moody", "f4-f1", "g4-i4");
    }
  }

  @Test
  void reloadingRebuildsTheProjectAndCarriesTheGameOver() throws IOException {
    Games bundled = TestGames.games();
    PluginProject project = new PluginProject(downloads.resolve("mine"));
    Path source =
        ProjectGenerator.write(project.folder(), bundled.require("outwit"), bundled).rulesFile();
    PluginBuilder.build(project, project.jar(), bundled.repository());
    String code = Files.readString(source);
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.drop(project.jar());
      press(app, "consent.yes");
      press(app, "button.plugins.play");
      awaitGame(app, "mine");
      app.play("f4-f1");

      Files.writeString(source, code.replace("moves.forbid", "moves.forbit"));
      app.menu("plugins.reload");
      assertThat(app.dialog("problems").textBox("problem.0").text()).contains("forbit");
      app.screenshot("variants-compiler");
      press(app, "close");

      Files.writeString(source, code.replace("equals(\"a4\")", "equals(\"i4\")"));
      app.menu("plugins.reload");
      press(app, "consent.always");
      press(app, "consent.yes");
      app.awaitNotice("now follows its new rules");
      app.play("g4-i4");
      assertThat(app.snapshot().state().ply()).isEqualTo(1);
      assertThat(app.snapshot().refusal().text().toString()).contains("i4 is closed");

      Files.writeString(source, code.replace("equals(\"a4\")", "equals(\"f1\")"));
      app.menu("plugins.reload");
      app.awaitNotice("keeps the old rules");
      assertThat(app.snapshot().state().ply()).isEqualTo(1);
    }
  }

  @Test
  @Tag("sweep")
  void theWindowLetsGoOfReloadedPlugins() throws IOException {
    Path installed = ProbeJar.withId("again").writeIn(data.resolve("plugins"));
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    try (AppFixture app = AppFixture.start(data, "again")) {
      app.play("f4-f1");
      for (int round = 1; round <= 50; round++) {
        loaders.add(new WeakReference<>(openLoader(app)));
        Path next =
            ProbeJar.withId("again").set("plugin.version", "2.0." + round).writeIn(downloads);
        Files.move(next, installed, StandardCopyOption.REPLACE_EXISTING);
        app.games().refresh();
        AppFixture.run(
            () ->
                new RulesUpdater(app.session(), app.games(), app.noticeBar(), "Probe").offer(true));
        app.await("the new rules", () -> openLoader(app) != loaders.get(loaders.size() - 1).get());
      }

      assertThat(app.snapshot().state().ply()).isEqualTo(1);
      app.await(
          "old plugins to be collected",
          () -> {
            System.gc();
            // A view may keep the last game that it drew, and the library its first listing.
            return loaders.stream().filter(loader -> loader.get() != null).count() <= 3;
          });
    }
  }

  private static ClassLoader openLoader(AppFixture app) {
    return AppFixture.ask(
        () -> app.session().snapshot().referee().game().getClass().getClassLoader());
  }

  static void awaitGame(AppFixture app, String id) {
    app.await(id, () -> app.session().snapshot().referee().gameId().equals(id));
  }

  private static Stream<AbstractButton> buttons(AppFixture app, String name) {
    return Stream.ofNullable((AbstractButton) app.showing(name));
  }

  private static AbstractButton awaitButton(AppFixture app, String name) {
    AtomicReference<AbstractButton> found = new AtomicReference<>();
    app.await(
        name,
        () -> {
          buttons(app, name).forEach(found::set);
          return found.get() != null;
        });
    return found.get();
  }

  /** Presses a button wherever it is, since the manager may cover a notice or be scrolled. */
  static void press(AppFixture app, String name) {
    AbstractButton button = awaitButton(app, name);
    SwingUtilities.invokeLater(() -> button.doClick(0));
    app.robot().waitForIdle();
  }
}
