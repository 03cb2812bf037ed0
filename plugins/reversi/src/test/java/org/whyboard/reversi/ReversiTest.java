package org.whyboard.reversi;

import java.util.Map;
import org.whyboard.rules.Game;
import org.whyboard.rules.testing.GameContract;

class ReversiTest extends GameContract {
  @Override
  protected Game game() {
    return new Reversi();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of("", new long[] {4, 12, 56, 244, 1396, 8200, 55092, 390216});
  }
}
