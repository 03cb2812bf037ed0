package org.whyboard.russian;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.testing.GameContract;
import org.whyboard.rules.testing.Play;

class RussianTest extends GameContract {
  @Override
  protected Game game() {
    return new Russian();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of("", new long[] {7, 49, 302, 1469, 7482, 37986, 190146, 929905});
  }

  @Test
  void aCapturedPieceBlocksTheWayUntilTheMoveIsOver() {
    State state = from("white h8:W c7:b e7:b f6:b c5:b");
    assertThat(state.moves()).hasToString("[h8xe5xb8, h8xd4xb6xd8]");
    Refusal refusal = Play.refusal(state, "h8xd4xb6xd8xg5");
    assertThat(refusal.culprits()).hasToString("[f6]");
    assertThat(refusal.text())
        .hasToString(
            "The jump cannot get to g5, because the Black man on f6 is still in the way."
                + " It has been jumped, but stays there until the move is over.");
  }

  @Test
  void aCapturedPieceIsNotJumpedAgain() {
    State state = from("white e5:W d4:b g7:b");
    for (String attempt : List.of("e5xc3xf6", "e5xb2xh8", "e5xb2xd4")) {
      Refusal refusal = Play.refusal(state, attempt);
      assertThat(refusal.reason()).as(attempt).hasToString("jumped-already");
      assertThat(refusal.culprits()).as(attempt).hasToString("[d4]");
    }
  }

  @Test
  void theStepsLeaveTheVictimsOnTheBoardUntilTheLastJump() {
    State after = Play.moves(from("white a1:w b2:b b4:b h8:b"), "a1xa5");
    assertThat(Play.sentences(after))
        .containsExactly(
            "White is forced to jump from a1 over the Black man on b2 to c3."
                + " Jumped pieces stay on the board until the move is over.",
            "White is forced to jump again from c3 over the Black man on b4 to a5.",
            "The Black man on b2 is captured and leaves the board.",
            "The Black man on b4 is captured and leaves the board.");
    assertThat(after.steps().get(1).after()).hasToString("white b2:b b4:b a5:w h8:b");
  }

  @Test
  void aManCrownedInMidCaptureFliesOn() {
    assertThat(Play.rules(Play.moves(from("white b6:w c7:b f6:b a5:b"), "b6xd8xh4")))
        .containsExactly("jump", "crown", "jump", "capture", "capture");
  }

  @Test
  void theShorterCaptureMayBeChosen() {
    assertThat(from("white a1:w g1:w b2:b b4:b f2:b").moves()).hasToString("[a1xc3xa5, g1xe3]");
  }

  @Test
  void aKingMustLandWhereTheCaptureGoesOn() {
    Refusal refusal = Play.refusal(from("white a1:W c3:b f4:b"), "a1xd4");
    assertThat(refusal.reason()).hasToString("keep-jumping");
    assertThat(refusal.culprits()).hasToString("[f4]");
  }

  @Test
  void goingStraightOnIsOneMoveWhicheverSquareIsNamed() {
    State state = from("white a1:W b2:b g7:b a7:b");
    assertThat(state.moves()).hasToString("[a1xc3xh8]");
    for (String written : List.of("a1xc3xh8", "a1xd4xh8", "a1xf6xh8", "a1xh8")) {
      assertThat(Play.moves(state, written).lastMove()).as(written).hasToString("a1xc3xh8");
    }
    assertThat(Play.refusal(state, "a1xe5").text().toString()).contains("end on e5", "over g7");
    assertThat(Play.refusal(state, "a1xe5xg3").text().toString()).contains("between e5 and g3");
  }

  @Test
  void everySquareBetweenTwoVictimsCanBeTapped() {
    State state = from("white a1:W b2:b g7:b a7:b");
    assertThat(state.continuations(path(state, "a1-c3").subList(0, 1)))
        .hasToString("[a1xc3xh8, a1xd4xh8, a1xe5xh8, a1xf6xh8]");
    List<Move> onward = state.continuations(path(state, "a1-e5"));
    assertThat(onward).hasToString("[a1xe5xh8]");
    State tapped = state.play(onward.get(0));
    assertThat(tapped.position()).isEqualTo(state.play(0).position());
    assertThat(Play.sentences(tapped).get(0)).contains("over the Black man on b2 to e5.");
    assertThat(state.continuations(path(state, "a1-e5-h8"))).isEmpty();
  }

  @Test
  void aTurnIsMadeOnItsOwnSquareOnly() {
    State state = from("white a1:W b2:b f4:b a7:b");
    assertThat(Play.refusal(state, "a1xd4xg3").reason()).hasToString("diagonal-only");
  }

  @Test
  void aShortenedCaptureIsAmbiguousOnlyIfItsRoutesEndDifferently() {
    State ring = from("white c1:w b2:b d2:b b4:b d4:b h8:b");
    assertThat(ring.moveCount()).isEqualTo(2);
    assertThat(Play.moves(ring, "c1xc1").position()).hasToString("black c1:w h8:b");
    State fork = from("white e1:w d2:b f2:b d4:b f4:b d6:b");
    assertThat(Play.refusal(fork, "e1xc7").reason()).hasToString("ambiguous-move");
  }

  @Test
  void everySpellingOfEveryCaptureInRandomGamesPlaysIt() {
    inRandomGames(
        state -> {
          for (Cell from : state.position().cellsOf(state.position().toMove())) {
            for (Move spelled : state.continuations(List.of(from))) {
              assertThat(state.matching(spelled.cells()))
                  .singleElement()
                  .matches(move -> move.hops() == spelled.hops() && move.to() == spelled.to());
            }
          }
        });
  }

  @Test
  void fifteenMovesEachWithoutProgressDraw() {
    Referee referee = Referee.of(game());
    Reason rule = Reason.of("no-progress");
    assertThat(referee.describe(rule).toString()).contains("after 30 moves");
    assertThat(referee.describe(rule).in(Locale.GERMAN)).contains("Nach 30 Zügen");
    assertThat(Referee.of(game(), "draw-after=8").describe(rule).toString())
        .contains("after 8 moves");
    State state = from("white a3:W h4:B");
    State drawn =
        Play.moves(
            state,
            "a3-b4 h4-g5 b4-c5 g5-h6 c5-d6 h6-c1 d6-b8 c1-a3 b8-a7 a3-f8 a7-g1 f8-h6 g1-h2 h6-c1"
                + " h2-b8 c1-b2 b8-a7 b2-a1 a7-g1 a1-h8 g1-h2 h8-g7 h2-g3 g7-f8 g3-e1 f8-a3"
                + " e1-a5 a3-c1 a5-d8 c1-h6");
    assertThat(drawn.previous().outcome()).isNull();
    assertThat(drawn.outcome().reason()).isEqualTo(rule);
  }

  private static List<Cell> path(State state, String text) {
    return state.referee().board().path(text);
  }
}
