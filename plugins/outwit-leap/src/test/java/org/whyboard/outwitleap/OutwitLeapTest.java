package org.whyboard.outwitleap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Game;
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
}
