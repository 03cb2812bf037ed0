package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.family;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Component;
import java.awt.Container;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.store.DataFolder;

/** The first screen is painted from as little as possible, and nothing moves afterwards. */
class StartingTest {
  @TempDir Path data;

  /** Hands over a second window of the application, as it is for its first painting. */
  private static void withFirstScreen(AppFixture app, Consumer<AppWindow> check) {
    AppWindow window = ask(() -> new AppWindow(app.application()));
    try {
      run(() -> window.show(() -> {}));
      app.robot().waitForIdle();
      check.accept(window);
    } finally {
      run(window::dispose);
    }
  }

  private static Rectangle boardIn(AppWindow window) {
    return ask(
        () -> {
          window.frame.validate();
          Component board = window.gamePanel.board();
          return SwingUtilities.convertRectangle(
              board.getParent(), board.getBounds(), window.frame);
        });
  }

  private LaunchRequest opening(String text) throws IOException {
    Path file = Files.writeString(data.resolve("game.pdn"), text);
    return new LaunchRequest(
        DataFolder.of(data), file, null, "", 0, 0, false, Locale.ENGLISH, null);
  }

  @ParameterizedTest
  @CsvSource({"outwit, 100", "game44, 100", "outwit, 130", "game44, 200"})
  void theBoardStaysWhereItWasFirstPainted(String game, int textSize) {
    try (AppFixture app = AppFixture.start(data, game)) {
      run(() -> app.preferences().set(Setting.TEXT_SIZE, textSize));
      app.settle();
      withFirstScreen(
          app,
          window -> {
            Rectangle first = boardIn(window);
            run(window::equip);
            app.robot().waitForIdle();
            assertThat(first.height).isGreaterThan(300);
            assertThat(boardIn(window)).isEqualTo(first);
          });
    }
  }

  @Test
  void theFirstPaintingWaitsForNoCardAndNoMigLayout() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      withFirstScreen(
          app,
          window -> {
            assertThat(ask(() -> family(window.frame).map(Component::getName).toList()))
                .contains("board")
                .doesNotContain("why", "moves", "library");
            assertThat(ask(() -> family(window.frame).toList()))
                .noneMatch(
                    part -> part instanceof Container box && box.getLayout() instanceof MigLayout);
          });
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void otherGamesAreNotReadUntilTheyAreShown(boolean atHome) {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      withFirstScreen(
          app,
          window -> {
            run(window::equip);
            app.settle();
            app.robot().waitForIdle();
            assertThat(ask(window.library::knowsGames)).isFalse();
            run(atHome ? window.home::show : window.sideBar::showLibrary);
            app.await("the library", window.library::isListed);
          });
    }
  }

  @Test
  void aFileIsTheFirstThingOnTheBoard() throws IOException {
    LaunchRequest request = opening("[Variant \"game44\"]\n*\n");
    try (AppFixture app = AppFixture.start(request)) {
      app.await("the file", () -> app.session().snapshot() != null);
      assertThat(app.snapshot().referee().gameId()).isEqualTo("game44");
      assertThat(FirstGame.choose(request, app.games(), app.preferences())).isNull();
    }
  }

  @Test
  void aFileThatCannotBeOpenedLeavesTheHomeScreen() throws IOException {
    try (AppFixture app = AppFixture.start(opening("[Variant \"no-such-game\"]\n*\n"))) {
      app.await("the home screen", () -> app.parts().home.isShown());
      run(app.dialog("message").target()::dispose);
      app.click("button.home.outwit.play");
      app.await("a board", () -> app.showing("board") != null);
    }
  }
}
