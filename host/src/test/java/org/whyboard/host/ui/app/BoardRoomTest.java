package org.whyboard.host.ui.app;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Component;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JTreeFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.rules.Text;

/** The board keeps its room: from the library, from notices and from needless questions. */
class BoardRoomTest {
  @TempDir Path data;

  private static Rectangle board(AppFixture app) {
    app.settle();
    app.robot().waitForIdle();
    Component board = requireNonNull(app.showing("board"));
    return ask(() -> new Rectangle(board.getLocationOnScreen(), board.getSize()));
  }

  private static void resize(AppFixture app, int width) {
    run(() -> app.frame().setSize(width, 768));
    run(app.frame()::revalidate);
  }

  private static void openFromLibrary(AppFixture app, String... path) {
    app.library().replaceSeparator("\t").clickPath(String.join("\t", path));
    app.await("the record", () -> app.document().title().equals(path[path.length - 1]));
    app.settle();
  }

  @Test
  void onlyAWideWindowShowsTheLibraryUnasked() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      assertThat(app.showing("library")).isNull();
      resize(app, 1280);
      app.await("the library", () -> app.showing("library") != null);
      resize(app, 1024);
      app.await("the room", () -> app.showing("library") == null);
      assertThat(app.preferences().has(Setting.LIBRARY)).isFalse();
    }
  }

  @Test
  void theUsersChoiceLastsInASmallWindow() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.click("button.view.home");
      app.menu("view.library");
    }
    assertThat(DataFolder.of(data).settings()).content().contains("library-shown=true");
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.window().tree("library").clickPath("Game 44/Rules");
      DialogFixture rules = app.dialog("rules");
      assertThat(rules.target().getTitle()).isEqualTo("Rules of Game 44");
      rules.button("close").click();

      JComponent gamePanel = app.parts().gamePanel;
      int narrow = ask(gamePanel::getWidth);
      app.window().toggleButton("button.view.library").click();
      app.await("a wider board", () -> gamePanel.getWidth() > narrow + 150);
    }
  }

  @Test
  void lessonsComeFirstAndTheirPaneGoesWithThem() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      JTreeFixture library = app.library();
      assertThat(IntStream.of(1, 2, 8, 9, 10).mapToObj(library::valueAt))
          .containsExactly("Lessons", "Lesson 1: Slide and stop", "Puzzles", "Samples", "Rules");
      openFromLibrary(app, "Outwit", "Lessons", "Lesson 1: Slide and stop");
      assertThat(app.showing("sidebar")).isNotNull();
      app.await("its row", () -> library.target().isRowSelected(2));
      app.menu("game.restart");
      app.await("the room", () -> app.showing("sidebar") == null);
    }
  }

  @Test
  void noNoticeMovesTheBoard() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      Rectangle before = board(app);
      Act action = Act.of("try", Text.verbatim("Try"), () -> {});
      Runnable withdraw =
          ask(() -> app.noticeBar().show(Notice.info(Text.verbatim("News. ".repeat(30)), action)));
      run(() -> app.parts().notices.offer(Notice.warning(Text.verbatim("An offer."))));
      assertThat(board(app)).isEqualTo(before);
      app.screenshot("notices");
      run(withdraw);
      assertThat(board(app)).isEqualTo(before);
    }
  }

  @Test
  void norDoesAnAllianceThatComesAndGoes() throws IOException {
    String game = "[Variant \"game44\"] 1. e3-d4 {[%" + Alliances.COMMAND + " black+red]} *";
    try (AppFixture app = AppFixture.start(data, "game44")) {
      app.open(Files.writeString(data.resolve("allies.pdn"), game));
      app.await("the line", () -> app.isShowing("Nobody is allied"));
      int top = ask(() -> app.parts().gamePanel.getLocationOnScreen().y);
      run(app.session().navigator()::toEnd);
      app.await("the alliance", () -> !app.isShowing("Nobody is allied"));
      app.robot().waitForIdle();
      assertThat(ask(() -> app.parts().gamePanel.getLocationOnScreen().y)).isEqualTo(top);
    }
  }

  @Test
  void aTrialMoveInASampleIsNotAskedAboutButACommentIs() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      openFromLibrary(app, "Outwit", "Samples", "A race for home");
      app.play("f4-f1");
      assertThat(app.document().isDirty()).isTrue();
      assertThat(ask(app.frame()::getTitle)).doesNotContain("unsaved");
      openFromLibrary(app, "Outwit", "Samples", "The wall");

      run(() -> app.session().editor().setComment(app.session().now().node(), "Mine."));
      app.menu("game.restart");
      app.dialog("message").button("cancel").click();
    }
  }
}
