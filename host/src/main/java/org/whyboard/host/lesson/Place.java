package org.whyboard.host.lesson;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** Where one particular piece is: its cell, or null once it is gone, and how many lie on it. */
record Place(@Nullable Cell cell, int depth) {
  private static final Place GONE = new Place(null, 0);

  /** Follows the top piece of a cell from one state to a later one. */
  static Place follow(Cell origin, State from, State to) {
    Deque<State> line = new ArrayDeque<>();
    for (State state = to; state != null && state.ply() > from.ply(); state = state.previous()) {
      line.push(state);
    }
    Place place = new Place(origin, 0);
    for (State state : line) {
      place = place.after(state.steps());
    }
    return place;
  }

  Place after(List<Step> steps) {
    Place place = this;
    for (Step step : steps) {
      place = place.after(step);
    }
    return place;
  }

  private Place after(Step step) {
    if (cell == null || step.cells().isEmpty()) {
      return this;
    }
    Cell from = step.cells().get(0);
    Cell to = step.cells().get(step.cells().size() - 1);
    return switch (step.kind()) {
      case MOVE, JUMP -> {
        if (cell == from) {
          yield new Place(to, depth);
        }
        yield cell == to ? new Place(to, depth + step.before().pile(from).height()) : this;
      }
      case TUCK ->
          cell == from ? withoutTop(new Place(to, step.after().pile(to).height() - 1)) : this;
      case REMOVE -> cell == from ? withoutTop(GONE) : this;
      default -> this;
    };
  }

  private Place withoutTop(Place whereTheTopGoes) {
    return depth == 0 ? whereTheTopGoes : new Place(cell, depth - 1);
  }

  boolean isActedOnBy(Step step) {
    return depth == 0 && !step.cells().isEmpty() && step.cells().get(0) == cell;
  }
}
