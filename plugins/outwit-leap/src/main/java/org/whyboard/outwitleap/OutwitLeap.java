package org.whyboard.outwitleap;

import org.pf4j.Extension;
import org.whyboard.outwit.Outwit;
import org.whyboard.outwit.OutwitRules;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Settings;
import org.whyboard.rules.Turn;

/** Outwit in which a chip may leap an opposing chip, so that no wall holds. */
@Extension
public class OutwitLeap extends Outwit {
  private static final Reason LEAP = Reason.of("leap");

  @Override
  public String id() {
    return "outwit-leap";
  }

  @Override
  public RuleCard card() {
    return super.card()
        .with(RuleCard.Source.VARIANT, LEAP, "light e5:l f5:d", "e5-g5")
        .with(RuleCard.Source.HOUSE, Reason.NO_MOVE, "light b6:l a9:l a8:l c10:l a10:d", "b6-b10");
  }

  @Override
  public Rules rules(Settings settings) {
    return new OutwitRules(OutwitRules.standardBoard().build()) {
      @Override
      protected void chipMoves(Position position, Cell from, Moves moves) {
        for (Direction way : Direction.STRAIGHT) {
          Cell over = from.next(way);
          Cell to = over == null ? null : over.next(way);
          if (over != null
              && to != null
              && position.pile(over).isOwnedBy(position.toMove().next())) {
            Reason obstacle = obstacle(position, from, to);
            if (obstacle == null) {
              moves.allow(from, to);
              moves.denyBeyond(Move.startingOn(from), to, way, LEAP.with("over", over), to);
            } else {
              moves.denyBeyond(Move.startingOn(from), over, way, obstacle, to);
            }
          }
        }
        super.chipMoves(position, from, moves);
      }

      @Override
      protected void travel(Move move, Turn turn) {
        Direction way = move.from().directionTo(move.to());
        Cell over = way == null ? null : move.from().next(way);
        if (over != null && !turn.pile(over).isEmpty()) {
          turn.jump(move.from(), over, move.to(), LEAP);
        } else {
          super.travel(move, turn);
        }
      }

      /** A leap, too, brings just one chip home. */
      @Override
      public int fewestMovesToWin(Position position, Seat seat) {
        int outside = 0;
        for (Cell cell : position.cellsOf(seat)) {
          outside += corner(seat).contains(cell) ? 0 : 1;
        }
        return outside;
      }
    };
  }
}
