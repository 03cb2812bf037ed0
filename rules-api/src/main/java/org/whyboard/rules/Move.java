package org.whyboard.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The way a pile goes: a starting cell and one or more hops. While moves are being listed, a move
 * with no hops yet stands for a piece that has only been picked up. A move may instead place a new
 * piece, and either kind may go on to choose a piece.
 */
public final class Move {
  private final @Nullable Move earlier;
  private final Cell from;
  private final Cell to;

  /** What this part of the move captures or, if it is no hop, chooses. */
  private final @Nullable Cell target;

  // Two shorts keep a move in 32 bytes.
  private final short hops;
  private final short choices;

  Move(Cell start) {
    this.earlier = null;
    this.from = start;
    this.to = start;
    this.target = null;
    this.hops = 0;
    this.choices = 0;
  }

  private Move(Move earlier, Cell to, @Nullable Cell target, int hops, int choices) {
    this.earlier = earlier;
    this.from = earlier.from;
    this.to = to;
    this.target = target;
    this.hops = (short) hops;
    this.choices = (short) choices;
  }

  /** Returns the move that starts on a cell and has no hops yet. */
  public static Move startingOn(Cell cell) {
    return cell.standing;
  }

  /** Returns the move that places a new piece on a cell. It starts and ends there, with no hops. */
  public static Move placing(Cell cell) {
    return cell.placing;
  }

  /** Returns this move with one more hop, which captures nothing. */
  public Move then(Cell landing) {
    return hop(landing, null);
  }

  /** Returns this move with one more hop, which captures on {@code victim}. */
  public Move thenCapture(Cell victim, Cell landing) {
    return hop(landing, victim);
  }

  private Move hop(Cell landing, @Nullable Cell victim) {
    if (choices > 0) {
      throw new IllegalStateException("A move's choices come after all its hops");
    }
    return new Move(this, landing, victim, hops + 1, 0);
  }

  /**
   * Returns this move, after which the player chooses the piece on a cell, such as one to remove.
   * The reason with which {@link Moves#denyEnding} refuses to leave the choice out also asks for
   * it, in the text {@code ID.prompt}.
   */
  public Move thenChoose(Cell cell) {
    return new Move(this, to, cell, hops, choices + 1);
  }

  /** Returns whether this move places a new piece on its first cell. */
  @SuppressWarnings("ReferenceEquality") // Each cell has one move that places on it.
  public boolean isPlacing() {
    return upTo(0) == from.placing;
  }

  /** Returns the cells that the player chooses after the last hop, which for most moves is none. */
  public List<Cell> chosen() {
    return choices == 0 ? List.of() : cells().subList(hops + 1, last() + 1);
  }

  /** Returns the starting cell. */
  public Cell from() {
    return from;
  }

  /** Returns where the piece ends. */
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
    return upTo(hop).target;
  }

  /** Returns how many of the hops capture on a cell. */
  public int capturesOn(Cell cell) {
    int count = 0;
    for (Move part = this; part != null; part = part.earlier) {
      count += part.target == cell && part.choices == 0 ? 1 : 0;
    }
    return count;
  }

  /** Returns whether any hop captures. */
  public boolean isCapture() {
    for (Move part = this; part != null; part = part.earlier) {
      if (part.target != null && part.choices == 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns the cells as they are written: the starting cell, each landing, and each choice. */
  public List<Cell> cells() {
    Cell[] cells = new Cell[last() + 1];
    for (Move part = this; part != null; part = part.earlier) {
      cells[part.last()] = part.written();
    }
    return List.of(cells);
  }

  /** Returns this move with another landing for a hop that is not its last. */
  Move withLanding(int hop, Cell landing) {
    if (earlier == null || hop > hops) {
      return this;
    }
    return last() == hop
        ? new Move(earlier, landing, target, hops, choices)
        : new Move(earlier.withLanding(hop, landing), to, target, hops, choices);
  }

  /** Whether this move's cells are the first cells of a path, or all of them. */
  boolean begins(List<Cell> path) {
    if (last() >= path.size()) {
      return false;
    }
    for (Move part = this; part != null; part = part.earlier) {
      if (part.written() != path.get(part.last())) {
        return false;
      }
    }
    return true;
  }

  boolean follows(List<Cell> path) {
    return last() + 1 == path.size() && begins(path);
  }

  /** The index of the last of its cells. */
  int last() {
    return hops + choices;
  }

  private Cell written() {
    return choices > 0 && target != null ? target : to;
  }

  /** Returns the first hops of this move, without any choices. */
  Move upTo(int hop) {
    if (hop < 0 || hop > hops) {
      throw new IndexOutOfBoundsException(hop);
    }
    Move part = this;
    while (part.last() > hop && part.earlier != null) {
      part = part.earlier;
    }
    return part;
  }

  /** Moves are equal if they name the same cells of the same board object. */
  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Move move) || last() != move.last()) {
      return false;
    }
    Move theirs = move;
    for (Move mine = this; mine != null && theirs != null; mine = mine.earlier) {
      if (mine.written() != theirs.written()) {
        return false;
      }
      theirs = theirs.earlier;
    }
    return true;
  }

  @Override
  public int hashCode() {
    int hash = last();
    for (Move part = this; part != null; part = part.earlier) {
      hash = 701 * hash + part.written().index;
    }
    return hash;
  }

  /**
   * Returns the text form: {@code f4-f1}, {@code c3xe5xg7} for a capture, {@code d3} for placing,
   * and {@code d1-d2xa7} with a choice.
   */
  @Override
  public String toString() {
    char separator = isCapture() ? 'x' : '-';
    List<Cell> cells = cells();
    StringBuilder text = new StringBuilder(from.name());
    for (int at = 1; at < cells.size(); at++) {
      text.append(at > hops ? 'x' : separator).append(cells.get(at).name());
    }
    return text.toString();
  }
}
