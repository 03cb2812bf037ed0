package org.whyboard.host.lesson;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** Where one particular piece is: its cell, or null once it is gone, and how many lie on it. */
record PieceLocation(@Nullable Cell cell, int depth) {
  private static final PieceLocation GONE = new PieceLocation(null, 0);

  /** Follows the top piece of a cell from one state to a later one. */
  static PieceLocation follow(Cell origin, State from, State to) {
    Deque<State> line = new ArrayDeque<>();
    for (State state = to; state != null && state.ply() > from.ply(); state = state.previous()) {
      line.push(state);
    }
    PieceLocation place = new PieceLocation(origin, 0);
    for (State state : line) {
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

  private PieceLocation after(Step step) {
    if (cell == null || step.cells().isEmpty()) {
      return this;
    }
    Cell from = step.cells().get(0);
    Cell to = step.cells().get(step.cells().size() - 1);
    return switch (step.kind()) {
      case MOVE, JUMP -> {
        if (cell == from) {
          yield new PieceLocation(to, depth);
        }
        yield cell == to ? new PieceLocation(to, depth + step.before().pile(from).height()) : this;
      }
      case TUCK ->
          cell == from
              ? withoutTop(new PieceLocation(to, step.after().pile(to).height() - 1))
              : this;
      case REMOVE -> cell == from ? withoutTop(GONE) : this;
      default -> this;
    };
  }

  private PieceLocation withoutTop(PieceLocation whereTheTopGoes) {
    return depth == 0 ? whereTheTopGoes : new PieceLocation(cell, depth - 1);
  }

  boolean isActedOnBy(Step step) {
    return depth == 0 && !step.cells().isEmpty() && step.cells().get(0) == cell;
  }
}
