package org.whyboard.outwit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Score;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.testing.GameContract;
import org.whyboard.rules.testing.Play;

class OutwitTest extends GameContract {
  @Override
  protected Game game() {
    return new Outwit();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of("", new long[] {27, 817, 24428, 783665, 24155061});
  }

  @Test
  void refusesAsTheIndependentRefereeDoes() throws IOException {
    assertRefusalVectors();
  }

  @Test
  void aStopNamesTheChipInTheWay() {
    State state = Play.moves(from("light f4:l f8:d"), "f4-f7");
    assertThat(Play.sentences(state))
        .containsExactly(
            "Light slides the chip from f4 to f7.",
            "It stops on f7, because f8 holds a Dark chip.");
    assertThat(state.steps().get(1).cells()).hasToString("[f7, f8]");
  }

  @Test
  void stoppingShortPointsAtWhereTheChipWouldGo() {
    Refusal refusal = Play.refusal(Referee.of(game()).start(), "f4-f3");
    assertThat(refusal.reason().id()).isEqualTo("slide-all-the-way");
    assertThat(refusal.cells()).hasToString("[f4, f3, f1]");
  }

  @Test
  void thePowerChipMayCutAcrossItsOwnCornerButNotTheOther() {
    assertThat(Play.rules(Play.moves(from("light f9:L a9:d"), "f9-h7")))
        .containsExactly("slide", "power-stop");
    assertThat(Play.refusal(from("light b4:L a9:d"), "b4-d2").reason().id())
        .isEqualTo("stop-enemy-corner");
  }

  @Test
  void aSeatWithNoMovePasses() {
    State state = Play.moves(from("light b6:l a9:l a10:d"), "b6-b10");
    assertThat(Play.rules(state)).containsExactly("slide", "stop-edge", "no-move");
    assertThat(state.position().toMove().id()).isEqualTo("light");
  }

  @Test
  void onlyComingHomeIsProgress() {
    State start = Play.from(game(), "draw-after=2", "light d9:l a5:l e6:d");
    assertThat(Play.moves(start, "d9-i9 e6-e1").outcome()).isNull();
    assertThat(Play.rules(Play.moves(start, "d9-a9 e6-e1"))).endsWith("no-progress");
  }

  @Test
  void aWonPositionReadsBackAsWon() {
    State won = Play.moves(from("light d9:l e6:d"), "d9-i9");
    assertThat(Play.winners(from(won.position().toString()))).containsExactly("light");
  }

  @Test
  void impossibleSetUpsAreRefusedWithTheCause() {
    assertThatThrownBy(() -> from("light a1:l e6:d")).hasMessageContaining("a1, inside Dark's");
    assertThatThrownBy(() -> from("light e5:l")).hasMessageContaining("Dark has no chips");
    assertThatThrownBy(() -> from("light e5:L e4:L e6:d")).hasMessageContaining("2 power chips");
    assertThatThrownBy(() -> from("light e5:ld")).hasMessageContaining("no piles");
  }

  @Test
  void theScoreIsTheChipsAtHome() {
    Referee referee = Referee.of(game());
    Board board = referee.board();
    Position position = referee.start().position();
    Seat light = board.seat("light");
    Cell home = board.region("light-corner").cells().get(0);
    Score score = referee.scores(position.with(home, Pile.of(List.of(light.plain())))).get(0);
    assertThat(score.name()).hasToString("Chips home");
    assertThat(board.seats()).map(score::of).containsExactly(1, 0);
  }
}
