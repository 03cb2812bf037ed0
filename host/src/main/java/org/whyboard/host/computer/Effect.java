package org.whyboard.host.computer;

import java.util.List;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Movement;
import org.whyboard.rules.Step;

/** What a step does to one piece, told from its movements and never from its rule's id. */
public enum Effect {
  /** A new piece comes onto the board. */
  PLACES,
  /** A piece leaves the board, or goes under another pile. */
  TAKES,
  /** A piece becomes another seat's where it stands. */
  TURNS,
  /** A piece becomes another of the same seat. */
  PROMOTES,
  /** A pile travels, or no piece is touched. */
  NONE;

  public static Effect of(Step step) {
    List<Movement> movements = step.movements();
    if (movements.size() != 1) {
      return NONE;
    }
    Movement one = movements.get(0);
    if (one.from() == null) {
      return PLACES;
    } else if (one.to() == null || one.toDepth() > 0) {
      return TAKES;
    } else if (one.becomes().seat() != one.piece().seat()) {
      return TURNS;
    }
    return one.becomes() == one.piece() ? NONE : PROMOTES;
  }

  /** Returns the cell of each step that has this effect, in order. */
  public List<Cell> cellsIn(List<Step> steps) {
    return steps.stream().filter(this::isOf).map(step -> step.cells().get(0)).toList();
  }

  public boolean isOf(Step step) {
    return of(step) == this;
  }
}
