package org.whyboard.rules;

import java.util.List;

/** Finds what was meant by a capture that is written without its stops and also ends too soon. */
final class ShortCapture {
  private ShortCapture() {}

  /**
   * Returns the beginning of a legal capture that the path shortens, or else the path. Taken as it
   * stands, 1x17 for 1x10x17 would be refused for leaving its diagonal, and not for stopping.
   */
  static List<Cell> spelledOut(List<Cell> path, List<Move> legal) {
    List<Cell> shortest = null;
    for (Move move : legal) {
      List<Cell> beginning = move.isCapture() ? beginning(move.cells(), path) : List.of();
      if (!beginning.isEmpty() && (shortest == null || beginning.size() < shortest.size())) {
        shortest = beginning;
      }
    }
    return shortest == null ? path : shortest;
  }

  /** Returns a move's cells until it has passed all those of the path in order, or none. */
  private static List<Cell> beginning(List<Cell> cells, List<Cell> path) {
    int found = 0;
    for (int at = 0; at < cells.size() && cells.get(0).equals(path.get(0)); at++) {
      if (cells.get(at).equals(path.get(found)) && ++found == path.size()) {
        return cells.subList(0, at + 1);
      }
    }
    return List.of();
  }
}
