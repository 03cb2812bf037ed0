package org.whyboard.international;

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

/** International draughts: 10 by 10, the longest capture, and no crowning in passing. */
@Extension
public class International extends FlyingGame {
  private static final int SIZE = 10;

  @Override
  public String id() {
    return "international";
  }

  @Override
  public List<Option> options() {
    return List.of(Option.drawAfter(50));
  }

  @Override
  public Dialect dialect() {
    return PdnDialect.ofGameType("20,W,10,10,N2,0");
  }

  @Override
  protected Example example(String piles, String moves) {
    return super.example(numbered(piles, SIZE), numbered(moves, SIZE));
  }

  @Override
  protected Example takingMost() {
    return example("c3:w g3:w d4:b d6:b h4:b", "g3xi5");
  }

  @Override
  protected Example crowning() {
    return example("e9:w b4:b", "e9-d10");
  }

  @Override
  public Rules rules(Settings settings) {
    Board board =
        Board.builder(SIZE, SIZE)
            .checkered()
            .numbered()
            .look(Look.of(0x9C6B43, 0xEFD9AE, 0x45291A))
            .seat("white", 0xFFFDF6, Direction.NORTH, Seat.Symbol.NONE, 20)
            .seat("black", 0x232327, Direction.SOUTH, Seat.Symbol.NONE, 20)
            .build();
    return new FlyingRules(board, JumpingRules.facing(board, 4)) {
      @Override
      protected boolean takesMost() {
        return true;
      }

      @Override
      protected boolean crownsInPassing() {
        return false;
      }
    };
  }
}
