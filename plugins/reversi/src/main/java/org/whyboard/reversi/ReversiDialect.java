package org.whyboard.reversi;

import java.util.Map;
import org.whyboard.rules.Board;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Position;

/** Reversi as other programs record it. */
final class ReversiDialect implements Dialect {
  @Override
  public Map<String, String> tags() {
    return Map.of("GameType", "50");
  }

  @Override
  public boolean claimsMove(String move) {
    return false;
  }

  @Override
  public boolean claimsSetup(String setup) {
    return false;
  }

  @Override
  public Position readSetup(Board board, String setup) {
    return board.position(setup);
  }

  @Override
  public String writeSetup(Position position) {
    return position.toString();
  }
}
