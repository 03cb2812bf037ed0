package org.whyboard.international;

import java.util.Map;
import org.whyboard.rules.Game;
import org.whyboard.rules.testing.GameContract;

class InternationalTest extends GameContract {
  @Override
  protected Game game() {
    return new International();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of("", new long[] {9, 81, 658, 4265, 27117, 167140, 1049442});
  }
}
