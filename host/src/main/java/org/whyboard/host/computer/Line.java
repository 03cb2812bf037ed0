package org.whyboard.host.computer;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/** The play that leads from one state to a later one. */
public record Line(State start, State end) {
  public int plies() {
    return end.ply() - start.ply();
  }

  /** Returns the state after each move. */
  public List<State> states() {
    Deque<State> states = new ArrayDeque<>();
    for (State at = end; at.ply() > start.ply(); at = Objects.requireNonNull(at.previous())) {
      states.addFirst(at);
    }
    return List.copyOf(states);
  }

  public List<Move> moves() {
    return states().stream().map(state -> Objects.requireNonNull(state.lastMove())).toList();
  }
}
