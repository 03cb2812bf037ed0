package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Component;
import java.awt.Frame;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JSpinner;
import javax.swing.JTree;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.task.Job;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.BoardView;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.KeyNames;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Theme;
import org.whyboard.host.ui.kit.Themes;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** The window itself: first start, new games, settings, keys and uncaught errors. */
class WindowTest {
  @TempDir Path data;

  private static void click(AppFixture app, String... cells) {
    BoardView view = AppFixture.ask(() -> app.parts().gamePanel.board().view());
    for (String name : cells) {
      Cell cell = app.snapshot().referee().board().cell(name);
      app.robot().click(view, AppFixture.ask(() -> view.pointOf(cell)));
    }
  }

  @Test
  void theBoardBehindTheHomeScreenCanBePlayed() {
    try (AppFixture app = AppFixture.start(data)) {
      assertThat(app.snapshot().referee().game().id()).isEqualTo("outwit");
      click(app, "f4", "f1");
      assertThat(app.snapshot().state().lastMove()).hasToString("f4-f1");
    }
  }

  @Test
  void startsANewGameWithOptionsAndExplainsImpossibleOnes() {
    try (AppFixture app = AppFixture.start(data)) {
      app.window().button("button.file.new").click();
      DialogFixture dialog = app.dialog("new-game");
      dialog.list("new.games").selectItem("Game 44");
      app.await("the options", () -> app.isShowing("Where the pawns start"));
      dialog.comboBox("option.layout").selectItem("Along the sides");
      dialog.textBox("option.zones").setText("z9");
      app.await("the refusal", () -> app.isShowing("not a playing square"));
      dialog.button("start").requireDisabled();
      dialog.textBox("option.zones").setText(" C5  d4 ");
      dialog.button("start").click();
      app.await("the game", () -> app.document().title().equals("Game 44"));
      assertThat(app.snapshot().referee().settings()).hasToString("layout=sides zones=c5,d4");
      app.await("the setting", () -> app.preferences().get(Setting.LAST_GAME).equals("game44"));
    }
    try (AppFixture app = AppFixture.start(data)) {
      assertThat(app.snapshot().referee().game().id()).isEqualTo("game44");
    }
  }

  @Test
  void aPresetSetsItsOptionsAndTheScoreCountsTowardsItsLimit() {
    try (AppFixture app = AppFixture.start(data, "game44")) {
      app.menu("file.new");
      DialogFixture dialog = app.dialog("new-game");
      app.await("the preset", () -> app.showing("preset.lesson") != null);
      dialog.comboBox("option.layout").selectItem("Along the sides");
      for (int limit : new int[] {60, 0, 60}) {
        dialog.checkBox("preset.lesson").click();
        app.await(
            "the limit",
            () ->
                app.showing("option.move-limit") instanceof JSpinner field
                    && field.getValue().equals(limit));
      }
      app.screenshot("new-game-preset");
      dialog.button("start").click();
      app.await("the game", () -> app.session().now().referee().moveLimit() == 60);

      assertThat(app.snapshot().referee().settings())
          .hasToString("layout=sides hemmed=pass move-limit=60");
      assertThat(
              AppFixture.ask(() -> app.showing("score").getAccessibleContext().getAccessibleName()))
          .endsWith("Black 6, Red 6, Yellow 6 and White 6. Moves: 0 of 60.");
    }
  }

  @Test
  void anotherGameCanBeChosenWhileAnOptionIsBeingTyped() {
    try (AppFixture app = AppFixture.start(data)) {
      app.menu("file.new");
      DialogFixture dialog = app.dialog("new-game");
      app.await("the options", () -> app.showing("option.draw-after") != null);
      dialog.spinner("option.draw-after").enterText("050");
      dialog.list("new.games").selectItem("Game 44");
      app.await("the other options", () -> app.showing("option.layout") != null);
      dialog.button("start").click();
      app.await("the game", () -> app.document().title().equals("Game 44"));
      assertThat(app.snapshot().referee().settings()).hasToString("");
    }
  }

  @Test
  void theLibraryDoesNotMarkARowThatWasNotOpened() {
    try (AppFixture app = AppFixture.start(data)) {
      app.play("f4-f1");
      app.window()
          .button("button.edit.undo")
          .requireToolTip("Undo: move f4-f1 (" + KeyNames.of(Act.stroke("menu Z")) + ")");
      JTree library = app.library().clickPath("Game 44/New game").target();
      app.dialog("message").button("cancel").click();
      app.await("no marked row", library::isSelectionEmpty);
    }
  }

  @Test
  void settingsTakeEffectAtOnceAndALanguageKeepsTheGame() {
    try (AppFixture app = AppFixture.start(data)) {
      app.play("f4-f1");
      int usual = AppFixture.ask(() -> TextStyle.BODY.font().getSize());
      app.menu("file.settings");
      DialogFixture settings = app.dialog("settings");
      AppFixture.run(() -> settings.comboBox("settings.theme").target().setSelectedIndex(2));
      app.await("the theme", () -> Themes.current() == Theme.HIGH_CONTRAST);
      app.menu("view.larger");
      app.await("larger text", () -> TextStyle.BODY.font().getSize() > usual);

      JFrame before = app.frame();
      AppFixture.run(() -> settings.comboBox("settings.language").target().setSelectedIndex(2));
      app.await("a new window", () -> !app.frame().equals(before) && app.frame().isShowing());
      assertThat(Language.current()).isEqualTo(Locale.GERMAN);
      assertThat(before.isDisplayable()).isFalse();
      assertThat(app.snapshot().node().ply()).isEqualTo(1);
      assertThat(AppFixture.ask(() -> app.session().isDirty())).isTrue();
    }
    assertThat(Preferences.open(DataFolder.of(data)).get(Setting.THEME))
        .isEqualTo(Theme.HIGH_CONTRAST);
  }

  @Test
  void noTwoActionsShareAShortcutAndTheSheetListsThem() {
    try (AppFixture app = AppFixture.start(data)) {
      JMenuBar bar = app.frame().getJMenuBar();
      Map<KeyStroke, List<String>> uses = new HashMap<>();
      AppFixture.run(() -> collect(bar.getComponents(), uses, true));
      assertThat(uses)
          .containsKeys(Act.stroke("menu S"), Act.stroke("RIGHT"), Act.stroke("menu 1"));
      assertThat(uses).allSatisfy((key, names) -> assertThat(names).as(key.toString()).hasSize(1));

      app.menu("help.shortcuts");
      DialogFixture dialog = app.dialog("shortcuts");
      List<String> listed =
          app.robot().finder().findAll(dialog.target(), PlainLabel.class::isInstance).stream()
              .map(label -> ((JLabel) label).getText())
              .toList();
      uses.forEach(
          (key, names) ->
              assertThat(listed.contains(KeyNames.of(key)) || names.get(0).startsWith("menu."))
                  .as(names.get(0))
                  .isTrue());
    }
  }

  private static void collect(Component[] items, Map<KeyStroke, List<String>> uses, boolean top) {
    for (Component child : items) {
      if (child instanceof JMenuItem item) {
        KeyStroke key =
            top
                ? KeyStroke.getKeyStroke(item.getMnemonic(), InputEvent.ALT_DOWN_MASK)
                : item.getAccelerator();
        if (key != null) {
          uses.computeIfAbsent(key, any -> new ArrayList<>()).add(item.getName());
        }
        if (item instanceof JMenu menu) {
          collect(menu.getMenuComponents(), uses, false);
        }
      }
    }
  }

  @Test
  void keysStepThroughTheGame() {
    try (AppFixture app = AppFixture.start(data)) {
      click(app, "f4", "f1");
      app.robot().pressAndReleaseKey(KeyEvent.VK_HOME);
      app.await("the start", () -> app.session().now().node().ply() == 0);
    }
  }

  @Test
  void anUncaughtExceptionBecomesANoticeAndPlayGoesOn() {
    try (AppFixture app = AppFixture.start(data)) {
      SwingUtilities.invokeLater(
          () -> {
            throw new IllegalStateException("deliberate");
          });
      app.awaitNotice("Something went wrong");
      assertThat(app.takeUncaught())
          .extracting(Throwable::getMessage)
          .containsExactly("deliberate");
      app.play("f4-f1");
      assertThat(app.snapshot().node().ply()).isEqualTo(1);
    }
  }

  @Test
  void informationDoesNotPushAWarningOutOfSight() {
    try (AppFixture app = AppFixture.start(data)) {
      AppFixture.run(
          () -> {
            app.noticeBar().show(Notice.warning(Text.verbatim("Warning")));
            app.noticeBar().show(Notice.info(Text.verbatim("Old")));
            app.noticeBar().show(Notice.info(Text.verbatim("New")));
          });
      assertThat(app.notices()).containsExactlyInAnyOrder("Warning", "New");
    }
  }

  @Test
  void longWorkShowsProgressAndCanBeCancelled() {
    try (AppFixture app = AppFixture.start(data)) {
      Job.Work<Boolean> endless =
          progress -> {
            progress.report(1, 4);
            return new CountDownLatch(1).await(1, TimeUnit.HOURS);
          };
      Background task =
          AppFixture.ask(
              () ->
                  Background.withProgress(
                      app.frame(), Text.verbatim("Counting"), endless, done -> {}));
      DialogFixture progress = app.dialog("progress");
      JProgressBar bar = progress.progressBar().target();
      app.await("a quarter", () -> bar.getPercentComplete() == 0.25);
      progress.button("cancel").click();
      app.await("the work to stop", task::isCancelled);
    }
  }

  @Test
  void damagedSettingsGiveANoticeAndTheDefaults() throws IOException {
    Files.writeString(
        DataFolder.of(data).settings(), "theme=plaid\nwindow=9000 9000 800 600\nlast-game=gone\n");
    try (AppFixture app = AppFixture.start(data)) {
      app.awaitNotice("“theme” was damaged");
      assertThat(AppFixture.ask(Themes::current)).isEqualTo(Theme.LIGHT);
      assertThat(app.frame().getX()).isLessThan(1000);
    }
  }

  @Test
  void anUnknownGameIsRefusedBeforeAnyWindowShows() {
    LaunchRequest request =
        new LaunchRequest(
            DataFolder.of(data), null, "chess", "", 0, 0, false, Locale.ENGLISH, null);
    assertThatThrownBy(() -> App.launch(request, () -> {}))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("chess");
    assertThat(Frame.getFrames())
        .noneMatch(frame -> frame.isShowing() && "whyboard".equals(frame.getName()));
  }

  @Test
  void aPaneThatWasAwayTakesTheThemeThatCameMeanwhile(@TempDir Path folder) {
    try (AppFixture app = AppFixture.start(folder)) {
      JPanel pane = AppFixture.ask(JPanel::new);
      AppFixture.run(() -> Themes.apply(Theme.DARK, 100));
      AppFixture.run(() -> app.parts().sideBar.show("pane", Text.verbatim("Pane"), pane));
      assertThat(pane.getBackground()).isEqualTo(UIManager.getColor("Panel.background"));
    } finally {
      AppFixture.run(() -> Themes.apply(Theme.LIGHT, 100));
    }
  }

  @Test
  void theMovesMakeWayForANoticeAndTheBoardStaysStill(@TempDir Path folder) {
    try (AppFixture app = AppFixture.start(folder, "outwit")) {
      app.play("f4-f1");
      app.robot().waitForIdle();
      Rectangle board = onScreen(app, "board");
      Rectangle moves = onScreen(app, "moves");
      Runnable dismiss =
          AppFixture.ask(() -> app.noticeBar().show(Notice.info(Text.verbatim("News"))));
      app.await(
          "the moves to be clear of the notice",
          () -> {
            Rectangle notice = onScreen(app, "notices");
            return notice.intersects(moves) && !notice.intersects(onScreen(app, "moves"));
          });
      assertThat(onScreen(app, "board")).isEqualTo(board);

      AppFixture.run(dismiss);
      app.await("the moves to return", () -> onScreen(app, "moves").equals(moves));
    }
  }

  private static Rectangle onScreen(AppFixture app, String name) {
    Component part = Objects.requireNonNull(app.showing(name), name);
    return AppFixture.ask(() -> new Rectangle(part.getLocationOnScreen(), part.getSize()));
  }
}
