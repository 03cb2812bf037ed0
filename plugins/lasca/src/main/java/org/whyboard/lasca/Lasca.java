package org.whyboard.lasca;

import org.pf4j.Extension;
import org.whyboard.jumping.JumpingGame;
import org.whyboard.jumping.JumpingRules;
import org.whyboard.jumping.PdnDialect;
import org.whyboard.rules.Board;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Example;
import org.whyboard.rules.Look;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Settings;

/** Lasca (Emanuel Lasker, 1911): the jumping rules as they stand, on 7 by 7. */
@Extension
public class Lasca extends JumpingGame {
  @Override
  public String id() {
    return "lasca";
  }

  /** Lasker numbered the squares 1 to 25, from White's left. */
  @Override
  public Dialect dialect() {
    return PdnDialect.forReading("N0");
  }

  @Override
  public Rules rules(Settings settings) {
    Board board =
        Board.builder(7, 7)
            .checkered()
            .stacking()
            .look(Look.of(0xE3D3AE, 0x4F6D5A, 0x2F4237))
            .seat("white", 0xFFFDF6, Direction.NORTH, 11)
            .seat("black", 0x232327, Direction.SOUTH, 11)
            .build();
    return new JumpingRules(board, JumpingRules.facing(board, 3));
  }

  @Override
  protected Example crowning() {
    return example("d6:w b4:b", "d6-e7");
  }
}
