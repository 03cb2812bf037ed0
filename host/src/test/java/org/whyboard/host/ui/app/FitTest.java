package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JTabbedPane;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.testing.Clipping;
import org.whyboard.host.testing.Screens;
import org.whyboard.host.ui.kit.KeyNames;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Theme;
import org.whyboard.host.ui.kit.Themes;
import org.whyboard.rules.Text;

/** Every word of every screen can be read on a 1024 by 768 projector. */
@Tag("sweep")
class FitTest {
  private static final Dimension PROJECTOR = new Dimension(1024, 768);

  /** The text of a Linux desktop, in pixels. Other systems' is smaller. */
  private static final int USUAL_TEXT = 15;

  @TempDir Path folder;

  @AfterEach
  void restoreTheUsualLook() {
    run(() -> Themes.apply(Theme.LIGHT, 100));
  }

  private AppFixture start(String language) {
    return AppFixture.start(
        new LaunchRequest(
            DataFolder.of(folder.resolve("data")),
            null,
            "outwit",
            "",
            0,
            0,
            false,
            Locale.forLanguageTag(language),
            null));
  }

  private static void resizeText(AppFixture app, int percent) {
    Preferences preferences = app.preferences();
    run(() -> preferences.set(Setting.TEXT_SIZE, 100));
    app.robot().waitForIdle();
    int size =
        Math.round(percent * (float) USUAL_TEXT / ask(() -> TextStyle.BODY.font().getSize()));
    run(() -> preferences.set(Setting.TEXT_SIZE, Math.max(90, Math.min(size, 200))));
    app.robot().waitForIdle();
  }

  @ParameterizedTest(name = "{0} at {1}%")
  @CsvSource({"de, 100", "fr, 100", "en, 150"})
  void nothingIsCutOff(String language, int percent) throws IOException {
    try (AppFixture app = start(language)) {
      resizeText(app, percent);
      List<String> seen = new ArrayList<>();
      SoftAssertions each = new SoftAssertions();
      new Screens(
              app,
              folder,
              (name, window) -> {
                each.check(() -> requireFit(app, name, window));
                seen.add(name);
              })
          .visitAll();
      each.assertAll();
      assertThat(seen)
          .contains("home", "guide", "start", "experiment", "review", "marking", "slide-choices");
    }
  }

  @ParameterizedTest(name = "{0} at {1}%")
  @CsvSource({"de, 100", "fr, 100", "en, 150"})
  void theSideBarShowsAllItsTabsAtOnce(String language, int percent) throws IOException {
    String game = "[Variant \"outwit\"]\n1. f4-f1 *\n\n";
    try (AppFixture app = start(language)) {
      resizeText(app, percent);
      app.open(Files.writeString(folder.resolve("club.pdn"), game.repeat(2)));
      app.await("the games", () -> app.showing("collection.list") != null);
      app.menu("computer.players");
      JTabbedPane tabs = (JTabbedPane) Objects.requireNonNull(app.showing("sidebar"));
      app.await("three tabs", () -> tabs.getTabCount() == 3);
      requireFit(app, "three tabs", app.frame());

      Rectangle library = ask(() -> tabs.getBoundsAt(0));
      app.window().tabbedPane("sidebar").selectTab(0);
      assertThat(ask(() -> tabs.getBoundsAt(0))).as("a chosen tab stays put").isEqualTo(library);
    }
  }

  private static void requireFit(AppFixture app, String name, Window window) {
    run(
        () ->
            window.setSize(
                Math.min(window.getWidth(), PROJECTOR.width),
                Math.min(window.getHeight(), PROJECTOR.height)));
    app.robot().waitForIdle();
    try {
      // Wrapped text finds its height over several layouts.
      app.await(name + " to fit", () -> Clipping.in(window).isEmpty());
    } catch (AssertionError timeout) {
      throw new AssertionError(name + ": " + ask(() -> Clipping.in(window)), timeout);
    }
  }

  @Test
  void theLargestTextLeavesHomeworkReadableAndWhatIfAWholeButton() {
    try (AppFixture app = start("fr")) {
      resizeText(app, 200);
      app.menu("view.library");
      Component whatIf = Objects.requireNonNull(app.showing("button.go.what-if"));
      Component end = Objects.requireNonNull(app.showing("button.go.end"));
      app.await("a button as wide as the others", () -> whatIf.getWidth() > 0.9 * end.getWidth());

      app.menu("export.web");
      Window dialog = app.dialog("export").target();
      app.await("the page", () -> app.showing("export.notes") != null);
      app.robot().waitForIdle();
      run(() -> dialog.setSize(PROJECTOR));
      app.robot().waitForIdle();
      app.await(
          "the notes in their whole width",
          () ->
              dialog.getWidth() == PROJECTOR.width
                  && app.showing("export.notes") instanceof JComponent notes
                  && notes.getVisibleRect().width == notes.getWidth());
    }
  }

  @Test
  void aLabelThatIsTooLongIsFound() {
    try (AppFixture app = start("de")) {
      String word = "Spielregelerklärung".repeat(8);
      run(() -> app.parts().sideBar.show("long", Text.verbatim(word), new PlainLabel(word)));
      app.robot().waitForIdle();
      assertThat(ask(() -> Clipping.in(app.frame())))
          .contains("cut short: " + word, "hidden tab: " + word);
    }
  }

  @Test
  void largeTextTakesTheLibrarysRoomAndNotTheBoardsOrTheExplanations() {
    try (AppFixture app = start("en")) {
      app.play("f4-f1");
      app.menu("view.library");
      resizeText(app, 200);
      app.await("the library to go", () -> app.showing("library") == null);
      requireFit(app, "the window", app.frame());
      assertThat(app.showing("step.2.text")).isNotNull();
      assertThat(app.showing("moves.list")).isNull();
      assertThat(ask(Objects.requireNonNull(app.showing("board"))::getHeight)).isGreaterThan(350);

      resizeText(app, 100);
      app.await(
          "all the parts",
          () -> app.showing("library") != null && app.showing("moves.list") != null);
    }
  }

  @Test
  void switchingTheLanguageAlsoChangesSwingsOwnWordsAndTheKeys() {
    try (AppFixture app = start("en")) {
      app.menu("file.settings");
      JComboBox<?> language = app.dialog("settings").comboBox("settings.language").focus().target();
      run(language::showPopup);
      // The way to German leads past English, which must not rebuild the window.
      app.robot().pressAndReleaseKeys(KeyEvent.VK_DOWN, KeyEvent.VK_DOWN, KeyEvent.VK_ENTER);
      app.await("German", () -> app.frame().getJMenuBar().getMenu(0).getText().equals("Datei"));
      app.window().button("button.file.save").requireToolTip("Speichern (Strg+S)");

      assertThat(ask(() -> app.frame().getJMenuBar().getMenu(0).getItem(0).getUI()))
          .isInstanceOf(KeyNames.ItemLook.class);

      app.menu("file.open");
      app.await("the chooser", () -> app.showing("chooser") != null);
      JFileChooser chooser = (JFileChooser) Objects.requireNonNull(app.showing("chooser"));
      assertThat(app.robot().finder().findAll(chooser, JButton.class::isInstance))
          .extracting(button -> ((JButton) button).getText())
          .contains("Öffnen", "Abbrechen");
      run(chooser::cancelSelection);
    }
  }
}
