package org.whyboard.game44teams;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Game;
import org.whyboard.rules.testing.GameContract;
import org.whyboard.rules.testing.Play;

class Game44TeamsTest extends GameContract {
  @Override
  protected Game game() {
    return new Game44Teams();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of("", new long[] {5, 14, 57, 130, 288, 637, 1667, 3887, 10666, 28221});
  }

  @Test
  void partnersCannotJumpEachOther() {
    assertThat(Play.refusal(from("black c1:b d2:y a5:r"), "c1xe3").text())
        .hasToString(
            "Black cannot jump over d2, because it belongs to Yellow, who is Black's partner.");
  }
}
