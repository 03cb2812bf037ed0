package org.whyboard.host.play;

import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.computer.Hint;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Statement;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Preview;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Something that the computer says about a position.
 *
 * @param statements in reading order
 * @param from where the position is, in the record or outside it
 * @param line the play that shows it, which may be empty
 */
public record Advice(Text title, List<Statement> statements, RecordCursor from, Line line) {
  private static final int PER_SLIDE = 3;

  static Advice of(String titleKey, Hint hint, RecordCursor from) {
    Text seat = hint.line().start().referee().name(hint.seat());
    return new Advice(PLAY.text(titleKey, seat, hint.move()), hint.reasons(), from, hint.line());
  }

  /** Returns whether a state of the line is the one that shows its first move, if it has any. */
  public boolean isToldAt(State state) {
    return state.ply() == line.start().ply() + Math.min(1, line.plies());
  }

  /** Returns how many slides the statements take. A single one is never left for a slide alone. */
  int slides() {
    return Math.max(1, (statements.size() + PER_SLIDE - 2) / PER_SLIDE);
  }

  List<Statement> onSlide(int index) {
    int end = index + 1 == slides() ? statements.size() : (index + 1) * PER_SLIDE;
    return statements.subList(index * PER_SLIDE, end);
  }

  /** Returns a preview of the line at its first move, after any previewed moves that lead to it. */
  Preview preview(Text name, Node home) {
    Preview approach = from.preview();
    List<State> states =
        new ArrayList<>(
            approach == null
                ? List.of(line.start())
                : approach.states().subList(0, approach.shown() + 1));
    int shown = states.size() - (line.plies() == 0 ? 1 : 0);
    states.addAll(line.states());
    boolean keepable = approach == null || approach.keepable();
    return new Preview(name, states, shown, home, keepable);
  }
}
