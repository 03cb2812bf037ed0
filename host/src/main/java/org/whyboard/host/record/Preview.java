package org.whyboard.host.record;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Moves that are being looked at without entering the record.
 *
 * @param title what the line is, such as "Hint"
 * @param states the game before the line, and then after each of its moves
 * @param shown how many of the moves are on the board
 * @param home where the board goes back to afterwards
 * @param keepable whether the line starts at its cursor's node, so that the record could take it in
 */
public record Preview(Text title, List<State> states, int shown, Node home, boolean keepable) {
  public Preview {
    states = List.copyOf(states);
  }

  public List<Move> moves() {
    return states.stream().skip(1).map(state -> requireNonNull(state.lastMove())).toList();
  }

  Preview showing(int count) {
    return new Preview(
        title, states, Math.max(0, Math.min(count, states.size() - 1)), home, keepable);
  }

  /** Goes on with a move. One that leaves the line takes the place of its rest. */
  Preview then(State after) {
    if (shown + 1 < states.size() && moves().get(shown).equals(after.lastMove())) {
      return showing(shown + 1);
    }
    return new Preview(
        title, Lists.plus(states.subList(0, shown + 1), after), shown + 1, home, keepable);
  }
}
