package org.whyboard.host.lesson;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Effect;
import org.whyboard.host.computer.Line;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Movement;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** Where one particular piece is: its cell, or null once it is gone, and how many lie on it. */
public record PieceLocation(@Nullable Cell cell, int depth) {
  private static final PieceLocation GONE = new PieceLocation(null, 0);

  /** Follows the top piece of a cell from one state to a later one. */
  static PieceLocation follow(Cell origin, State from, State to) {
    PieceLocation place = new PieceLocation(origin, 0);
    for (State state : new Line(from, to).states()) {
      place = place.after(state.steps());
    }
    return place;
  }

  PieceLocation after(List<Step> steps) {
    PieceLocation place = this;
    for (Step step : steps) {
      place = place.after(step);
    }
    return place;
  }

  /** Returns where the piece is once a step is done. */
  public PieceLocation after(Step step) {
    for (Movement movement : step.movements()) {
      if (cell != null && movement.from() == cell && movement.fromDepth() == depth) {
        return movement.to() == null ? GONE : new PieceLocation(movement.to(), movement.toDepth());
      }
    }
    return cell == null ? this : new PieceLocation(cell, depth + growthAbove(step, cell));
  }

  /** Returns where the piece was before a step: nowhere, if that step placed it. */
  public PieceLocation before(Step step) {
    Movement own = arrivalIn(step);
    if (own != null) {
      return own.from() == null ? GONE : new PieceLocation(own.from(), own.fromDepth());
    }
    return cell == null ? this : new PieceLocation(cell, depth - growthAbove(step, cell));
  }

  /** Returns the movement by which a step put the piece here, or null if it left it alone. */
  public @Nullable Movement arrivalIn(Step step) {
    for (Movement movement : step.movements()) {
      if (cell != null && movement.to() == cell && movement.toDepth() == depth) {
        return movement;
      }
    }
    return null;
  }

  /** Counts the pieces that a step puts on top of a pile, less those that it lifts off. */
  private static int growthAbove(Step step, Cell cell) {
    List<Movement> movements = step.movements();
    int growth = 0;
    for (Movement movement : movements) {
      // What arrives deeper than the number of arrivals has gone underneath.
      growth += movement.to() == cell && movement.toDepth() < movements.size() ? 1 : 0;
      growth -= movement.from() == cell ? 1 : 0;
    }
    return growth;
  }

  boolean isActedOnBy(Step step) {
    return depth == 0
        && !step.cells().isEmpty()
        && step.cells().get(0) == cell
        && !Effect.PLACES.isOf(step);
  }
}
