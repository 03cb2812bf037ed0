package org.whyboard.rules.kit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/**
 * A fault, and the game that shows it.
 *
 * @param state where the game stands before its last move, which may be one that throws
 * @param last null if the fault shows in the start position
 */
record FaultyGame(Fault fault, State state, @Nullable Move last) {
  int length() {
    return state.ply() + (last == null ? 0 : 1);
  }

  /** Returns the state after each move but the last. */
  List<State> states() {
    return upTo(state);
  }

  /** Returns the state after each move of a game, in order. */
  static List<State> upTo(State state) {
    Deque<State> states = new ArrayDeque<>();
    for (State at = state; at != null && at.lastMove() != null; at = at.previous()) {
      states.addFirst(at);
    }
    return new ArrayList<>(states);
  }

  String game() {
    return Stream.concat(states().stream().map(State::lastMove), Stream.ofNullable(last))
        .map(String::valueOf)
        .collect(Collectors.joining(" "));
  }
}
