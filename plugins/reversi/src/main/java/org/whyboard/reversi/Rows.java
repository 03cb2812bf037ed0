package org.whyboard.reversi;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/** Finds the rows that a new disc would close. */
final class Rows {
  /** By cell index. Arrays made once, because this is where the computer spends its time. */
  private final Cell[][][] rays;

  Rows(Board board) {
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

  /** Returns whether a seat's new disc on a cell would close a row. */
  boolean closesAny(Position position, Seat seat, Cell cell) {
    for (Cell[] ray : raysFrom(cell)) {
      if (isClosed(position, seat, ray)) {
        return true;
      }
    }
    return false;
  }

  /** Returns on how many empty cells a seat could close a row. */
  int countMoves(Position position, Seat seat) {
    int count = 0;
    for (Cell cell : position.board().cells()) {
      count += position.isEmpty(cell) && closesAny(position, seat, cell) ? 1 : 0;
    }
    return count;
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
