package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.LESSON;

import org.whyboard.host.computer.Line;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Moves that are in no record, and so have no numbers to tell whose they are. */
public final class LineText {
  private LineText() {}

  /** Returns each move after its seat's name, as in "Dark f8-f1 and Light h9-g9". */
  public static Text of(Line line) {
    return LESSON.text("line", line.states().stream().map(LineText::move).toList());
  }

  private static Text move(State after) {
    Text seat = after.referee().name(Line.moverOf(after));
    return LESSON.text("line.move", seat, requireNonNull(after.lastMove()));
  }
}
