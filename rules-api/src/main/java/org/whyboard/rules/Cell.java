package org.whyboard.rules;

import org.jspecify.annotations.Nullable;

/** A square or point of one {@link Board}. Each exists once, so {@code ==} compares them. */
public final class Cell {
  final @Nullable Cell[] neighbours = new Cell[Direction.ALL.size()];
  final Move standing = new Move(this);
  final Move placing = new Move(this);
  final int index;
  final long key;

  private final String name;
  private final int file;
  private final int rank;
  private final boolean playable;

  Cell(String name, int file, int rank, int index, boolean playable) {
    this.name = name;
    this.file = file;
    this.rank = rank;
    this.index = index;
    this.playable = playable;
    this.key = Hashes.mix(index + 1L) | 1;
  }

  /** Returns the name used in moves and positions, such as {@code f4} or {@code 21}. */
  public String name() {
    return name;
  }

  /** Returns the column, from 0 on the left. */
  public int file() {
    return file;
  }

  /** Returns the row, from 0 at the bottom. */
  public int rank() {
    return rank;
  }

  /**
   * Returns this cell's place in {@link Board#cells}, for tables. Cells that are not played on
   * share the index one past the end.
   */
  public int index() {
    return index;
  }

  /** Returns whether pieces may stand here. */
  public boolean isPlayable() {
    return playable;
  }

  /**
   * Returns the playable cell one step away, or null if there is none. On a board with {@link
   * Board#lines}, that is the next point along a line.
   */
  public @Nullable Cell next(Direction direction) {
    return neighbours[direction.ordinal()];
  }

  /** Returns the way to another cell, or null unless they share a rank, file or diagonal. */
  public @Nullable Direction directionTo(Cell other) {
    int files = other.file - file;
    int ranks = other.rank - rank;
    if (files != 0 && ranks != 0 && Math.abs(files) != Math.abs(ranks)) {
      return null;
    }
    if (files == 0) {
      return ranks == 0 ? null : ranks > 0 ? Direction.NORTH : Direction.SOUTH;
    }
    int slope = Integer.signum(ranks);
    return Direction.ALL.get(files > 0 ? 2 - slope : 6 + slope);
  }

  /** Returns the number of single steps, straight or diagonal, to another cell. */
  public int distanceTo(Cell other) {
    return Math.max(Math.abs(other.file - file), Math.abs(other.rank - rank));
  }

  @Override
  public String toString() {
    return name;
  }
}
