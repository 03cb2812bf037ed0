package org.whyboard.morris;

import org.whyboard.rules.Cell;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/** Guesses how well a seat stands, by its pieces, its mills, its open twos and its room to move. */
final class MorrisEstimate {
  private static final int PIECE = 100;
  private static final int PIECE_IN_MILL = 3;
  private static final int SLIDE = 7;

  /** Two pieces on a line whose third point is empty. */
  private static final int OPEN_TWO = 6;

  /** An open two that one move would make a mill. */
  private static final int THREAT = 20;

  private final Mills mills;
  private final long[] neighbours;

  MorrisEstimate(Mills mills, long[] neighbours) {
    this.mills = mills;
    this.neighbours = neighbours;
  }

  int of(Position position, Seat seat) {
    long own = Mills.pieces(position, seat);
    int worth = PIECE * MorrisRules.piecesLeft(position, seat);
    for (Cell point : position.board().cells()) {
      if (position.isEmpty(point)) {
        worth += ofGap(position, seat, own, point);
      } else if (position.pile(point).isOwnedBy(seat)) {
        worth += PIECE_IN_MILL * mills.count(own, point);
      }
    }
    return worth;
  }

  /** What an empty point is worth to a seat: as somewhere to slide to, and to make a mill on. */
  private int ofGap(Position position, Seat seat, long own, Cell gap) {
    boolean openTwo = mills.count(Mills.moved(own, gap, gap), gap) > 0;
    boolean threat = openTwo && (position.reserve(seat) > 0 || MorrisRules.flies(position, seat));
    int worth = 0;
    for (long left = neighbours[gap.index()] & own; left != 0; left &= left - 1) {
      long others = own & ~Long.lowestOneBit(left);
      worth += SLIDE;
      threat |= openTwo && mills.count(Mills.moved(others, gap, gap), gap) > 0;
    }
    return worth + (threat ? THREAT : openTwo ? OPEN_TWO : 0);
  }
}
