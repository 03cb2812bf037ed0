package org.whyboard.host.ui.computer;

import static org.whyboard.host.text.Messages.UI_COMPUTER;

import java.util.List;
import java.util.stream.Stream;
import org.whyboard.host.computer.Hint;
import org.whyboard.host.play.Session;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Move;
import org.whyboard.rules.Text;

/**
 * Something that the computer says about a position.
 *
 * @param from the record's node at which the line, or the preview that leads to it, starts
 * @param approach the previewed moves between that node and the line
 */
record Advice(
    Text title,
    List<Text> proved,
    List<Text> estimated,
    Node from,
    List<Move> approach,
    List<Move> line) {
  static Advice of(String titleKey, Hint hint, Node from, List<Move> approach) {
    Text seat = hint.line().start().referee().name(hint.seat());
    Text title = UI_COMPUTER.text(titleKey, seat, hint.move());
    return new Advice(title, hint.proved(), hint.estimated(), from, approach, hint.line().moves());
  }

  /** Puts the line's first move on the board, outside the record. */
  void preview(Session session) {
    session
        .navigator()
        .preview(title, from, Stream.concat(approach.stream(), line.stream()).toList());
    if (!approach.isEmpty()) {
      session.navigator().goToPly(from.ply() + approach.size() + 1, Slide.WHOLE_MOVE);
    }
  }
}
