package org.whyboard.reversi;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/** Finds the rows that a new disc would close. */
final class Rows {
  /** By cell index. Arrays made once, because this is where the computer spends its time. */
  private final Cell[][][] rays;

  private final Cell[] cells;
  private final @Nullable Lookout lookout;

  Rows(Board board) {
    cells = board.cells().toArray(new Cell[0]);
    lookout = Lookout.of(board);
    rays = board.cells().stream().map(Rows::makeRays).toArray(Cell[][][]::new);
  }

  private static Cell[][] makeRays(Cell cell) {
    List<Cell[]> rays = new ArrayList<>();
    for (Direction way : Direction.ALL) {
      List<Cell> ray = new ArrayList<>();
      for (Cell next = cell.next(way); next != null; next = next.next(way)) {
        ray.add(next);
      }
      if (!ray.isEmpty()) {
        rays.add(ray.toArray(new Cell[0]));
      }
    }
    return rays.toArray(new Cell[0][]);
  }

  /** Returns a ray for each direction: the cells from next to this one up to the edge. */
  Cell[][] raysFrom(Cell cell) {
    return rays[cell.index()];
  }

  /** Returns the empty cells on which a seat's new disc would close a row. */
  List<Cell> closing(Position position, Seat seat) {
    List<Cell> found = new ArrayList<>();
    if (lookout == null) {
      for (Cell cell : cells) {
        addIfClosing(position, seat, cell, found);
      }
    } else {
      for (long left = lookout.worthALook(position, seat); left != 0; left &= left - 1) {
        addIfClosing(position, seat, cells[Long.numberOfTrailingZeros(left)], found);
      }
    }
    return found;
  }

  private void addIfClosing(Position position, Seat seat, Cell cell, List<Cell> found) {
    for (Cell[] ray : raysFrom(cell)) {
      if (position.isEmpty(cell) && isClosed(position, seat, ray)) {
        found.add(cell);
        return;
      }
    }
  }

  /** Returns whether a ray begins with a row of the other colour, and then the seat's own disc. */
  static boolean isClosed(Position position, Seat seat, Cell[] ray) {
    int length = length(position, seat, ray);
    return length > 0 && length < ray.length && position.pile(ray[length]).isOwnedBy(seat);
  }

  /** Returns with how many discs of the other colour a ray begins. */
  static int length(Position position, Seat seat, Cell[] ray) {
    int length = 0;
    while (length < ray.length && position.pile(ray[length]).isOwnedBy(seat.next())) {
      length++;
    }
    return length;
  }
}
