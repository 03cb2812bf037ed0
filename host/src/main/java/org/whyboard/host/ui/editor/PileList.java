package org.whyboard.host.ui.editor;

import static org.whyboard.host.text.Messages.UI_EDITOR;

import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.FigureIcon;
import org.whyboard.host.ui.board.ScreenPalette;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Position;

/** The selected pile, top piece first, with buttons to reorder, crown and remove its pieces. */
final class PileList {
  private interface Change {
    Position apply(Position position, Cell cell, int depth);
  }

  private final SetupModel draft;
  private final JPanel panel = new JPanel(new MigLayout("insets 0, gap 6 4", "[grow, fill][fill]"));
  private final PlainLabel heading = new PlainLabel("");
  private final JList<Piece> list = new JList<>();
  private final List<JButton> buttons = new ArrayList<>();

  PileList(SetupModel draft) {
    this.draft = draft;
    list.setName("editor.pile");
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setCellRenderer(new Renderer());
    heading.setLabelFor(list);
    panel.add(heading, "span, wrap");
    panel.add(new JScrollPane(list), "spany 4, growy, h 60:60:, w 80:80:");
    add("up", -1, (position, cell, depth) -> Edits.swap(position, cell, depth, depth - 1));
    add("down", 1, (position, cell, depth) -> Edits.swap(position, cell, depth, depth + 1));
    add("crown", 0, Edits::crown);
    add("remove", 0, Edits::remove);
    draft.listen(this::refresh);
    refresh();
  }

  JComponent component() {
    return panel;
  }

  private void add(String id, int shift, Change change) {
    Runnable effect =
        () -> {
          Cell cell = draft.selected();
          int depth = list.getSelectedIndex();
          if (cell != null) {
            draft.edit(position -> change.apply(position, cell, depth));
            select(depth + shift);
          }
        };
    JButton button = Buttons.of(Act.of("editor.pile." + id, UI_EDITOR.text("pile." + id), effect));
    buttons.add(button);
    panel.add(button, "wrap");
  }

  private void refresh() {
    Cell cell = draft.selected();
    List<Piece> pieces = cell == null ? List.of() : draft.position().pile(cell).pieces();
    panel.setVisible(draft.referee().board().isStacking());
    heading.setText(cell == null ? UI_EDITOR.say("pile.none") : UI_EDITOR.say("pile", cell));
    list.setListData(pieces.toArray(new Piece[0]));
    select(0);
    buttons.forEach(button -> button.setEnabled(!pieces.isEmpty()));
  }

  private void select(int depth) {
    list.setSelectedIndex(Math.max(0, Math.min(depth, list.getModel().getSize() - 1)));
    list.ensureIndexIsVisible(list.getSelectedIndex());
  }

  private final class Renderer extends DefaultListCellRenderer {
    @Override
    public Component getListCellRendererComponent(
        JList<?> owner, Object value, int index, boolean selected, boolean focused) {
      Piece piece = (Piece) value;
      String name = PlainLabel.literal(Language.say(draft.referee().name(piece)));
      super.getListCellRendererComponent(owner, name, index, selected, focused);
      Figures figures = new Figures(draft.referee().board(), null, ScreenPalette.palette());
      setIcon(FigureIcon.of(figures.piece(piece), 20));
      return this;
    }
  }
}
