package org.whyboard.host.record;

import java.util.List;
import java.util.stream.Collectors;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;

/** Parts the way that a piece goes from what is then chosen, and writes either. */
public final class MovePaths {
  private MovePaths() {}

  /** Returns the cells up to where the piece ends, without any that are then chosen. */
  public static List<Cell> travel(Move move) {
    return move.cells().subList(0, move.hops() + 1);
  }

  public static boolean chooses(Move move) {
    return !move.chosen().isEmpty();
  }

  /** Writes cells as an attempt, which does not show whether it captures. */
  public static String write(List<Cell> path) {
    return path.stream().map(Cell::name).collect(Collectors.joining("-"));
  }

  /** Writes an attempt whose first cells are travelled, and whose others are chosen. */
  public static String write(List<Cell> path, int travelled) {
    return write(path.subList(0, travelled))
        + path.stream().skip(travelled).map(cell -> "x" + cell).collect(Collectors.joining());
  }
}
