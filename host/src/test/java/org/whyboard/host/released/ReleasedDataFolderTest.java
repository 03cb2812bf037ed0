package org.whyboard.host.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.swing.JList;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.ui.app.AppFixture;

/** Somebody who upgrades from 1.0.0 keeps their settings, plugins, set-ups and unsaved work. */
class ReleasedDataFolderTest {
  private ReleasedFiles files;

  @BeforeEach
  void copy(@TempDir Path folder) throws IOException {
    files = ReleasedFiles.copyTo(folder);
  }

  @Test
  void pluginsStayInstalledAndOneStaysSwitchedOff() {
    assertThat(files.run("moves", "released-dash").lines()).containsExactly("a1-a2");
    assertThat(files.run("moves", "lasca").lines()).contains("c3-d4");
    assertThat(files.run("moves", "bashni").status()).isEqualTo(2);

    assertThat(files.run("plugin", "on", "bashni").status()).isZero();
    assertThat(files.run("moves", "bashni").lines()).contains("c3-d4");
  }

  @Test
  void theWindowOpensAsItWasLeft() throws IOException {
    Path file = files.file("data/settings.properties");
    List<String> before = Files.readAllLines(file);
    try (AppFixture app = AppFixture.start(files.data())) {
      Rectangle bounds = AppFixture.ask(app.window().target()::getBounds);
      assertThat(bounds).isEqualTo(new Rectangle(20, 30, 1200, 840));
      assertThat(app.showing("library")).isNull();
      assertThat(app.snapshot().referee().game().id()).isEqualTo("english");

      app.menu("file.settings");
      DialogFixture settings = app.dialog("settings");
      settings.comboBox("settings.theme").requireSelection("High contrast");
      settings.comboBox("settings.text-size").requireSelection("115%");
      settings.comboBox("settings.speed").requireSelection("Fast");
      settings.comboBox("settings.language").requireSelection("Deutsch");
      settings.checkBox("settings.reduced-motion").requireSelected();
      settings.close();

      app.menu("view.library");
      app.await("the library", () -> app.showing("library") != null);
      app.menu("view.home");
      app.await("the recent file", () -> app.showing("home.recent.lesson.pdn") != null);
    }
    // The tests have one display, so the choice of another shows only by staying in the file.
    assertThat(Files.readAllLines(file)).isNotEqualTo(before).contains("present.display=\\:0.1");
  }

  @Test
  void thePaperAndTheComputersLevelAreRemembered() {
    try (AppFixture app = AppFixture.start(files.data(), "outwit")) {
      app.menu("computer.against");
      app.window().comboBox("player.dark").requireSelection(Pattern.compile("Easy.*"));

      app.menu("export.worksheet");
      app.dialog("export").comboBox("export.paper").requireSelection(Pattern.compile(".*Letter"));
    }
  }

  @Test
  void aSavedSetUpStartsAGame() {
    try (AppFixture app = AppFixture.start(files.data(), "outwit")) {
      app.menu("game.set-up");
      DialogFixture editor = app.dialog("editor");
      editor.tabbedPane("editor.tabs").selectTab(2);
      JList<?> saved = editor.list("editor.saved").target();
      app.await("the set-ups", () -> saved.getModel().getSize() > 0);
      editor.list("editor.saved").selectItem("Übung 1 / Ecke");
      editor.button("button.editor.load").click();
      app.await("the set-up", () -> editor.textBox("editor.name").text().equals("Übung 1 / Ecke"));
      app.await("its check", editor.button("start").target()::isEnabled);
      editor.button("start").click();
      app.await("the game", () -> app.showing("editor") == null);

      assertThat(app.snapshot().position()).hasToString("dark e5:L e6:D d9:l");
      assertThat(app.snapshot().referee().settings()).hasToString("draw-after=60");
    }
  }

  @ParameterizedTest
  @CsvSource({"Schlagzwang, e5xc3", "[Lesson, a7-b6"})
  void aSafetyCopyComesBackWholeAndAtItsMove(String mark, String move) throws IOException {
    List<String> unsaved = RecordWords.records(keepOnlyTheSafetyCopyWith(mark));
    Path restored = files.file("restored.pdn");
    try (AppFixture app = AppFixture.start(files.data(), "outwit")) {
      app.await("the offer", () -> app.showing("button.recovery.restore") != null);
      app.window().button("button.recovery.restore").click();
      app.await("the work", () -> app.window().target().getTitle().contains("unsaved"));
      assertThat(app.snapshot().state().lastMove()).hasToString(move);

      app.menu("file.save-as");
      app.chooseFile(restored);
      app.await("the save", () -> Files.exists(restored));
    }
    assertThat(RecordWords.records(Files.readString(restored)))
        .zipSatisfy(unsaved, (after, before) -> RecordWords.assertKept(before, after));
  }

  /** With one offer on show, its button is found by name. */
  private String keepOnlyTheSafetyCopyWith(String mark) throws IOException {
    String kept = "";
    for (Path file : ReleasedFiles.list(files.file("data/recovery"))) {
      String text = Files.readString(file);
      if (text.contains(mark)) {
        kept = text;
      } else if (!text.isEmpty()) {
        Files.delete(file);
      }
    }
    return kept;
  }
}
