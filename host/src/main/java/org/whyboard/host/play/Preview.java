package org.whyboard.host.play;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Move;
import org.whyboard.rules.Text;

/**
 * Moves that are being looked at without entering the record.
 *
 * @param title what the line is, such as "Hint"
 * @param line its moves, from the snapshot's node
 * @param shown how many of them are on the board
 * @param home where the board goes back to afterwards
 */
public record Preview(Text title, List<Move> line, int shown, Node home) {
  public Preview {
    line = List.copyOf(line);
  }

  Preview showing(int count) {
    return new Preview(title, line, Math.max(0, Math.min(count, line.size())), home);
  }

  /** Goes on with a move. One that leaves the line takes the place of its rest. */
  Preview then(Move move) {
    if (shown < line.size() && line.get(shown).equals(move)) {
      return showing(shown + 1);
    }
    List<Move> changed = new ArrayList<>(line.subList(0, shown));
    changed.add(move);
    return new Preview(title, changed, shown + 1, home);
  }
}
