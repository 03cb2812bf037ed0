package org.whyboard.host.computer;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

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
    return states().stream().map(Line::moveOf).toList();
  }

  /** Returns the state after the first move. */
  public State first() {
    return states().get(0);
  }

  /** Ends the line where, from one of its states on, no move is compulsory for the first time. */
  Line untilQuiet(State from) {
    return new Line(
        start,
        states().stream()
            .filter(state -> state.ply() >= from.ply() && state.compulsion() == null)
            .findFirst()
            .orElse(end));
  }

  /** Returns the move that led to a state. */
  static Move moveOf(State after) {
    return Objects.requireNonNull(after.lastMove());
  }

  /** Returns who made the move that led to a state. */
  public static Seat moverOf(State after) {
    return Objects.requireNonNull(after.previous()).position().toMove();
  }

  /** Returns the name of the piece that was moved or placed. */
  static Text pieceOf(State after) {
    Move move = moveOf(after);
    Position before = Objects.requireNonNull(after.previous()).position();
    return after
        .referee()
        .name(move.isPlacing() ? before.toMove().plain() : before.pile(move.from()).top());
  }
}
