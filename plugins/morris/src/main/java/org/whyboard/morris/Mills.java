package org.whyboard.morris;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/** Finds mills. Every line of the board has three points, and so can hold one. */
final class Mills {
  /** A line as one of its points sees it: with the two others that a mill there needs. */
  record Line(List<Cell> points, Cell one, Cell other) {
    /** Returns whether a seat holds both, once a piece has left a cell. */
    boolean isReady(Position position, Seat seat, Cell left) {
      return position.pile(one).isOwnedBy(seat)
          && position.pile(other).isOwnedBy(seat)
          && one != left
          && other != left;
    }
  }

  /** By cell index. Arrays made once, because this is where the computer spends its time. */
  private final Line[][] lines;

  Mills(Board board) {
    lines = board.cells().stream().map(point -> makeLines(board, point)).toArray(Line[][]::new);
  }

  private static Line[] makeLines(Board board, Cell point) {
    List<Line> through = new ArrayList<>();
    for (List<Cell> line : board.lines()) {
      if (line.size() != MorrisRules.MILL_SIZE) {
        throw new IllegalArgumentException("A line needs three points: " + line);
      }
      List<Cell> others = new ArrayList<>(line);
      if (others.remove(point)) {
        through.add(new Line(line, others.get(0), others.get(1)));
      }
    }
    return through.toArray(new Line[0]);
  }

  /** Returns the lines through a point. */
  Line[] through(Cell point) {
    return lines[point.index()];
  }

  /**
   * Returns the mills that a seat's piece is in once it has gone from one point to another. For a
   * piece that is placed, or that stays where it is, the two are the same.
   */
  List<List<Cell>> at(Position position, Seat seat, Cell from, Cell to) {
    List<List<Cell>> found = List.of();
    for (Line line : through(to)) {
      if (line.isReady(position, seat, from)) {
        found = new ArrayList<>(found);
        found.add(line.points());
      }
    }
    return found;
  }
}
