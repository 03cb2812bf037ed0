package org.whyboard.reversi;

import java.util.List;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/**
 * Guesses how well a seat stands. Most discs will be turned again, so until the end is near they
 * count for less than corners, which never turn, and than having moves to choose from.
 */
final class ReversiEstimate {
  private static final int CORNER = 400;
  private static final int ANCHORED = 60;
  private static final int DIAGONAL_TO_EMPTY_CORNER = -160;
  private static final int BESIDE_EMPTY_CORNER = -50;
  private static final int MOVE = 30;
  private static final int LATE_DISC = 20;

  /** With so many empty cells left, discs begin to count. */
  private static final int ENDGAME = 12;

  private final Rows rows;
  private final List<Cell> corners;

  ReversiEstimate(Board board, Rows rows) {
    this.rows = rows;
    // Only a corner has so few neighbours.
    this.corners = board.cells().stream().filter(cell -> rows.raysFrom(cell).length == 3).toList();
  }

  int of(Position position, Seat seat) {
    int worth = MOVE * rows.closing(position, seat).size();
    for (Cell corner : corners) {
      worth += around(corner, position, seat);
    }
    int discs = position.countOf(seat);
    int empty = position.board().cells().size() - discs - position.countOf(seat.next());
    return worth + (empty <= ENDGAME ? LATE_DISC * discs : 0);
  }

  /** A disc next to an empty corner may give it away. An edge that joins one's own never turns. */
  private int around(Cell corner, Position position, Seat seat) {
    boolean held = position.pile(corner).isOwnedBy(seat);
    int worth = held ? CORNER : 0;
    for (Cell[] ray : rows.raysFrom(corner)) {
      boolean edge = ray[0].file() == corner.file() || ray[0].rank() == corner.rank();
      if (held && edge) {
        // The seat's own discs are a row to the other seat.
        worth += ANCHORED * Rows.length(position, seat.next(), ray);
      } else if (position.isEmpty(corner) && position.pile(ray[0]).isOwnedBy(seat)) {
        worth += edge ? BESIDE_EMPTY_CORNER : DIAGONAL_TO_EMPTY_CORNER;
      }
    }
    return worth;
  }
}
