package org.whyboard.rules;

import java.util.ArrayList;
import java.util.List;

/** The ways in which a capture may be written or tapped, besides cell by cell as it is listed. */
enum Spelling {
  /** Stops may be left out. */
  OWN_STOPS,

  /** And between two victims in a straight line, any cell stands for the stop. */
  ANY_STOP;

  static Spelling of(Referee referee) {
    return referee.equatesRoutes() ? ANY_STOP : OWN_STOPS;
  }

  /** Whether a path has a capture's two ends, and nothing between them but stops in their order. */
  boolean fits(List<Cell> path, Move move) {
    int last = path.size() - 1;
    if (last < 1 || move.from() != path.get(0) || move.to() != path.get(last)) {
      return false;
    }
    int found = 1;
    for (int hop = 1; hop < move.hops() && found < last; hop++) {
      found += stops(move, hop).contains(path.get(found)) ? 1 : 0;
    }
    return found == last && move.isCapture();
  }

  /** Returns a move that is longer than a path once for each way to go on from it, if any. */
  List<Move> continuing(List<Cell> path, Move move) {
    Move begun = move;
    for (int at = 1; at < path.size() && at < move.hops(); at++) {
      if (stops(move, at).contains(path.get(at))) {
        begun = begun.withLanding(at, path.get(at));
      }
    }
    if (!begun.cells().subList(0, path.size()).equals(path)) {
      return List.of();
    }
    if (path.isEmpty() || path.size() >= move.hops()) {
      return List.of(begun);
    }
    List<Move> ways = new ArrayList<>();
    for (Cell next : stops(move, path.size())) {
      ways.add(begun.withLanding(path.size(), next));
    }
    return ways;
  }

  /** The cells that can stand for where a hop lands, if it is neither the start nor the last. */
  private List<Cell> stops(Move move, int hop) {
    Cell stop = move.cell(hop);
    Cell behind = move.captured(hop);
    Cell ahead = move.captured(hop + 1);
    Direction way = this == ANY_STOP && behind != null ? behind.directionTo(stop) : null;
    if (behind == null || ahead == null || way == null || way != stop.directionTo(ahead)) {
      return List.of(stop);
    }
    List<Cell> between = new ArrayList<>();
    for (Cell cell = behind.next(way); cell != null && cell != ahead; cell = cell.next(way)) {
      between.add(cell);
    }
    return between;
  }

  /**
   * Returns the beginning of a capture that a refused path shortens, or else the path. Taken as it
   * stands, 1x17 for 1x10x17 would be refused for leaving its diagonal, and not for stopping.
   */
  static List<Cell> spelledOut(List<Cell> path, List<Move> routes) {
    List<Cell> shortest = null;
    for (Move move : routes) {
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
