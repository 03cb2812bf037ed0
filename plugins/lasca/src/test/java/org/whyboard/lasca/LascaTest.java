package org.whyboard.lasca;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Game;
import org.whyboard.rules.State;
import org.whyboard.rules.testing.GameContract;
import org.whyboard.rules.testing.Play;

class LascaTest extends GameContract {
  @Override
  protected Game game() {
    return new Lasca();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of(
        "",
        new long[] {6, 6, 18, 54, 116, 324, 846, 2148, 5692, 13898, 37124, 97440, 269512, 742638});
  }

  @Test
  void aBlockedSeatLoses() {
    State state = Play.moves(from("white b2:w c1:w g1:w a3:b"), "g1-f2");
    assertThat(state.outcome().text())
        .hasToString("It is Black's turn, but every Black piece is blocked, so White wins.");
  }
}
