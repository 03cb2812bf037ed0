package org.whyboard.rules;

import java.util.List;

/** A compass direction on the board as drawn, with {@code a1} in the south-west. */
public enum Direction {
  /** Up a file. */
  NORTH(0, 1),
  /** Up and to the right. */
  NORTH_EAST(1, 1),
  /** Right along a rank. */
  EAST(1, 0),
  /** Down and to the right. */
  SOUTH_EAST(1, -1),
  /** Down a file. */
  SOUTH(0, -1),
  /** Down and to the left. */
  SOUTH_WEST(-1, -1),
  /** Left along a rank. */
  WEST(-1, 0),
  /** Up and to the left. */
  NORTH_WEST(-1, 1);

  /** All eight directions, clockwise from north. */
  public static final List<Direction> ALL = List.of(values());

  /** The four directions along ranks and files. */
  public static final List<Direction> STRAIGHT = List.of(NORTH, EAST, SOUTH, WEST);

  /** The four diagonal directions. */
  public static final List<Direction> DIAGONAL =
      List.of(NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST);

  private final int files;
  private final int ranks;

  Direction(int files, int ranks) {
    this.files = files;
    this.ranks = ranks;
  }

  /** Returns how a step this way changes the file: -1, 0 or 1. */
  public int files() {
    return files;
  }

  /** Returns how a step this way changes the rank: -1, 0 or 1. */
  public int ranks() {
    return ranks;
  }

  /** Returns the way back. */
  public Direction opposite() {
    return ALL.get((ordinal() + 4) % 8);
  }

  /** Returns whether a step this way makes headway in the other direction. */
  public boolean leads(Direction other) {
    return files * other.files + ranks * other.ranks > 0;
  }
}
