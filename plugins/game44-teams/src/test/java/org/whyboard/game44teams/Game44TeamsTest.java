package org.whyboard.game44teams;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Game;
import org.whyboard.rules.State;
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

  @Test
  void atTheMoveLimitPartnersCountTheirPilesTogether() {
    State start = Play.from(game(), "move-limit=1", "black c1:b g1:b e1:b a5:r a7:r h6:w h8:w");
    assertThat(Play.sentences(Play.moves(start, "c1-d2")))
        .endsWith(
            "The limit of one move is reached. Red and White own the most piles, 4, and so win.");
  }
}
