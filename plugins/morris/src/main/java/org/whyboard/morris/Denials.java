package org.whyboard.morris;

import static org.whyboard.morris.MorrisRules.MILL;
import static org.whyboard.morris.MorrisRules.NOTHING_TO_TAKE;
import static org.whyboard.morris.MorrisRules.PLACE;
import static org.whyboard.morris.MorrisRules.REMOVE;
import static org.whyboard.morris.MorrisRules.SLIDE;
import static org.whyboard.morris.MorrisRules.TWO_MILLS;

import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Seat;

/**
 * Says why not, for the attempts that {@link MorrisRules} never looks at. It decides nothing: a
 * denial cannot make an allowed move illegal, and of two for one attempt the first is given.
 */
final class Denials {
  private Denials() {}

  /** Denies moving while pieces are in hand, placing when none is, and going out of reach. */
  static void ofOtherMoves(Position position, Moves moves) {
    Seat seat = position.toMove();
    int inHand = position.reserve(seat);
    for (Cell point : position.board().cells()) {
      boolean own = position.pile(point).isOwnedBy(seat);
      if (own && inHand > 0) {
        moves.denyPlacing(point, PLACE.worded("own").with("count", inHand), point);
        moves.denyOthers(Move.startingOn(point), PLACE.with("count", inHand));
      } else if (own) {
        ofGoingFar(position, point, moves);
      } else if (inHand == 0) {
        moves.denyPlacing(point, PLACE.worded("none-left"), point);
      }
    }
  }

  private static void ofGoingFar(Position position, Cell from, Moves moves) {
    for (Cell to : position.board().cells()) {
      Direction way = from.directionTo(to);
      Cell between = way == null ? null : from.next(way);
      if (way != null && between != null && between.next(way) == to) {
        moves.deny(from, to, SLIDE.worded(position.isEmpty(between) ? "far" : "jump"), between);
      } else {
        moves.deny(from, to, noLine(position), to);
      }
    }
    moves.denyOthers(Move.startingOn(from), SLIDE.worded("no-point"));
  }

  /** A player who has just seen the other side fly needs to hear why they may not. */
  private static Reason noLine(Position position) {
    Seat seat = position.toMove();
    return MorrisRules.flies(position, seat.next())
        ? SLIDE.worded("no-flying").with("count", position.countOf(seat))
        : SLIDE;
  }

  /** Denies taking a piece, or going any further, after a move that is complete. */
  static void ofGoingOn(Position position, Move move, boolean mill, Moves moves) {
    Seat other = position.toMove().next();
    if (mill) {
      moves.denyOthers(move, NOTHING_TO_TAKE.with("opponent", other));
    }
    for (Cell victim : position.cellsOf(other)) {
      moves.deny(move, victim, MILL.worded("none"), move.to());
    }
  }

  /** Asks for the choice after a mill, and denies choosing anything but one opposing piece. */
  static void ofOtherChoices(Position position, Move move, int made, boolean any, Moves moves) {
    Seat seat = position.toMove();
    Reason mill = MILL.with("opponent", seat.next());
    moves.denyEnding(move, any ? mill.worded("any") : mill, move.to());
    Reason remove = REMOVE.with("opponent", seat.next());
    for (Cell point : position.board().cells()) {
      if (position.pile(point).isOwnedBy(seat.next())) {
        moves.denyOthers(move.thenChoose(point), made > 1 ? TWO_MILLS : REMOVE.worded("second"));
      } else {
        boolean own = point == move.to() || (point != move.from() && !position.isEmpty(point));
        moves.deny(move, point, remove.worded(own ? "own" : "empty"), point);
      }
    }
    moves.denyOthers(move, remove.worded("no-point"));
  }
}
