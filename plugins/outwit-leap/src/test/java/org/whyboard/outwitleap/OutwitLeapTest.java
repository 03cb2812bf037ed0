package org.whyboard.outwitleap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Game;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.testing.GameContract;
import org.whyboard.rules.testing.Play;

class OutwitLeapTest extends GameContract {
  @Override
  protected Game game() {
    return new OutwitLeap();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of("", new long[] {42, 1801, 74424, 3134134});
  }

  @Test
  void theCornerRulesHoldForTheLanding() {
    assertThat(Play.refusal(from("light e2:l d2:d"), "e2-c2").reason().id())
        .isEqualTo("stop-enemy-corner");
  }

  @Test
  void aLeapEndsJustBehind() {
    State start = Referee.of(game()).start();

    for (String attempt : List.of("h2-h5", "h2-h10")) {
      assertThat(Play.refusal(start, attempt).text())
          .asString()
          .endsWith("because a leap over h3 ends just behind it, on h4.");
    }
  }

  @Test
  void aWinTakesAMoveForEachChipOutside() {
    State state = from("light e10:l d5:l i10:l f10:d");
    assertThat(state.referee().fewestMovesToWin(state.position(), state.position().toMove()))
        .isEqualTo(2);
  }

  @Test
  void aChipThatCannotBeLeaptStillStopsAChip() {
    assertThat(Play.refusal(from("light e2:l e3:l a10:d"), "e2-e5").reason().id())
        .isEqualTo("stop-chip");
    assertThat(Play.refusal(from("light e2:l e3:d e4:d"), "e2-e5").reason().id())
        .isEqualTo("stop-chip");
    assertThat(Play.refusal(from("light e2:l e3:d"), "e2-e3").reason().id()).isEqualTo("stop-chip");
  }

  @Test
  void aLeapIntoTheOtherCornerIsRefusedForThatHoweverFarItGoes() {
    assertThat(Play.refusal(from("light e2:l d2:d"), "e2-a2").reason().id())
        .isEqualTo("stop-enemy-corner");
  }
}
