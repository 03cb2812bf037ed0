package org.whyboard.russian;

import java.util.List;
import org.pf4j.Extension;
import org.whyboard.jumping.FlyingGame;
import org.whyboard.jumping.FlyingRules;
import org.whyboard.jumping.JumpingRules;
import org.whyboard.jumping.PdnDialect;
import org.whyboard.rules.Board;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Example;
import org.whyboard.rules.Look;
import org.whyboard.rules.Option;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Settings;

/** Russian draughts: the flying rules as they stand, on 8 by 8. */
@Extension
public class Russian extends FlyingGame {
  @Override
  public String id() {
    return "russian";
  }

  @Override
  public List<Option> options() {
    return List.of(Option.drawAfter(30));
  }

  @Override
  public Dialect dialect() {
    return PdnDialect.ofGameType("25,W,8,8,A0,0");
  }

  @Override
  protected Example crowning() {
    return example("b6:w c7:b f6:b a5:b", "b6xd8xg5");
  }

  @Override
  public Rules rules(Settings settings) {
    Board board =
        Board.builder(8, 8)
            .checkered()
            .look(Look.of(0xA5683F, 0xF2DFBC, 0x54301A))
            .seat("white", 0xFFFDF6, Direction.NORTH, Seat.Symbol.NONE, 12)
            .seat("black", 0x232327, Direction.SOUTH, Seat.Symbol.NONE, 12)
            .build();
    return new FlyingRules(board, JumpingRules.facing(board, 3));
  }
}
