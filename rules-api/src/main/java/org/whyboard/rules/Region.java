package org.whyboard.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A marked group of cells, such as a corner. Its name is the game's text {@code region.ID}. */
public final class Region {
  /** How a region is drawn. */
  public enum Style {
    /** An outlined area, in its seat's colour if it has one. */
    AREA,
    /** Warning stripes on each cell. */
    HAZARD,
    /** A small dot on each cell. */
    DOT,
    /** A large dot on each cell. */
    LARGE_DOT,
    /** A small dot on each outer corner of the area, where the grid's lines cross. */
    CORNER_DOTS
  }

  private final String id;
  private final Style style;
  private final @Nullable Seat seat;
  private final List<Cell> cells;
  private final boolean[] members;

  Region(String id, Style style, @Nullable Seat seat, List<Cell> cells, int boardSize) {
    this.id = id;
    this.style = style;
    this.seat = seat;
    this.cells = List.copyOf(cells);
    this.members = new boolean[boardSize + 1];
    for (Cell cell : cells) {
      members[cell.index] = true;
    }
  }

  /** Returns the id by which {@link Board#region} finds it. */
  public String id() {
    return id;
  }

  /** Returns how it is drawn. */
  public Style style() {
    return style;
  }

  /** Returns the seat that it belongs to, or null. */
  public @Nullable Seat seat() {
    return seat;
  }

  /** Returns its cells. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns whether the cell is one of them. */
  public boolean contains(Cell cell) {
    return members[cell.index];
  }

  @Override
  public String toString() {
    return id;
  }
}
