package org.whyboard.game44;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Game;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Settings;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.testing.GameContract;
import org.whyboard.rules.testing.Play;

class Game44Test extends GameContract {
  @Override
  protected Game game() {
    return new Game44();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of(
        "",
        new long[] {5, 14, 57, 130, 294, 658, 1647, 3686, 9710, 25085, 63724, 156676},
        "layout=sides",
        new long[] {3, 3, 8, 12, 18, 31, 59, 143, 320, 830, 1936, 4780});
  }

  @Test
  void refusesAsTheIndependentRefereeDoes() throws IOException {
    assertRefusalVectors();
  }

  @Test
  void aPileChangingHandsIsToldInFull() {
    assertThat(Play.sentences(Play.moves(from("black c1:b d2:ryw a7:r"), "c1xe3")))
        .containsExactly(
            "Black is forced to jump from c1 over the Red pile on d2 to e3.",
            "Only the Red pawn on top is taken prisoner and goes under Black's pile on e3.",
            "The Yellow pawn is on top of what is left, so Yellow now owns d2.",
            "Yellow owned no pile, but now owns d2, so Yellow is back in the game.");
  }

  @Test
  void aKingThatIsAboutToDieIsNotCalledFree() {
    assertThat(Play.sentences(Play.moves(from("black b4:b c5:yRRw h8:y"), "b4xd6")))
        .containsSequence(
            "That leaves a Red king on top on c5, where it cannot survive.",
            "The Red king on c5 has been uncovered on a zone of death, so it is destroyed.",
            "That leaves a Red king on top on c5, where it cannot survive.",
            "The Red king on c5 has been uncovered on a zone of death, so it is destroyed.",
            "The White pawn underneath is free, so White now owns c5.");
  }

  @Test
  void mustJumpPointsAtTheJumperAndItsVictim() {
    assertThat(Play.refusal(from("black c1:b g1:b d2:r"), "g1-f2").culprits())
        .hasToString("[c1, d2]");
  }

  @Test
  void noPawnIsEverLost() {
    inRandomGames(
        state -> {
          long crowned = state.steps().stream().filter(s -> s.kind() == Step.Kind.CHANGE).count();
          assertThat(pawns(state.position()))
              .isEqualTo(pawns(state.previous().position()) - crowned);
        });
  }

  private static long pawns(Position position) {
    return position.board().cells().stream()
        .flatMap(cell -> position.pile(cell).pieces().stream())
        .filter(piece -> !piece.isSpecial())
        .count();
  }

  @Test
  void destroyingTheLastPieceIsADraw() {
    State state = Play.moves(from("black b2:B c3:R"), "b2xd4");
    assertThat(Play.rules(state))
        .containsExactly(
            "jump",
            "take-prisoner",
            "death-landing",
            "new-jailer",
            "death-uncovered",
            "empty-board");
    assertThat(Play.winners(state)).isEmpty();
  }

  @Test
  void aHemmedInSeatDrawsOrPassesByOption() {
    String position = "black e1:b b4:b c3:b b2:b c1:b a3:r c5:b";
    assertThat(Play.rules(Play.moves(from(position), "e1-f2")))
        .containsExactly("step", "hemmed-in");
    State passed = Play.moves(Play.from(game(), "hemmed=pass", position), "e1-f2");
    assertThat(Play.rules(passed)).containsExactly("step", "no-move", "skip", "skip");
    assertThat(passed.outcome()).isNull();
  }

  @Test
  void withPassingItIsADrawOnlyWhenNobodyCanMove() {
    State state = Play.from(game(), "hemmed=pass", "black b8:b h2:r");
    assertThat(state.outcome().reason().id()).isEqualTo("no-move");
  }

  @Test
  void zonesCanBeChosen() {
    State start = Play.from(game(), "zones=b2", "black c3:B h8:y");
    assertThat(Play.rules(Play.moves(start, "c3-b2"))).contains("death-landing");
    assertThat(Play.rules(Play.moves(start, "c3-d4"))).doesNotContain("death-landing");
    assertThat(zones("layout=sides")).isEqualTo("[c3, d4, e5, f6]");
    assertThat(zones("layout=sides zones=c5,d4,e5,f4")).isEqualTo("[d4, f4, c5, e5]");
    assertThat(zones("zones=none")).isEqualTo("[]");
  }

  private String zones(String options) {
    return Referee.of(game(), options).board().region("zones").cells().toString();
  }

  @Test
  void impossibleZonesAndSetUpsAreRefusedWithTheCause() {
    assertThatThrownBy(() -> zones("zones=a3")).hasMessageContaining("a3, because");
    assertThatThrownBy(() -> zones("zones=c4")).hasMessageContaining("not a playing square");
    assertThatThrownBy(() -> from("black d4:Br")).hasMessageContaining("uncovered on a zone");
    assertThatThrownBy(() -> from("black a1:rrrr c1:brrr")).hasMessageContaining("Red has 7");
  }

  @Test
  void onlyAKingsStepIsNoProgress() {
    State start = Play.from(game(), "draw-after=1", "black a1:B g1:b h8:Y");
    assertThat(Play.moves(start, "g1-f2").outcome()).isNull();
    assertThat(Play.rules(Play.moves(start, "a1-b2"))).endsWith("no-progress");
  }

  @Test
  void atTheMoveLimitTheMostPilesWin() {
    State start = Play.from(game(), "move-limit=2", "black c1:b g1:b a5:r h6:w");
    State last = Play.moves(start, "c1-d2 a5-b6");
    assertThat(last.previous().outcome()).isNull();
    assertThat(last.position()).hasToString("yellow g1:b d2:b b6:r h6:w");
    assertThat(Play.winners(last)).containsExactly("black");
    assertThat(Play.sentences(last))
        .endsWith("The limit of 2 moves is reached. Black owns the most piles, 2, and so wins.");
    assertThat(last.playOn().moveCount()).isZero();
  }

  @Test
  void betweenEqualsAtTheLimitThePiecesInThePilesDecide() {
    assertThat(Play.winners(atLimit("black c1:b g1:b a5:rw a7:r h6:wyyy"))).containsExactly("red");
    assertThat(Play.winners(atLimit("black c1:br g1:b a5:rw a7:r h6:wyyy"))).isEmpty();
  }

  @Test
  void theLimitComesBeforeTheNextSeatIsHemmedIn() {
    State last = atLimit("black c1:b g1:b b4:b c3:b b2:b c5:b a3:r", "g1-h2");
    assertThat(last.outcome().reason()).isEqualTo(Game44Rules.MOST_PILES);
  }

  @Test
  void theGameThatFitsALessonNearlyAlwaysHasAWinnerAndFavoursNobody() {
    State start = Referee.of(game(), game().presets().get(0).options()).start();
    Random random = new Random(44);
    int[] wins = new int[4];
    for (int played = 0; played < 4_000; played++) {
      State state = start;
      while (state.outcome() == null) {
        state = state.play(random.nextInt(state.moveCount()));
      }
      assertThat(state.ply()).isLessThanOrEqualTo(60);
      state.outcome().winners().forEach(seat -> wins[seat.index()]++);
    }
    assertThat(Arrays.stream(wins).sum()).isBetween(3_800, 3_940);
    assertThat(Arrays.stream(wins)).allMatch(won -> won > 800 && won < 1_160);
  }

  @Test
  void aVariantThatKnowsNoLimitIsNotOfferedAsFittingALesson() {
    Game endless =
        new Game44() {
          @Override
          public Rules rules(Settings settings) {
            return new Game44Rules(settings) {
              @Override
              public int moveLimit() {
                return 0;
              }
            };
          }
        };
    assertThat(endless.presets()).isEmpty();
  }

  private State atLimit(String position) {
    return atLimit(position, "c1-d2");
  }

  private State atLimit(String position, String move) {
    return Play.moves(Play.from(game(), "move-limit=1", position), move);
  }
}
