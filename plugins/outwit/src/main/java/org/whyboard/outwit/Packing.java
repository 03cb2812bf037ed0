package org.whyboard.outwit;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Region;

/** Guesses the extra work of fitting more chips into a corner, for each way it can be filled. */
final class Packing {
  private static final int LARGEST_CORNER = 10;
  private static final int SHUFFLE = 55;

  /** A lane that is not along the edge can only be reached with a backstop. */
  private static final int INNER_LANE = 30;

  private static final int HOPELESS = 1_000;

  private final Region corner;
  private final List<Cell> cells;
  private final int[] bits;

  /** By chips to come and filled cells. Only a search needs it, so it is made on first use. */
  private volatile int @Nullable [][] costs;

  Packing(Region corner, int boardSize) {
    this.corner = corner;
    cells = corner.cells().size() > LARGEST_CORNER ? List.of() : corner.cells();
    bits = new int[boardSize];
    for (int i = 0; i < cells.size(); i++) {
      bits[cells.get(i).index()] = 1 << i;
    }
  }

  /** Returns the bit that stands for a cell of the corner. */
  int bit(Cell cell) {
    return bits[cell.index()];
  }

  int cost(int filled, int chipsToCome) {
    int[][] known = costs;
    if (known == null) {
      known = tabulate();
      costs = known;
    }
    return known[Math.min(chipsToCome, cells.size() - Integer.bitCount(filled))][filled];
  }

  private int[][] tabulate() {
    int[][] table = new int[cells.size() + 1][1 << cells.size()];
    for (int toCome = 1; toCome < table.length; toCome++) {
      int[] row = table[toCome];
      Arrays.fill(row, HOPELESS);
      for (boolean improved = true; improved; ) {
        improved = false;
        for (int filled = 0; filled < row.length; filled++) {
          if (Integer.bitCount(filled) + toCome <= cells.size()) {
            int cost = cheapest(filled, row, table[toCome - 1]);
            improved |= cost < row[filled];
            row[filled] = Math.min(cost, row[filled]);
          }
        }
      }
    }
    return table;
  }

  /** Tries each shuffle inside the corner and each way in. */
  private int cheapest(int filled, int[] afterShuffle, int[] afterEntry) {
    int least = HOPELESS;
    for (Cell cell : cells) {
      for (Direction way : Direction.STRAIGHT) {
        int landed = bit(slide(cell, way, filled));
        Cell behind = cell.next(way.opposite());
        if ((filled & bit(cell)) != 0) {
          least = Math.min(least, SHUFFLE + afterShuffle[(filled & ~bit(cell)) | landed]);
        } else if (behind != null && !corner.contains(behind)) {
          boolean alongEdge = Direction.STRAIGHT.stream().anyMatch(s -> behind.next(s) == null);
          least = Math.min(least, (alongEdge ? 0 : INNER_LANE) + afterEntry[filled | landed]);
        }
      }
    }
    return least;
  }

  private Cell slide(Cell from, Direction way, int filled) {
    Cell next = from.next(way);
    boolean free = next != null && corner.contains(next) && (filled & bit(next)) == 0;
    return next != null && free ? slide(next, way, filled) : from;
  }
}
