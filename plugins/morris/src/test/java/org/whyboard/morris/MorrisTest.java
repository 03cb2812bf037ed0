package org.whyboard.morris;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.whyboard.rules.testing.Play.moves;
import static org.whyboard.rules.testing.Play.rules;
import static org.whyboard.rules.testing.Play.sentences;
import static org.whyboard.rules.testing.Play.winners;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Score;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.testing.GameContract;
import org.whyboard.rules.testing.Play;

class MorrisTest extends GameContract {
  private static final String BLACK_FOUR = " b4:b d6:b f6:b e3:b";

  private final Referee referee = Referee.of(game());

  @Override
  protected Game game() {
    return new Morris();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of("", new long[] {24, 552, 12144, 255024, 5140800});
  }

  @Test
  void hasTwentyFourPointsAndSixteenLines() {
    assertThat(referee.start().position()).hasToString("white reserve:w9,b9");
    assertThat(referee.board().cells()).hasSize(24);
    assertThat(referee.board().lines()).hasSize(16);
  }

  @Test
  void slidesOnceItsOwnHandIsEmpty() {
    State last = moves(from("white a1:w d2:w g4:w reserve:w1,b3"), "c5");
    assertThat(sentences(last)).containsExactly("White places the last piece in hand on c5.");
    State sliding = moves(last, "d1");
    assertThat(sliding.moves())
        .map(Move::toString)
        .containsExactlyInAnyOrder(
            "a1-a4", "d2-b2", "d2-f2", "d2-d3", "g4-g1", "g4-g7", "g4-f4", "c5-c4", "c5-d5");
  }

  @Test
  void aMillIsPointedOutAndTakesTheChosenPiece() {
    State after = moves(from("white a1:w d1:w g4:w c5:w" + BLACK_FOUR), "g4-g1xd6");
    assertThat(sentences(after))
        .containsExactly(
            "White slides a piece from g4 to g1.",
            "White now has a1, d1 and g1 in one line: a mill.",
            "For the mill, White takes the Black piece on d6.");
    assertThat(after.steps().get(1).pointsAt()).map(Cell::name).containsExactly("a1", "d1", "g1");
  }

  @Test
  void aMillTakesOnlyWhenItIsMadeAndMayBeMadeAgain() {
    State standing = from("white a1:w d1:w g1:w c5:w c3:b" + BLACK_FOUR);
    assertThat(standing.moves()).allMatch(move -> move.chosen().isEmpty());
    assertThat(rules(moves(standing, "g1-g4 d6-d7 g4-g1xd7"))).contains("mill", "remove");
  }

  @Test
  void neitherADiagonalNorARowAcrossTheMiddleIsAMill() {
    assertThat(rules(moves(from("white a1:w b2:w d6:b reserve:w5,b5"), "c3"))).hasSize(1);
    assertThat(rules(moves(from("white b4:w c4:w d6:b reserve:w5,b5"), "e4"))).hasSize(1);
  }

  @Test
  void twoMillsAtOnceTakeOnePiece() {
    State after = moves(from("white a1:w d1:w g4:w g7:w reserve:w1" + BLACK_FOUR), "g1xd6");
    assertThat(rules(after)).containsExactly("place", "mill", "two-mills", "remove");
  }

  @Test
  void piecesInMillsAreSafeUntilAllAre() {
    String position = "white a1:w d1:w b6:b d6:b f6:b reserve:w1,b1";
    assertThat(victims(from(position + " c3:b"))).containsExactly("c3");
    assertThat(victims(from(position))).containsExactly("b6", "d6", "f6");
    assertThat(sentences(moves(from(position), "g1xd6")))
        .contains(
            "Every Black piece on the board is in a mill, so White may take any one of them.");
  }

  @Test
  void aMillTakesNothingFromTheHand() {
    State after = moves(from("white a1:w d1:w reserve:w1,b3"), "g1");
    assertThat(rules(after)).containsExactly("place", "mill", "nothing-to-take");
    assertThat(after.position()).hasToString("black a1:w d1:w g1:w reserve:b3");
  }

  @Test
  void threePiecesFlyButNotWithOneInHand() {
    State three = from("white a1:w d2:w g4:w" + BLACK_FOUR);
    assertThat(three.moveCount()).isEqualTo(3 * 17);
    assertThat(rules(moves(three, "a1-e5"))).containsExactly("fly");
    assertThat(rules(moves(three, "a1-a4"))).containsExactly("slide");
    assertThat(from("white a1:w d2:w g4:w reserve:w1" + BLACK_FOUR).moves())
        .allMatch(Move::isPlacing);
  }

  @Test
  void fewerThanThreePiecesLoseCountingTheHand() {
    String position = "white a1:w d1:w g4:w b4:b d6:b ";
    assertThat(moves(from(position + "reserve:b2"), "g4-g1xd6").outcome()).isNull();
    State end = moves(from(position + "reserve:b1"), "g4-g1xd6");
    assertThat(winners(end)).containsExactly("white");
    assertThat(end.outcome().text())
        .hasToString("Black has only two pieces left, and a mill needs three, so White wins.");
    assertThat(winners(from("white a1:w" + BLACK_FOUR))).containsExactly("black");
  }

  @Test
  void aSeatWithNoMoveLosesUnlessItCanFly() {
    String cage = "white d1:w a4:w g4:w d6:w a1:b g1:b a7:b";
    State end = moves(from(cage + " g7:b"), "d6-d7");
    assertThat(winners(end)).containsExactly("white");
    assertThat(rules(end)).containsExactly("slide", "blocked");
    assertThat(moves(from(cage), "d6-d7").outcome()).isNull();
  }

  @Test
  void placingAndTakingAreProgressButSlidingIsNot() {
    String position = "white a1:w d1:w g4:w c5:w c3:b" + BLACK_FOUR;
    State start = Play.from(game(), "draw-after=2", position);
    assertThat(rules(moves(start, "c5-d5 d6-d7"))).endsWith("no-progress");
    assertThat(moves(start, "g4-g1xc3 d6-d7").outcome()).isNull();
    State placing = Play.from(game(), "draw-after=2", position + " reserve:b1");
    assertThat(moves(placing, "c5-d5 a7 d5-c5").outcome()).isNull();
  }

  @Test
  void theCardMarksTheReadings() {
    assertThat(referee.card().entries())
        .filteredOn(entry -> entry.source() == RuleCard.Source.READING)
        .map(entry -> entry.reason().id())
        .containsExactly("fly", "two-mills", "all-in-mills", "nothing-to-take");
  }

  @Test
  void theCardSpeaksOfPointsAndNeverOfSquares() {
    for (RuleCard.Entry entry : referee.card().entries()) {
      assertThat(referee.name(entry.reason()) + " " + referee.describe(entry.reason()))
          .doesNotContain("square");
    }
  }

  @Test
  void onlyASetUpThatBothHaveLostIsImpossible() {
    assertThat(referee.problems(referee.board().position("white a1:w d6:b reserve:w1,b1")))
        .hasSize(1);
    assertThat(referee.problems(referee.board().position("black a1:w reserve:w2,b9"))).isEmpty();
  }

  @Test
  void scoresPiecesOnTheBoardAndInHand() {
    List<Score> scores = referee.scores(moves(referee.start(), "d2").position());
    assertThat(scores).map(Score::id).containsExactly("on-board", "in-hand");
    assertThat(referee.board().seats()).map(scores.get(0)::of).containsExactly(1, 0);
    assertThat(referee.board().seats()).map(scores.get(1)::of).containsExactly(8, 9);
  }

  @Test
  void prefersPiecesOpenTwosAndRoomToMove() {
    assertThat(worth("a1:w reserve:w8")).isGreaterThan(worth("d2:w f4:w reserve:w6"));
    assertThat(worth("a1:w g1:w reserve:w7")).isGreaterThan(worth("a1:w g7:w reserve:w7"));
    assertThat(worth("d2:w reserve:w8")).isGreaterThan(worth("a1:w reserve:w8"));
  }

  @Test
  void aVariantsBoardNeedsThreePointsOnEveryLine() {
    Board board =
        Board.builder(2, 1)
            .lines("a1 b1")
            .seat("white", 0xFFFFFF, Seat.Symbol.NONE, 3)
            .seat("black", 0x000000, Seat.Symbol.NONE, 3)
            .build();
    assertThatIllegalArgumentException().isThrownBy(() -> new MorrisRules(Position.empty(board)));
  }

  private int worth(String pieces) {
    Position position = referee.board().position("white " + pieces);
    Seat white = position.toMove();
    return referee.estimate(position, white);
  }

  private static List<String> victims(State state) {
    return state.moves().stream().flatMap(move -> move.chosen().stream()).map(Cell::name).toList();
  }
}
