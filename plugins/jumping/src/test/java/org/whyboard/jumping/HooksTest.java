package org.whyboard.jumping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.jumping.Variants.moves;

import org.junit.jupiter.api.Test;
import org.whyboard.jumping.Variants.Hook;
import org.whyboard.rules.Game;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Score;
import org.whyboard.rules.State;
import org.whyboard.rules.testing.Play;

/** Each hook does what it says, on its own or with another. */
class HooksTest {
  private static State from(String position, Hook... hooks) {
    return Play.from(Variants.on(7, hooks), "", position);
  }

  @Test
  void aFlyingKingJumpsNoSquareTwice() {
    State state = from("white a1:W c3:bb g1:b", Hook.FLIES);
    assertThat(moves(state)).containsExactly("a1xd4", "a1xe5", "a1xf6", "a1xg7");
    Refusal refusal = Play.refusal(state, "a1xe5xb2");
    assertThat(refusal.reason()).isEqualTo(JumpingRules.JUMPED_ALREADY);
    assertThat(refusal.culprits()).hasToString("[c3]");
  }

  @Test
  void aCaptureOfTheWholePileLeavesNothingToJump() {
    State state = from("white a1:W c3:bb g1:b", Hook.FLIES, Hook.TAKES_PILE, Hook.JUMPS_AGAIN);
    assertThat(moves(state)).containsExactly("a1xd4", "a1xe5", "a1xf6", "a1xg7");
    assertThat(Play.refusal(state, "a1xe5xb2").reason()).isEqualTo(JumpingRules.NOTHING_TO_JUMP);
  }

  @Test
  void aKingFliesThroughWhereAWholePileWasTaken() {
    State state = from("white c3:W d4:bb b2:bb", Hook.FLIES, Hook.TAKES_PILE, Hook.JUMPS_AGAIN);
    assertThat(Play.moves(state, "c3xe5xa1").position()).hasToString("black a1:Wbbbb");
  }

  @Test
  void aPileMayBeJumpedUntilNothingIsLeft() {
    assertThat(moves(from("white c3:W d4:bbb g1:b", Hook.JUMPS_AGAIN)))
        .containsExactly("c3xe5xc3xe5");
  }

  @Test
  void aCaptureThatSparesItsVictimCannotGoOnForEver() {
    assertThat(moves(from("white c3:W d4:b", Hook.SPARES, Hook.JUMPS_AGAIN)))
        .containsExactly("c3xe5");
  }

  @Test
  void aPawnThatItsCaptureCrownsGoesOnAsAKing() {
    assertThat(moves(from("white a1:w b2:b d2:b"))).containsExactly("a1xc3");
    assertThat(moves(from("white a1:w b2:b d2:b", Hook.PROMOTES))).containsExactly("a1xc3xe1");
  }

  @Test
  void victimsThatStayAreCapturedWhenTheMoveIsOver() {
    State state = from("white a1:w b2:b d4:b g7:b", Hook.VICTIMS_STAY);
    assertThat(Play.rules(state.play(0)))
        .containsExactly("jump", "jump", "take-prisoner", "take-prisoner");
    assertThat(state.play(0).position()).hasToString("black e5:wbb g7:b");
  }

  @Test
  void takingTheMostLeavesTheChoiceBetweenEquals() {
    String position = "white a1:w g1:w e1:w b2:b b4:b f2:b";
    assertThat(moves(from(position))).containsExactly("a1xc3xa5", "e1xg3", "g1xe3");
    assertThat(moves(from(position, Hook.TAKES_MOST))).containsExactly("a1xc3xa5");
    assertThat(moves(from("white a1:w g1:w b2:b f2:b", Hook.TAKES_MOST))).hasSize(2);
  }

  @Test
  void withoutEquatedRoutesEveryStopCounts() {
    State state = from("white a1:W b2:b f6:b", Hook.FLIES);
    assertThat(moves(state)).containsExactly("a1xc3xg7", "a1xd4xg7", "a1xe5xg7");
    assertThat(Play.refusal(state, "a1xg7").reason()).hasToString("ambiguous-move");
  }

  @Test
  void aGameWithPilesCountsThePilesHeld() {
    State state = from("white a1:wbb c1:w g7:bw");
    Score score = state.referee().scores(state.position()).get(0);
    assertThat(score.name()).hasToString("Piles held");
    assertThat(state.position().board().seats()).map(score::of).containsExactly(2, 1);
  }

  @Test
  void aBoardOfMoreThan64CellsIsPlayedAllOver() {
    Game game = Variants.on(12, Hook.FLIES);
    assertThat(moves(Play.from(game, "", "black j12:b i11:w g9:w"))).containsExactly("j12xh10xf8");
  }
}
