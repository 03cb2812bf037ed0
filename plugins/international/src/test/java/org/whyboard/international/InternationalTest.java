package org.whyboard.international;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.testing.GameContract;
import org.whyboard.rules.testing.Play;

class InternationalTest extends GameContract {
  @Override
  protected Game game() {
    return new International();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of("", new long[] {9, 81, 658, 4265, 27117, 167140, 1049442});
  }

  @Test
  void aKingThatCapturesStraightOnHasOneMoveForEachLanding() {
    Referee referee = Referee.of(game());
    State state = referee.start(game().dialect().readSetup(referee.board(), "W:WK46:B37,19"));
    assertThat(state.moves()).hasToString("[46x32x14, 46x32x10, 46x32x5]");
    for (String written : List.of("46x32x10", "46x28x10", "46x23x10", "46x10")) {
      assertThat(Play.moves(state, written).lastMove()).as(written).hasToString("46x32x10");
    }
  }

  @Test
  void aShorterCaptureIsToldWhatTheLongestTakes() {
    State state = from("white 46:w 50:w 41:b 31:b 44:b 33:b 22:b");
    assertThat(state.moves()).hasToString("[50x39x28x17]");
    for (String written : List.of("46x37x26", "46x26")) {
      Refusal refusal = Play.refusal(state, written);
      assertThat(refusal.culprits()).hasToString("[50]");
      assertThat(refusal.text())
          .hasToString(
              "This capture takes two pieces, but another takes three: from 50, over 44, 33 and 22.");
    }
    assertThat(Play.refusal(state, "46x37x26").text().in(Locale.GERMAN)).contains("zwei Steine");
  }

  @Test
  void nobodyIsToldToGoOnWithACaptureThatIsTooShortAnyway() {
    State state = from("white 46:w 50:w 41:b 31:b 44:b 33:b 22:b");
    assertThat(Play.refusal(state, "46x37").text().toString())
        .startsWith("However this capture goes on, it takes at most two pieces");
    assertThat(Play.refusal(state, "50x39").reason()).hasToString("keep-jumping");
  }

  @Test
  void aKingCountsAsOnePiece() {
    assertThat(from("white 46:w 50:w 41:B 44:b").moves()).hasSize(2);
  }

  @Test
  void whatARefusalTellsOneToJumpIsAlwaysPartOfALegalMove() {
    inRandomGames(
        state -> {
          if (state.compulsion() != null && state.move(0).hops() > 1) {
            for (Cell from : state.position().cellsOf(state.position().toMove())) {
              state.position().board().cells().stream()
                  .filter(to -> from.directionTo(to) != null && state.position().isEmpty(to))
                  .forEach(to -> assertAdviceIsLegal(state, from, to));
            }
          }
        });
  }

  private static void assertAdviceIsLegal(State state, Cell from, Cell to) {
    Refusal refusal = state.whyNot(List.of(from, to));
    if (refusal != null && refusal.reason().id().matches("must-jump|keep-jumping")) {
      List<Cell> culprits = refusal.culprits();
      Cell jumper = culprits.size() > 1 ? culprits.get(0) : from;
      Cell victim = culprits.get(culprits.size() - 1);
      assertThat(state.moves())
          .as("%s %s-%s", state, from, to)
          .anyMatch(move -> move.from() == jumper && move.capturesOn(victim) > 0);
    }
  }

  @Test
  void aManThatOnlyTouchesTheFarSideStaysAMan() {
    State after = Play.moves(from("white 12:w 8:b 9:b 20:b 25:b"), "12x3x14");
    assertThat(after.position()).hasToString("black 25:b 20:b 14:w");
    assertThat(Play.sentences(after))
        .contains(
            "The White man touches the far side on 3, but it has to jump on, so it is not crowned there.");
  }

  @Test
  void aManWhoseCaptureEndsOnTheFarSideIsCrownedAndDoesNotFlyOn() {
    State state = from("white 12:w 8:b 14:b");
    assertThat(state.moves()).hasToString("[12x3]");
    assertThat(Play.rules(state.play(0))).containsExactly("jump", "capture", "crown");
    assertThat(Play.refusal(state, "12x3x20").text().toString()).endsWith("only a king flies.");
  }

  @Test
  void theCardHasTheDrawAndSaysWhatItLeavesOut() {
    Referee referee = Referee.of(game());
    assertThat(referee.describe(Reason.of("no-progress")).toString()).contains("after 50 moves");
    assertThat(referee.texts().text("no-progress.reading").toString()).contains("left out");
    assertThat(referee.scores(referee.start().position()).get(0).name()).hasToString("Pieces");
  }
}
