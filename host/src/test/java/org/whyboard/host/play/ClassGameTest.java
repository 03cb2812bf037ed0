package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.computer.Level;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.present.Voice;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Shape;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Library;
import org.whyboard.rules.Position;
import org.whyboard.rules.Text;

/** A class plays a game on the projector, without a window. */
class ClassGameTest {
  private static SessionFixture againstTheComputer(String game) {
    SessionFixture table = SessionFixture.of(game, "");
    new Opponent(table.session, seat -> Level.EASY, () -> 1);
    table.session.computer().playAgainst();
    return table.presenting();
  }

  private static String words(Slide slide) {
    return slide.sentence() + " " + slide.points();
  }

  @Test
  void movesPlayedOnTheProjectorAreKeptAndTheRightSeatIsNamed() {
    SessionFixture table = SessionFixture.of("outwit", "").presenting();
    table.click("f4", "f1", "g4", "i4", "g3", "g1");
    assertThat(Headline.of(table.now()).title()).hasToString("Dark to move");
    table.session.presenter().leave();
    assertThat(table.now().presentation()).isNull();
    assertThat(table.mainLine()).isEqualTo("f4-f1 g4-i4 g3-g1");
    assertThat(table.place()).isEqualTo("g3-g1");
    assertThat(table.session.isDirty()).isTrue();
  }

  @Test
  void theComputerRepliesAndEachOfItsMovesIsExplained() {
    SessionFixture table = againstTheComputer("game44");
    List<Snapshot> played = new ArrayList<>();
    table.session.listen(
        now -> played.addAll(now.cause() == Cause.PLAYED ? List.of(now) : List.of()));
    table.click("g3", "h4");
    assertThat(table.now().node().ply()).as("before the class has had time to read").isEqualTo(1);
    table.later();
    assertThat(played)
        .map(now -> now.node().seat().id())
        .containsExactly("black", "red", "yellow", "white");
    for (Snapshot now : played) {
      assertThat(words(Explanation.slide(now)))
          .contains(now.steps().stream().map(step -> step.text().toString()).toList());
    }
  }

  @Test
  void aMoveIsTakenBackAnIdeaTriedAndTheGameReturnedTo() {
    SessionFixture table = againstTheComputer("game44");
    table.click("g3", "h4");
    Node reached = table.later().node();
    String game = table.mainLine();
    table.session.presenter().takeBack();
    assertThat(table.said()).isEqualTo("TURN It is Black's turn.");
    table.click("e3", "d4");
    assertThat(table.later().node().ply()).as("the computer answers the idea too").isEqualTo(4);
    assertThat(table.slides().heading()).hasToString("Trying an idea");
    table.command(Presentation::returned);
    assertThat(table.later().node()).isSameAs(reached);
    table.session.presenter().escape();
    assertThat(table.now().presentation()).isNull();
    assertThat(table.mainLine()).isEqualTo(game);
    assertThat(table.written()).contains("(1. e3-d4 ");
  }

  @Test
  void anIdeaCanBecomeTheGame() {
    SessionFixture table = SessionFixture.of("outwit", "").presenting();
    table.click("f4", "f1");
    table.session.presenter().takeBack();
    table.click("g3", "g1");
    table.session.presenter().keep();
    assertThat(table.mainLine()).isEqualTo("g3-g1");
    assertThat(table.slides().canReturn()).isFalse();
    assertThat(table.clickThrough()).noneMatch(line -> line.startsWith("VARIATION"));
  }

  @Test
  void goingOnAfterTakingBackPlaysTheGameAgain() {
    SessionFixture table = SessionFixture.of("outwit", "").presenting();
    table.click("f4", "f1", "g4", "i4");
    table.session.presenter().takeBack();
    assertThat(table.forward()).isEqualTo("STEP Dark slides the chip from g4 to i4.");
    assertThat(table.slides().canReturn()).isFalse();
  }

  @Test
  void undoTakesBackTheWholeRound() {
    SessionFixture table = againstTheComputer("game44");
    table.click("g3", "h4");
    table.later();
    table.session.editor().undo();
    assertThat(table.mainLine()).isEmpty();
    assertThat(table.said()).isEqualTo("TURN It is Black's turn.");
  }

  @Test
  void theComputerWaitsWhileTheClassLooksAndGoesOnWithForward() {
    SessionFixture table = againstTheComputer("game44");
    table.click("g3", "h4", "h4");
    assertThat(table.later().node().ply()).isEqualTo(1);
    assertThat(table.said()).startsWith("PILE h4 holds just one piece: Black pawn.");
    table.forward();
    assertThat(table.later().node().ply()).isEqualTo(4);
  }

  @Test
  void aPausedComputerPlaysOnWithForward() {
    SessionFixture table = againstTheComputer("outwit");
    table.click("f4", "f1");
    table.session.computer().pause();
    assertThat(table.later().node().ply()).isEqualTo(1);
    table.forward();
    assertThat(table.later().node().ply()).isEqualTo(2);
  }

  @Test
  void aLessonsPositionCanBePlayedOutAgainstTheComputer() {
    SessionFixture table = SessionFixture.open("[Lesson \"L\"][Variant \"outwit\"] *");
    new Opponent(table.session, seat -> Level.EASY, () -> 1);
    table.session.computer().playAgainst();
    table.presenting().click("f4", "f1");
    assertThat(table.later().record().mainLine()).hasSize(2);
  }

  @Test
  void tappingAnyPileShowsWhatIsInIt() {
    byte[] sample = Library.read(TestGames.game("game44"), "samples/red-fights-back.pdn");
    SessionFixture table = SessionFixture.open(new String(sample, StandardCharsets.UTF_8));
    for (int fromTheEnd : List.of(0, 2)) {
      table
          .session
          .navigator()
          .goToPly(table.now().record().mainLine().size() - fromTheEnd, Slide.WHOLE_MOVE);
      Position position = table.presenting().now().position();
      List<Cell> piles =
          position.board().cells().stream()
              .filter(cell -> position.pile(cell).height() > 1)
              .toList();
      assertThat(piles).anyMatch(cell -> !position.pile(cell).isOwnedBy(position.toMove()));
      for (Cell cell : piles) {
        Snapshot now = table.click(cell.name());
        assertThat(words(table.slide()))
            .contains("From the top: ")
            .containsSubsequence(
                position.pile(cell).pieces().stream()
                    .map(piece -> now.referee().name(piece).toString())
                    .toList());
        if (!position.pile(cell).isOwnedBy(position.toMove())) {
          assertThat(table.slide().voice()).isEqualTo(Voice.PILE);
        }
        table.session.input().putBack();
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "white c1:w g1:w d2:b e7:b, g1, must",
    "white c1:w g1:w d2:b e7:b, a3, a3",
    "white a1:w b2:w e7:b, a1, no legal move"
  })
  void aTapThatMovesNothingGetsTheWindowsAnswer(String position, String cell, String word) {
    Explanation window = Explanation.of(SessionFixture.at("lasca", position).click(cell));
    Text answer =
        window.notes().isEmpty() ? window.sentences().get(0).text() : window.notes().get(0);
    SessionFixture projector = SessionFixture.at("lasca", position).presenting();
    projector.click(cell);
    assertThat(projector.slide().sentence().toString()).isEqualTo(answer.toString()).contains(word);
  }

  @Test
  void drawingsOnASlideGoWithItAndAreNeverSaved() {
    SessionFixture table = SessionFixture.of("outwit", "f4-f1").presenting();
    table
        .session
        .editor()
        .toggleShape(new Shape(Shape.Colour.BLUE, table.cell("a1"), table.cell("a4")));
    assertThat(Scenes.of(table.now()).overlays()).anyMatch(Overlay.Drawn.class::isInstance);
    table.forward();
    assertThat(Scenes.of(table.now()).overlays()).noneMatch(Overlay.Drawn.class::isInstance);
    assertThat(table.session.isDirty()).isFalse();
  }
}
