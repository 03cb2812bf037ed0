package org.whyboard.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.whyboard.rules.testing.Mills;
import org.whyboard.rules.testing.Play;

/** A refusal of a move with a choice names the true cause, or admits that it has none. */
class ChoiceRefusalTest {
  private static final String PLACING = "white a1:w c1:w a5:b reserve:w2,b3";
  private static final String SLIDING = "white a1:w c1:w e3:w a5:b c5:b e5:b";

  private static Refusal refusal(Game game, String position, String attempt) {
    return Play.refusal(Play.from(game, "", position), attempt);
  }

  @Test
  void aChoiceThatTheRulesDoNotExplainIsUnexplained() {
    Game silent =
        new Mills() {
          @Override
          protected void explainChoice(Move soFar, Moves moves) {}
        };
    assertThat(refusal(silent, PLACING, "e1").reason()).hasToString("unexplained");
    assertThat(refusal(silent, PLACING, "e1xc3").reason()).hasToString("unexplained");
    assertThat(refusal(silent, SLIDING, "e3-e1").reason()).hasToString("unexplained");
    assertThat(refusal(silent, SLIDING, "e3-e1xc3").text().toString()).contains("certain choices");
  }

  @Test
  void choosingThePieceThatMovedIsNoStandstill() {
    assertThat(refusal(new Mills(), SLIDING, "e3-e1xe1").text().key())
        .isEqualTo("take.refusal.wrong");
  }

  @Test
  void aForbiddenMoveDoesNotAskForItsChoice() {
    Game closed = forbidding("e1", "");
    assertThat(refusal(closed, PLACING, "e1").reason()).hasToString("closed");
    assertThat(refusal(closed, SLIDING, "e3-e1").reason()).hasToString("closed");
    assertThat(refusal(closed, SLIDING, "e3-e1xc3").reason()).hasToString("closed");
  }

  @Test
  void aForbiddenChoiceLeavesTheOthers() {
    Game guarded = forbidding("", "a5");
    assertThat(refusal(guarded, SLIDING, "e3-e1").reason()).isEqualTo(Mills.TAKE);
    assertThat(refusal(guarded, SLIDING, "e3-e1xa5").reason()).hasToString("closed");
  }

  @Test
  void aBoardOfPointsWithoutKingsSpeaksOfNeitherSquaresNorCapitals() {
    Board board = new Mills().board();
    assertThatThrownBy(() -> board.cell("h9")).hasMessageContaining("no point");
    assertThatThrownBy(() -> board.position("white b1:w")).hasMessageContaining("points");
    assertThatThrownBy(() -> board.position("white a1:x")).hasMessageEndingWith("Use w or b.");
  }

  private static Game forbidding(String landing, String choice) {
    return new Mills() {
      @Override
      public void moves(Position position, Moves moves) {
        super.moves(position, moves);
        moves.forbid(
            move ->
                move.to().name().equals(landing)
                    || move.chosen().stream().anyMatch(cell -> cell.name().equals(choice)),
            Reason.of("closed"));
      }
    };
  }
}
