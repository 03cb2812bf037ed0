package org.whyboard.reversi;

import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/**
 * Sweeps the whole board at once, with a bit for each cell, to rule out the cells that are not
 * worth a look. It allows nothing itself.
 */
final class Lookout {
  /** For each direction: how far a step turns the bits, and the cells that such a step reaches. */
  private final int[] turns = new int[Direction.ALL.size()];

  private final long[] reached = new long[Direction.ALL.size()];

  private Lookout(Board board) {
    for (Direction way : Direction.ALL) {
      turns[way.ordinal()] = way.ranks() * board.files() + way.files();
      for (Cell cell : board.cells()) {
        Cell next = cell.next(way);
        reached[way.ordinal()] |= next == null ? 0 : 1L << next.index();
      }
    }
  }

  /** Returns null for a board whose cells do not fit the bits of one number, row by row. */
  static @Nullable Lookout of(Board board) {
    int cells = board.cells().size();
    boolean fits =
        cells <= Long.SIZE && cells == board.files() * board.ranks() && board.lines().isEmpty();
    return fits ? new Lookout(board) : null;
  }

  /** Returns the empty cells that a seat reaches from its own discs across the other colour. */
  long worthALook(Position position, Seat seat) {
    long own = position.bitsOf(seat.plain()) | position.bitsOf(seat.special());
    long others = position.bitsOfAll() & ~own;
    long behind = 0;
    for (int way = 0; way < turns.length; way++) {
      long front = Long.rotateLeft(own, turns[way]) & reached[way];
      while ((front &= others) != 0) {
        front = Long.rotateLeft(front, turns[way]) & reached[way];
        behind |= front;
      }
    }
    return behind & ~position.bitsOfAll();
  }
}
