package org.whyboard.host.ui.computer;

import static org.whyboard.host.text.Messages.UI_COMPUTER;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.FigureIcon;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

/** A seat's name beside its colour and symbol. */
final class SeatLabel {
  private SeatLabel() {}

  /** Adds a row for a seat to a form of two columns. */
  static void row(JPanel form, Referee referee, Seat seat, JComponent field) {
    PlainLabel label = new PlainLabel(Language.say(referee.name(seat)));
    label.setIcon(FigureIcon.pieces(referee.board(), List.of(seat)));
    label.setLabelFor(field);
    field
        .getAccessibleContext()
        .setAccessibleName(UI_COMPUTER.say("seat.field", referee.name(seat)));
    form.add(label);
    form.add(field, "growx, wrap");
  }
}
