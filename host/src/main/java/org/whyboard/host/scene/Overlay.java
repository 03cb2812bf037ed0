package org.whyboard.host.scene;

import java.util.List;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Piece;

/** Something drawn on a board besides its pieces. */
public sealed interface Overlay {
  /** Returns the cells that it touches. */
  List<Cell> cells();

  /** What a marked cell means. Each differs from the others in shape, not only in colour. */
  enum Mark {
    /** The piece that has been picked up. */
    SELECTED,
    /** Where it may go. */
    TARGET,
    /** One of the cells on which a piece may be placed. It is quiet, as there may be many. */
    OPEN,
    /** A piece that has just been placed. */
    PLACED,
    /** A piece that has just been turned over, to another seat. */
    TURNED,
    /** A captured piece that stays in the way until the move is over. */
    CAPTURED,
    /** The piece that a move chooses, such as one to remove. */
    CHOSEN,
    /** A piece that has to move, as when jumping is compulsory. */
    MUST_MOVE,
    /** The cell that a step is about. */
    FOCUS,
    /** What is in the way of a slide. */
    BLOCKER,
    /** Why an attempt is refused. */
    CULPRIT,
    /** Where the keyboard is. */
    CURSOR
  }

  /** What a line of cells means. */
  enum Way {
    /** A pile goes straight from cell to cell. */
    MOVE,
    /** A pile jumps from cell to cell. */
    JUMP,
    /** One piece goes to the bottom of another pile. */
    CARRY,
    /** A move that is only being considered. */
    POSSIBLE,
    /** A move that is not allowed. */
    REFUSED
  }

  /**
   * The colours in which people draw, as records name them by their initials. Each has its own
   * pattern.
   */
  enum Pen {
    GREEN,
    RED,
    YELLOW,
    BLUE
  }

  /** A marked cell. */
  record Marked(Mark mark, Cell cell) implements Overlay {
    @Override
    public List<Cell> cells() {
      return List.of(cell);
    }
  }

  /**
   * A captured piece, where it stood.
   *
   * @param gone whether it has left the board, or else is a prisoner
   */
  record Ghost(Piece piece, Cell cell, boolean gone) implements Overlay {
    @Override
    public List<Cell> cells() {
      return List.of(cell);
    }
  }

  /** So many pieces at the bottom of a pile have just been taken prisoner. */
  record Prisoners(Cell cell, int count) implements Overlay {
    @Override
    public List<Cell> cells() {
      return List.of(cell);
    }
  }

  /** A path through two or more cells. */
  record Trail(Way way, List<Cell> cells) implements Overlay {
    public Trail {
      cells = List.copyOf(cells);
    }
  }

  /** A new piece that would go on a cell. */
  record Placing(Way way, Piece piece, Cell cell) implements Overlay {
    @Override
    public List<Cell> cells() {
      return List.of(cell);
    }
  }

  /** A straight row that matters as a whole, from one end to the other. */
  record Row(Cell first, Cell last) implements Overlay {
    @Override
    public List<Cell> cells() {
      return List.of(first, last);
    }
  }

  /** A bar on the side of a cell beyond which a pile cannot go. */
  record Barrier(Cell cell, Direction direction) implements Overlay {
    @Override
    public List<Cell> cells() {
      return List.of(cell);
    }
  }

  /** Somebody's own arrow or, if both cells are the same, their ring around a cell. */
  record Drawn(Pen pen, Cell from, Cell to) implements Overlay {
    @Override
    public List<Cell> cells() {
      return List.of(from, to);
    }
  }
}
