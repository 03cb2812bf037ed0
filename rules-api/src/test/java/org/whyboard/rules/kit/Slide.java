package org.whyboard.rules.kit;

import static java.util.Objects.requireNonNull;

import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Turn;
import org.whyboard.rules.testing.Race;

/** The race with pieces that slide as far as they can, and say what stops them. Nobody wins. */
class Slide extends Race {
  static final Reason EDGE = Reason.of("edge");
  static final Reason BUMP = Reason.of("bump");

  @Override
  public RuleCard card() {
    return super.card()
        .with(RuleCard.Source.PUBLISHED, EDGE, "up b2:u a6:d", "b2-b1")
        .with(RuleCard.Source.PUBLISHED, BUMP, "up a4:u a6:d", "a4-a5");
  }

  /** Returns whether a slide that has come to a cell may go on to the free cell after it. */
  boolean goesOn(Cell from, Cell at, Cell next) {
    return true;
  }

  Reason cause(Position position, Cell at, Direction way) {
    return at.next(way) == null ? EDGE : BUMP;
  }

  @Override
  protected void moves(Position position, Cell from, Moves moves) {
    for (Direction way : Direction.STRAIGHT) {
      Cell last = from;
      Cell next = from.next(way);
      while (next != null && position.isEmpty(next) && goesOn(from, last, next)) {
        last = next;
        next = next.next(way);
      }
      if (last != from) {
        moves.allow(from, last);
      }
    }
    moves.denyOthers(Move.startingOn(from), WALK);
  }

  @Override
  protected void play(Move move, Turn turn) {
    Direction way = requireNonNull(move.from().directionTo(move.to()));
    turn.move(move.from(), move.to(), WALK);
    turn.stop(move.to(), way, cause(turn.position(), move.to(), way));
  }
}
