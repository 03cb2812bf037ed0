package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.host.lesson.StepGroup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.scene.Noughts;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Picture;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** Exports of games that place, turn and count pieces. */
class PlacingExportsTest {
  private final Referee reversi = TestGames.referee("reversi");
  private final Referee morris = TestGames.referee("morris");

  private static List<String> counters(Referee referee) {
    return Counters.of(referee).stream()
        .map(faces -> faces.stream().map(face -> "" + face.letter()).reduce("", String::concat))
        .toList();
  }

  @Test
  void discsThatAreTurnedOverHaveAColourOnEachSide() {
    assertThat(counters(reversi)).hasSize(64).containsOnly("bw");
  }

  @Test
  void aGameWithoutKingsGetsNoneToCutOutOrToLookUp() {
    assertThat(counters(morris)).hasSize(18).containsOnly("w", "b");
    assertThat(counters(Referee.of(new Noughts()))).hasSize(9).containsOnly("x", "o");
    assertThat(counters(TestGames.referee("international"))).hasSize(40).containsOnly("wW", "bB");
    assertThat(RuleSummary.legend(reversi, Palette.PRINT))
        .extracting(sign -> Language.say(sign.meaning()))
        .containsExactly("Black disc", "White disc");
  }

  @Test
  void aBoardToPlayOnGivesNoRoomToReserves() {
    assertThat(Picture.ofBoard(morris.board(), Palette.PRINT).extent())
        .matches(extent -> extent.getWidth() == extent.getHeight());
  }

  @Test
  void aTurnedRowIsOneSentenceOnPaper() {
    State start =
        reversi.start(
            reversi
                .board()
                .position("black b1:w c1:w d1:w e1:b a2:w a3:b h8:w g8:w f8:b h7:b g7:w"));
    List<Step> steps = start.attempt(reversi.board().path("a1")).state().steps().subList(0, 5);
    assertThat(StepGroup.texts(steps))
        .extracting(Language::say)
        .containsExactlyInAnyOrder(
            "Black places a disc on a1.",
            "Black's a1 turns a2, because a3 closes the row.",
            "Black's a1 turns b1, because e1 closes the row. The same goes for c1 and d1.");
  }

  @Test
  void aPrintedGameAndItsPageGiveTheScore() throws IOException {
    List<GameRecord> game = List.of(Samples.played("reversi", 1));
    String score = "Discs: Black 4, White 1";
    assertThat(Samples.words(GameBook.pdf(game, PrintOptions.on(Paper.A4)))).contains(score);
    byte[] page = WebPage.of(game, 1, TestGames.games()).html();
    assertThat(UnpackedPage.of(page).first().get("status").toString()).contains(score);
  }

  @Test
  void aStrangersSmallGameIsExportedInEveryForm() throws IOException {
    Referee noughts = Referee.of(new Noughts());
    GameRecord game = Samples.played(noughts, 9);
    assertThat(Samples.words(GameBook.pdf(List.of(game), PrintOptions.on(Paper.A4))))
        .contains("Crosses marks");
    assertThat(Samples.words(PlayKit.pdf(noughts, Paper.A4)))
        .contains("Three in a line win")
        .doesNotContain("fold");
    assertThat(Samples.words(Worksheet.pdf(List.of(game), PrintOptions.on(Paper.A4))))
        .contains("Question 1");
    assertThat(Samples.words(Samples.key(List.of(game)))).contains("Question 1");
    Drawing diagram = Drawing.diagram(Moment.of(game.root().end()).scene(), Palette.LIGHT);
    assertThat(diagram.png()).isNotEmpty();
    assertThat(new String(diagram.svg(), StandardCharsets.UTF_8)).contains("#c62828");
  }
}
