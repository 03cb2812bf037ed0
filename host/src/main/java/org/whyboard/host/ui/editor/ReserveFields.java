package org.whyboard.host.ui.editor;

import static org.whyboard.host.text.Messages.UI_EDITOR;

import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.rules.Board;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/** How many pieces each seat has in hand, for a game that has reserves. */
final class ReserveFields {
  private final SetupModel draft;
  private final JPanel panel = new JPanel(new MigLayout("insets 0", "[][grow, fill]"));
  private final Map<Seat, JSpinner> fields = new LinkedHashMap<>();

  ReserveFields(SetupModel draft) {
    this.draft = draft;
    draft.listen(this::refresh);
    refresh();
  }

  JComponent component() {
    return panel;
  }

  private void refresh() {
    Position position = draft.position();
    Board board = position.board();
    panel.setVisible(board.hasReserves());
    if (!board.hasReserves()) {
      return;
    }
    if (!fields.containsKey(position.toMove())) {
      fields.clear();
      panel.removeAll();
      board.seats().forEach(this::add);
      panel.revalidate();
    }
    fields.forEach((seat, field) -> field.setValue(position.reserve(seat)));
  }

  private void add(Seat seat) {
    SpinnerNumberModel count =
        new SpinnerNumberModel(draft.position().reserve(seat), 0, seat.pieces(), 1);
    JSpinner field = new JSpinner(count);
    field.setName("editor.reserve." + seat.id());
    field.addChangeListener(
        event -> {
          // A field that has been replaced still commits its text when it loses the focus.
          if (draft.position().board().seats().contains(seat)) {
            draft.edit(position -> position.withReserve(seat, count.getNumber().intValue()));
          }
        });
    fields.put(seat, field);
    Forms.row(panel, UI_EDITOR.say("reserve", draft.referee().name(seat)), field);
  }
}
