package org.whyboard.host.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

class ComparisonTest {
  private static Comparison compare(Referee left, Referee right, String position, String... line) {
    State state = position.isEmpty() ? left.start() : left.start(left.board().position(position));
    State start = state;
    List<Move> moves = new ArrayList<>();
    for (String move : line) {
      moves.add(state.matching(left.board().path(move)).get(0));
      state = state.play(moves.get(moves.size() - 1));
    }
    return Comparison.of(left, right, start.position(), moves);
  }

  @Test
  void listsTheMovesThatOnlyOneSideHasWithBothRules() {
    Comparison comparison =
        compare(TestGames.referee("outwit"), TestGames.referee("outwit-leap"), "");
    List<Difference> differences = comparison.moments().get(0).differences();
    // The first perft figures are 27 and 42.
    assertThat(differences)
        .hasSize(15)
        .allMatch(difference -> difference.left().refusal() != null)
        .allMatch(difference -> difference.responsible().reason().id().equals("leap"));
    assertThat(comparison.parting()).isNull();
  }

  @Test
  void findsTheFirstMoveThatTheOtherRulesRefuse() {
    Difference jump =
        compare(
                TestGames.referee("game44"),
                TestGames.referee("game44-teams"),
                "white c1:b d2:y h6:w",
                "h6-g7",
                "c1xe3")
            .parting();
    assertThat(jump.move()).isEqualTo("c1xe3");
    assertThat(jump.responsible().reason().id()).isEqualTo("partner-pile");
  }

  @Test
  void namesTheStepAtWhichALegalMoveEndsDifferently() {
    Difference parting =
        compare(
                TestGames.referee("game44"),
                TestGames.referee("game44", "zones=b2"),
                "black e3:B h6:w a3:r",
                "e3-d4")
            .parting();
    assertThat(parting.isOneSided()).isFalse();
    assertThat(parting.left().reason().id()).isEqualTo("death-landing");
    assertThat(parting.right().reason()).isNull();
  }

  @Test
  void cellsAreMatchedByPlaceWhateverTheirNames() {
    Difference parting =
        compare(
                TestGames.referee("english"),
                TestGames.referee("bashni"),
                "",
                "11-15",
                "22-18",
                "15x22")
            .parting();
    assertThat(parting.left().reason().id()).isEqualTo("capture");
    assertThat(parting.right().reason().id()).isEqualTo("take-prisoner");
  }

  @Test
  void reservesPlacingsAndChoicesCarryOver() {
    Comparison comparison =
        compare(
            TestGames.referee("morris"),
            TestGames.referee("morris", "draw-after=20"),
            "white a1:w d1:w b2:b d6:b reserve:w7,b7",
            "g1xb2",
            "b2");
    assertThat(comparison.parting()).isNull();
    assertThat(comparison.moments().get(2).right().position().toString()).endsWith("reserve:w6,b6");
    assertThat(comparison.moments().get(0).differences()).isEmpty();
  }

  @Test
  void anotherBoardIsExplained() {
    assertThatThrownBy(() -> compare(TestGames.referee("outwit"), TestGames.referee("lasca"), ""))
        .hasMessageStartingWith("Lasca has another board");
  }
}
