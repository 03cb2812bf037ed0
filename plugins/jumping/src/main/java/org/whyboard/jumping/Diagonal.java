package org.whyboard.jumping;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Seat;

/**
 * One of a seat's four ways across a board, for sets of cells that are the bits of a long. With
 * these, the {@link Lookout} sees at a glance where there is no need to look.
 */
final class Diagonal {
  final Direction way;

  /** False if the board is too large, or too ragged, for the methods here. */
  final boolean fitsInBits;

  // On a checkered board, how far the next cell's index is depends on the rank.
  private final int someShift;
  private final int otherShift;
  private final long someCells;
  private final long otherCells;

  /** For each cell, all the cells that lie this way. */
  private final long[] rays;

  private Diagonal(Board board, Direction way) {
    this.way = way;
    rays = new long[board.cells().size()];
    Map<Integer, Long> byShift = new HashMap<>();
    for (Cell cell : board.cells()) {
      Cell next = cell.next(way);
      if (next != null) {
        byShift.merge(next.index() - cell.index(), bit(cell), Long::sum);
      }
      for (; next != null; next = next.next(way)) {
        rays[cell.index()] |= bit(next);
      }
    }
    IntSummaryStatistics shifts = byShift.keySet().stream().mapToInt(s -> s).summaryStatistics();
    someShift = shifts.getMin();
    otherShift = shifts.getMax();
    someCells = byShift.getOrDefault(someShift, 0L);
    otherCells = byShift.getOrDefault(otherShift, 0L);
    fitsInBits = rays.length <= Long.SIZE && byShift.size() <= 2;
  }

  /** Returns a seat's two diagonals that lead forward, and then the two that lead back. */
  static Diagonal[] of(Board board, Seat seat) {
    Diagonal[] all = new Diagonal[4];
    int forward = 0;
    int back = 3;
    for (Direction way : Direction.DIAGONAL) {
      all[way.leads(seat.forward()) ? forward++ : back--] = new Diagonal(board, way);
    }
    return all;
  }

  private static long bit(Cell cell) {
    return 1L << cell.index();
  }

  /** Returns the cells from which the next one this way is in a set. */
  long before(long set) {
    return (Long.rotateRight(set, someShift) & someCells)
        | (Long.rotateRight(set, otherShift) & otherCells);
  }

  /** Returns the first cell this way that is not empty, as a set. */
  long firstTaken(Cell from, long empty) {
    long taken = rays[from.index()] & ~empty;
    return way.ranks() > 0 ? Long.lowestOneBit(taken) : Long.highestOneBit(taken);
  }
}
