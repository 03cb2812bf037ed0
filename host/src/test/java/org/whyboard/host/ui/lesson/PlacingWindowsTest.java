package org.whyboard.host.ui.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.text.JTextComponent;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.ui.app.AppFixture;

/** Authoring, experiments and comparing in the real window, with games that place pieces. */
class PlacingWindowsTest {
  private static final String MILL =
      """
      [Lesson "Mills"]
      [Variant "morris"]
      [FEN "white a1:w d1:w d3:b c4:b b6:b d6:b f6:b reserve:w5,b4"]
      *
      """;

  @TempDir Path folder;

  private AppFixture open(String record) throws IOException {
    AppFixture app = AppFixture.start(folder.resolve("data"), "outwit");
    Games games = app.games();
    games.catalogue().stream().filter(offer -> offer.id().equals("morris")).forEach(games::install);
    app.open(Files.writeString(folder.resolve("mills.pdn"), record));
    app.await("the game", () -> app.session().now().referee().gameId().equals("morris"));
    return app;
  }

  @Test
  void aPuzzleCanAskToStopAWinOrForAGoodMove() throws IOException {
    try (AppFixture app = open(MILL)) {
      app.menu("lesson.puzzle");
      DialogFixture dialog = app.dialog("puzzle");
      dialog.comboBox("field.goal").selectItem("Stop an opponent's win");
      app.await("the check", () -> app.isShowing("every move is right"));
      dialog.comboBox("field.goal").selectItem("Find a good move");
      app.await("what is missing", () -> app.isShowing("Type the moves"));
      dialog.textBox("field.good").setText("g1");
      app.await("the refusal", () -> app.isShowing("g1 is not a legal move here"));
      dialog.button("ok").requireDisabled();
      dialog.textBox("field.good").setText("g1xd3, c3");
      app.await("the check", () -> app.isShowing("2 are right"));
      app.screenshot("author-good-move");
      dialog.button("ok").click();
      app.await("the goal", () -> new Chapter(app.session().now().record()).isPuzzle());
      GameRecord record = AppFixture.ask(() -> app.session().now().record());
      assertThat(record.tag(Chapter.GOAL)).isEqualTo("good-move among=g1xd3,c3");
    }
  }

  @Test
  void aChoiceIsAskedAboutAndAPointBecomesAGoal() throws IOException {
    try (AppFixture app = open(MILL)) {
      app.menu("lesson.question");
      DialogFixture dialog = app.dialog("question");
      JTextComponent move =
          (JTextComponent) dialog.comboBox("field.move").target().getEditor().getEditorComponent();
      AppFixture.run(() -> move.setText("g1"));
      app.await("the question", () -> app.isShowing("Which piece may White then take?"));
      app.screenshot("author-choice");
      dialog.button("ok").click();

      app.menu("lesson.puzzle");
      dialog = app.dialog("puzzle");
      dialog.comboBox("field.goal").selectItem("Own a square or point");
      app.await("what is missing", () -> app.isShowing("Choose where"));
      dialog.button("ok").requireDisabled();
      dialog.comboBox("field.on").selectItem("g1, a7 or g7");
      dialog.spinner("field.moves").select(1);
      app.await("the proof", () -> app.isShowing("Solvable in one move."));
      app.screenshot("author-own");
      dialog.button("ok").click();
      app.await("the goal", () -> new Chapter(app.session().now().record()).isPuzzle());
      GameRecord record = AppFixture.ask(() -> app.session().now().record());
      assertThat(record.tag(Chapter.GOAL)).isEqualTo("own on=g1,a7,g7 moves=1");
      assertThat(StoredQuestions.written(record.root())).containsExactly("choose g1");
    }
  }

  @Test
  void aGameWithReservesIsComparedAndExperimentedOn() throws IOException {
    try (AppFixture app = open("[Variant \"morris\"]\n1. a1 b2 2. d1 d6 3. g1xb2 *")) {
      app.menu("game.compare");
      DialogFixture compare = app.dialog("compare");
      app.await("agreement", () -> app.isShowing("All 5 moves of the game go the same way"));
      app.screenshot("compare-placing");
      compare.button("close").click();

      app.menu("computer.experiments");
      DialogFixture window = app.dialog("experiments");
      window.spinner("experiment.games").select(10);
      window.button("experiment.start").click();
      app.await("the results", () -> app.isShowing("10 games with seed 1"));
      app.screenshot("experiments-placing");
    }
  }
}
