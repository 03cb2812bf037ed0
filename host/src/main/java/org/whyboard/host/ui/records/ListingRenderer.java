package org.whyboard.host.ui.records;

import java.awt.Color;
import java.awt.Component;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** Draws a game as its number and title, with its players and result beneath. */
final class ListingRenderer implements ListCellRenderer<Listing> {
  private final JPanel cell = new JPanel(new MigLayout("insets 4 10 4 8, gap 6 0", "[grow][]"));
  private final PlainLabel title = new PlainLabel("");
  private final PlainLabel number = new PlainLabel("");
  private final PlainLabel details = new PlainLabel("");

  ListingRenderer() {
    cell.add(title, "wmin 0, growx");
    cell.add(number, "wrap");
    cell.add(details, "wmin 0, growx, span");
  }

  @Override
  public Component getListCellRendererComponent(
      JList<? extends Listing> list, Listing game, int row, boolean selected, boolean focused) {
    Color quiet = selected ? list.getSelectionForeground() : Tone.MUTED.color();
    Color loud = selected ? list.getSelectionForeground() : list.getForeground();
    show(title, game.title(), TextStyle.BODY, loud);
    show(number, String.valueOf(game.index() + 1), TextStyle.SMALL, quiet);
    show(details, game.details().isEmpty() ? " " : game.details(), TextStyle.SMALL, quiet);
    cell.setBackground(selected ? list.getSelectionBackground() : list.getBackground());
    String whole = game.details().isEmpty() ? game.title() : game.title() + " · " + game.details();
    cell.setToolTipText(PlainLabel.literal(whole));
    cell.getAccessibleContext().setAccessibleName(whole);
    return cell;
  }

  private static void show(PlainLabel label, String text, TextStyle style, Color colour) {
    label.setText(text);
    label.setFont(style.font());
    label.setForeground(colour);
  }
}
