package org.whyboard.morris;

import java.util.Arrays;
import java.util.List;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/**
 * Finds mills. This is where the computer spends its time, so a seat's pieces are a {@code long}
 * with one bit for each point that they stand on.
 */
final class Mills {
  /** The number of points on every line, and so of pieces in a mill. */
  static final int SIZE = 3;

  private record Line(List<Cell> points, long bits) {
    boolean isFilledBy(long pieces) {
      return (pieces & bits) == bits;
    }
  }

  /** The lines through each point, by its index. */
  private final Line[][] lines;

  private final long[] all;

  Mills(Board board) {
    if (board.cells().size() > Long.SIZE
        || board.lines().stream().anyMatch(line -> line.size() != SIZE)) {
      throw new IllegalArgumentException(
          "The board needs lines of 3 points, and at most 64 in all");
    }
    lines = board.cells().stream().map(point -> through(point, board)).toArray(Line[][]::new);
    all = board.lines().stream().mapToLong(Mills::bits).toArray();
  }

  private static Line[] through(Cell point, Board board) {
    return board.lines().stream()
        .filter(line -> line.contains(point))
        .map(line -> new Line(line, bits(line)))
        .toArray(Line[]::new);
  }

  /** Returns a seat's pieces on the board. */
  static long pieces(Position position, Seat seat) {
    return position.bitsOf(seat.plain()) | position.bitsOf(seat.special());
  }

  /** Returns the pieces once one has moved. One that is placed comes from the point it goes to. */
  static long moved(long pieces, Cell from, Cell to) {
    return (pieces & ~bit(from)) | bit(to);
  }

  /** Returns how many mills the pieces have on a point. */
  int count(long pieces, Cell point) {
    int count = 0;
    for (Line line : lines[point.index()]) {
      count += line.isFilledBy(pieces) ? 1 : 0;
    }
    return count;
  }

  /** Returns the points that lie on a line whose other points the pieces hold. */
  long gaps(long pieces) {
    long gaps = 0;
    for (long line : all) {
      long missing = line & ~pieces;
      gaps |= Long.bitCount(missing) == 1 ? missing : 0;
    }
    return gaps;
  }

  /** Returns the points of each of those mills. */
  List<List<Cell>> list(long pieces, Cell point) {
    return Arrays.stream(lines[point.index()])
        .filter(line -> line.isFilledBy(pieces))
        .map(Line::points)
        .toList();
  }

  static long bits(Iterable<Cell> points) {
    long bits = 0;
    for (Cell point : points) {
      bits |= bit(point);
    }
    return bits;
  }

  private static long bit(Cell point) {
    return 1L << point.index();
  }
}
