package org.whyboard.english;

import org.pf4j.Extension;
import org.whyboard.jumping.JumpingGame;
import org.whyboard.jumping.JumpingRules;
import org.whyboard.jumping.PdnDialect;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Example;
import org.whyboard.rules.Look;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Settings;
import org.whyboard.rules.Turn;

/** English draughts, or checkers: jumped pieces leave the board, and squares have numbers. */
@Extension
public class English extends JumpingGame {
  private static final Reason CAPTURE = Reason.of("capture");

  @Override
  public String id() {
    return "english";
  }

  @Override
  public Dialect dialect() {
    return PdnDialect.ofGameType("21,B,8,8,N1,0");
  }

  @Override
  public RuleCard card() {
    return super.card()
        .without(JumpingRules.TAKE_PRISONER)
        .without(JumpingRules.NEW_JAILER)
        .with(RuleCard.Source.PUBLISHED, CAPTURE, example("c1:w d2:b e7:b", "c1xe3"));
  }

  @Override
  protected Example example(String piles, String moves) {
    return super.example(numbered(piles, 8), numbered(moves, 8));
  }

  @Override
  protected Example crowning() {
    return example("e7:w b4:b", "e7-d8");
  }

  @Override
  public Rules rules(Settings settings) {
    Board board =
        Board.builder(8, 8)
            .checkered()
            .numbered()
            .look(Look.of(0x5E8F6B, 0xEFE7CD, 0x3B2A1D))
            .seat("black", 0x232327, Direction.SOUTH, 12)
            .seat("white", 0xFFFDF6, Direction.NORTH, 12)
            .build();
    return new JumpingRules(board, JumpingRules.facing(board, 3)) {
      @Override
      protected void capture(Cell over, Cell landing, Turn turn) {
        turn.remove(over, CAPTURE);
      }
    };
  }
}
