package org.whyboard.morris;

import java.util.Map;
import org.whyboard.rules.Game;
import org.whyboard.rules.testing.GameContract;

class MorrisTest extends GameContract {
  @Override
  protected Game game() {
    return new Morris();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of("", new long[] {24, 552, 12144, 255024, 5140800});
  }
}
