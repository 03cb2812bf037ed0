package org.whyboard.russian;

import java.util.Map;
import org.whyboard.rules.Game;
import org.whyboard.rules.testing.GameContract;

class RussianTest extends GameContract {
  @Override
  protected Game game() {
    return new Russian();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of("", new long[] {7, 49, 302, 1469, 7482, 37986, 190146, 929905});
  }
}
