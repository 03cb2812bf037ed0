package org.whyboard.bashni;

import static org.whyboard.rules.RuleCard.Source.PUBLISHED;

import org.jspecify.annotations.Nullable;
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
import org.whyboard.rules.Move;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Settings;

/** Bashni, Russian column draughts: flying kings, and men that capture either way. */
@Extension
public class Bashni extends JumpingGame {
  private static final Reason NO_TURNING_BACK = Reason.of("no-turning-back");

  @Override
  public String id() {
    return "bashni";
  }

  /** Programs number the squares as in Russian draughts. */
  @Override
  public Dialect dialect() {
    return PdnDialect.forReading("N2");
  }

  @Override
  public RuleCard card() {
    return super.card()
        .without(JumpingRules.JUMPED_ALREADY)
        .with(PUBLISHED, JumpingRules.STEP, example("b2:W c7:b", "b2-f6"))
        .with(PUBLISHED, JumpingRules.JUMP, example("a1:W d4:b a7:b", "a1xf6"))
        .with(PUBLISHED, NO_TURNING_BACK, example("c1:w d2:bb e7:b", "c1xe3xc1"));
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
            .stacking()
            .look(Look.of(0xA9764B, 0xF0DDB9, 0x4E2F1B))
            .seat("white", 0xFFFDF6, Direction.NORTH, 12)
            .seat("black", 0x232327, Direction.SOUTH, 12)
            .build();
    return new JumpingRules(board, JumpingRules.facing(board, 3)) {
      @Override
      protected boolean flies(Piece piece) {
        return piece.isSpecial();
      }

      @Override
      protected boolean jumpsBackward() {
        return true;
      }

      @Override
      protected @Nullable Reason repeatedJump(Move soFar, Direction direction) {
        Cell cameFrom = soFar.cell(soFar.hops() - 1);
        return soFar.to().directionTo(cameFrom) == direction ? NO_TURNING_BACK : null;
      }

      @Override
      protected @Nullable Reason endOfMove(Piece piece, Cell landing) {
        return null;
      }
    };
  }
}
