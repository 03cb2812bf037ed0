package org.whyboard.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The way a pile goes: a starting cell and one or more hops. While moves are being listed, a move
 * with no hops yet stands for a piece that has only been picked up.
 */
public final class Move {
  private final @Nullable Move earlier;
  private final Cell from;
  private final Cell to;
  private final @Nullable Cell captured;
  private final int hops;

  Move(@Nullable Move earlier, Cell to, @Nullable Cell captured) {
    this.earlier = earlier;
    this.from = earlier == null ? to : earlier.from;
    this.to = to;
    this.captured = captured;
    this.hops = earlier == null ? 0 : earlier.hops + 1;
  }

  /** Returns the move that starts on a cell and has no hops yet. */
  public static Move startingOn(Cell cell) {
    return cell.standing;
  }

  /** Returns this move with one more hop, which captures nothing. */
  public Move then(Cell landing) {
    return new Move(this, landing, null);
  }

  /** Returns this move with one more hop, which captures on {@code victim}. */
  public Move thenCapture(Cell victim, Cell landing) {
    return new Move(this, landing, victim);
  }

  /** Returns the starting cell. */
  public Cell from() {
    return from;
  }

  /** Returns the last cell. */
  public Cell to() {
    return to;
  }

  /** Returns the number of hops. */
  public int hops() {
    return hops;
  }

  /** Returns where the pile is after so many hops: 0 gives the starting cell. */
  public Cell cell(int hop) {
    return upTo(hop).to;
  }

  /** Returns where a hop, counted from 1, captures, or null if it does not. */
  public @Nullable Cell captured(int hop) {
    return upTo(hop).captured;
  }

  /** Returns how many of the hops capture on a cell. */
  public int capturesOn(Cell cell) {
    int count = 0;
    for (Move part = this; part != null; part = part.earlier) {
      count += part.captured == cell ? 1 : 0;
    }
    return count;
  }

  /** Returns whether any hop captures. */
  public boolean isCapture() {
    for (Move part = this; part != null; part = part.earlier) {
      if (part.captured != null) {
        return true;
      }
    }
    return false;
  }

  /** Returns the starting cell and each landing. */
  public List<Cell> cells() {
    Cell[] cells = new Cell[hops + 1];
    for (Move part = this; part != null; part = part.earlier) {
      cells[part.hops] = part.to;
    }
    return List.of(cells);
  }

  /** Whether this move's cells are the first cells of a path, or all of them. */
  boolean begins(List<Cell> path) {
    if (hops >= path.size()) {
      return false;
    }
    for (Move part = this; part != null; part = part.earlier) {
      if (part.to != path.get(part.hops)) {
        return false;
      }
    }
    return true;
  }

  boolean follows(List<Cell> path) {
    return hops + 1 == path.size() && begins(path);
  }

  private Move upTo(int hop) {
    if (hop < 0 || hop > hops) {
      throw new IndexOutOfBoundsException(hop);
    }
    Move part = this;
    while (part.hops > hop && part.earlier != null) {
      part = part.earlier;
    }
    return part;
  }

  /** Moves are equal if they visit the same cells of the same board object. */
  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Move move) || hops != move.hops) {
      return false;
    }
    Move theirs = move;
    for (Move mine = this; mine != null && theirs != null; mine = mine.earlier) {
      if (mine.to != theirs.to) {
        return false;
      }
      theirs = theirs.earlier;
    }
    return true;
  }

  @Override
  public int hashCode() {
    int hash = hops;
    for (Move part = this; part != null; part = part.earlier) {
      hash = 701 * hash + part.to.index;
    }
    return hash;
  }

  /** Returns the text form: {@code f4-f1}, or {@code c3xe5xg7} for a capture. */
  @Override
  public String toString() {
    char separator = isCapture() ? 'x' : '-';
    StringBuilder text = new StringBuilder();
    for (Cell cell : cells()) {
      text.append(cell.name()).append(separator);
    }
    return text.substring(0, text.length() - 1);
  }
}
