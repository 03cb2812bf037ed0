package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.testing.Clipping;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.ui.shell.PositionPreview;

/** The first screen, a game's course and the guide, in the real window. */
class HomeScreenTest {
  private static final String LESSON = "outwit/lessons/2-the-power-chip.pdn#0";

  @TempDir Path data;

  private static void awaitShown(AppFixture app, String name) {
    app.await(name, () -> app.showing(name) != null);
  }

  private static void awaitFocus(AppFixture app, String name) {
    app.await(
        "the focus on " + name, () -> app.showing(name) instanceof JComponent it && it.hasFocus());
  }

  /** Returns what a screen reader says of each part whose name starts so. */
  private static List<String> spoken(AppFixture app, String prefix) {
    return ask(
        () ->
            AppFixture.family(app.frame())
                .filter(part -> String.valueOf(part.getName()).startsWith(prefix))
                .map(part -> part.getAccessibleContext().getAccessibleName())
                .toList());
  }

  @Test
  void aBareStartShowsTheGamesAsPictures() {
    try (AppFixture app = AppFixture.atHome(data)) {
      for (String game : List.of("outwit", "game44")) {
        app.await(
            "the picture",
            () ->
                app.showing("home." + game + ".board") instanceof PositionPreview it
                    && it.isDrawn());
      }
      assertThat(app.showing("board")).isNull();
      assertThat(app.showing("home.board")).as("nothing to go back to").isNull();
      assertThat(spoken(app, "button.home.game44"))
          .containsExactly("Game 44: Teach", "Game 44: Play", "Game 44: Watch a game");
      app.screenshot("home");

      app.click("button.home.game44.play");
      awaitShown(app, "board");
      assertThat(app.snapshot().referee().gameId()).isEqualTo("game44");
    }
  }

  @Test
  void whateverAsksForTheBoardGoesStraightThere() {
    DataFolder folder = DataFolder.of(data);
    assertThat(LaunchRequest.of(folder).isBare()).isTrue();
    assertThat(
            List.of(
                new LaunchRequest(folder, data, null, "", 0, 0, false, null, null),
                new LaunchRequest(folder, null, "outwit", "", 0, 0, false, null, null),
                new LaunchRequest(folder, null, null, "draw-after=60", 0, 0, false, null, null),
                new LaunchRequest(folder, null, null, "", 0, 0, true, null, null)))
        .noneMatch(LaunchRequest::isBare);
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      assertThat(app.showing("home")).isNull();
      assertThat(app.showing("board")).isNotNull();
    }
  }

  @Test
  void teachListsTheCourseAndALessonBecomesRecentWork() {
    try (AppFixture app = AppFixture.atHome(data)) {
      app.click("button.home.outwit.teach");
      awaitShown(app, "course." + LESSON);
      List<String> lessons = spoken(app, "course.outwit/lessons");
      assertThat(lessons).hasSize(6).isSorted().allMatch(row -> row.endsWith(", 40 min"));
      assertThat(spoken(app, "course.outwit/puzzles")).first().isEqualTo("The open road, grade 1");
      app.screenshot("course");
      app.click("course." + LESSON);
      awaitShown(app, "board");
      assertThat(app.document().isLesson()).isTrue();
    }
    try (AppFixture app = AppFixture.atHome(data)) {
      assertThat(spoken(app, "home.recent."))
          .singleElement()
          .asString()
          .startsWith("Lesson 2")
          .endsWith(", Outwit");
      app.click("button.home.outwit.teach");
      assertThat(spoken(app, "course." + LESSON).get(0)).endsWith("Opened last");
      app.click("button.home.back");
      app.click("home.recent." + LESSON);
      app.await("the lesson", () -> app.document().title().startsWith("Lesson 2"));
    }
  }

  @Test
  void theKeyboardAloneReachesALessonAndComesBack() {
    try (AppFixture app = AppFixture.atHome(data)) {
      awaitFocus(app, "button.home.outwit.teach");
      app.robot().pressAndReleaseKeys(KeyEvent.VK_RIGHT);
      awaitFocus(app, "button.home.outwit.play");
      app.robot().pressAndReleaseKeys(KeyEvent.VK_LEFT, KeyEvent.VK_ENTER);
      awaitFocus(app, "course.outwit/lessons/1-slide-and-stop.pdn#0");
      app.robot().pressAndReleaseKeys(KeyEvent.VK_ESCAPE);
      awaitFocus(app, "button.home.outwit.teach");
      app.robot().pressAndReleaseKeys(KeyEvent.VK_ENTER, KeyEvent.VK_DOWN);
      awaitFocus(app, "course." + LESSON);
      app.robot().pressAndReleaseKeys(KeyEvent.VK_ENTER);
      awaitFocus(app, "board");
      assertThat(ask(app.document()::title)).startsWith("Lesson 2");
    }
  }

  @Test
  void watchPlaysASampleAndThenOffersTheNext() {
    try (AppFixture app = AppFixture.atHome(data)) {
      run(() -> app.preferences().set(Setting.SPEED, 400));
      app.click("button.home.outwit.watch");
      app.await("a move", () -> app.session().now().node().ply() > 0);
      String first = ask(app.document()::title);
      app.click("button.view.home");
      app.click("button.home.outwit.watch");
      app.await("another sample", () -> !app.document().title().equals(first));
      assertThat(app.document().source()).isNotNull();
    }
  }

  @Test
  void aGameWithNoLibraryCanStillBeTaughtAndWatched() throws IOException {
    ProbeJar.withId("bare").writeIn(data.resolve("plugins"));
    try (AppFixture app = AppFixture.atHome(data)) {
      app.click("button.home.bare.teach");
      app.await("the advice", () -> app.isShowing("comes with no lessons"));
      app.click("course.practise");
      app.dialog("practice").close();
      assertThat(app.snapshot().referee().gameId()).isEqualTo("bare");

      app.click("button.view.home");
      app.click("button.home.bare.watch");
      app.await("both seats to have moved", () -> app.session().now().node().ply() >= 2);
    }
  }

  @Test
  void workWaitsBehindTheHomeScreenAndIsNotReplacedUnasked() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.play("f4-f1");
      app.click("button.view.home");
      assertThat(ask(() -> app.parts().gamePanel.actions().get("edit.undo").isEnabled())).isFalse();
      app.click("button.home.game44.play");
      app.dialog("message").button("cancel").click();
      app.click("home.board");
      awaitShown(app, "board");
      assertThat(app.snapshot().state().lastMove()).hasToString("f4-f1");
    }
  }

  @Test
  void aCommandForTheBoardBringsItBack() {
    try (AppFixture app = AppFixture.atHome(data)) {
      for (String command : List.of("computer.players", "game.restart", "teach.ask")) {
        app.menu("view.home");
        awaitShown(app, "home");
        app.menu(command);
        app.await(command, () -> app.showing("home") == null);
      }
    }
  }

  @Test
  void installedGamesAppearAndAllElevenFit() {
    try (AppFixture app = AppFixture.atHome(data)) {
      app.click("home.more");
      app.dialog("variants").close();
      app.games().catalogue().forEach(app.games()::install);
      app.await("eleven games", () -> spoken(app, "button.home.").size() == 33);
      app.await("them to fit", () -> Clipping.in(app.frame()).isEmpty());
      app.screenshot("home-eleven");
    }
  }

  @Test
  void anotherLanguageRelistsTheLessonsAndTheOpenOneFollows() {
    try (AppFixture app = AppFixture.atHome(data)) {
      app.click("button.home.outwit.teach");
      app.click("course." + LESSON);
      awaitShown(app, "board");
      app.settle();
      app.click("button.view.home");
      run(() -> app.preferences().set(Setting.LANGUAGE, Setting.LanguageChoice.DE));
      app.await("German", () -> spoken(app, "home.recent.").toString().contains("Lektion 2"));
      assertThat(spoken(app, "button.home.")).contains("Outwit: Unterrichten");
      app.click("home.board");
      app.await("the lesson in German", () -> app.document().title().startsWith("Lektion 2"));
    }
  }

  @Test
  void theGuideOpensFromHelpAndLeadsBackToTheBoard() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.menu("help.guide");
      awaitFocus(app, "guide.prepare");
      assertThat(spoken(app, "guide.")).hasSize(11).noneMatch(title -> title.contains("{"));
      app.screenshot("guide");
      app.robot().pressAndReleaseKeys(KeyEvent.VK_ESCAPE);
      awaitShown(app, "board");
    }
  }

  @Test
  void lessonsDoNotPushFilesOutOfTheRecentWork() {
    Preferences preferences = Preferences.open(DataFolder.of(data));
    RecentWork recent = new RecentWork(preferences);
    recent.add(data.resolve("mine.pdn"));
    IntStream.range(0, 20).forEach(n -> recent.addLesson("lesson " + n));
    preferences.flush();
    assertThat(recent.all()).hasSize(13).startsWith(new RecentWork.Entry(null, "lesson 19"));
    assertThat(recent.files()).containsExactly(data.resolve("mine.pdn"));
  }
}
