package org.whyboard.host.ui.board;

import org.whyboard.rules.Cell;
import org.whyboard.rules.Seat;

/** Hears what a person does on a {@link BoardView}, by mouse or by keyboard. */
public interface BoardListener {
  /** A cell was clicked, or Enter was pressed on it. */
  default void chose(Cell cell) {}

  /** Returns whether a cell's pile follows the pointer while it is dragged. */
  default boolean canDrag(Cell cell) {
    return true;
  }

  /** A drag has begun on a cell. */
  default void lifted(Cell cell) {}

  /** A drag has ended on a cell, which may be the one where it began. */
  default void dropped(Cell from, Cell to) {}

  /** A drag has ended off the board. */
  default void droppedOutside(Cell from) {}

  /** A seat's reserve was clicked. */
  default void choseReserve(Seat seat) {}

  /** Returns whether a piece of the mover's reserve may be dragged now. */
  default boolean canDragReserve() {
    return true;
  }

  /** A drag from the mover's reserve has ended on a cell, which is as good as a click there. */
  default void droppedFromReserve(Cell to) {
    chose(to);
  }

  /** An arrow was drawn with the right button or with Shift. Equal cells mean a mark. */
  default void drew(Cell from, Cell to) {}

  /** Escape was pressed at the keyboard's cursor. Return true if it had something to cancel. */
  default boolean cancelled() {
    return false;
  }
}
