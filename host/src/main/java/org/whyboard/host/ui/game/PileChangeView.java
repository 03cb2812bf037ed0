package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import javax.swing.JPanel;
import org.whyboard.host.play.PileChange;
import org.whyboard.host.ui.board.PileView;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Referee;

/** One pile before and after, with its cell's name on the arrow between them. */
final class PileChangeView extends JPanel {
  private static final int MOST_PER_COLUMN = 12;

  private final PileView before;
  private final PileView after;
  private final String cell;

  PileChangeView(Referee referee, PileChange change) {
    super(null);
    cell = change.to().name();
    setName("pile." + cell);
    setOpaque(false);
    String words = UI_GAME.say("inspector.change", cell, change.text(referee));
    getAccessibleContext().setAccessibleName(words);
    setToolTipText(PlainLabel.literal(words));
    int highest = Math.max(change.before().height(), change.after().height());
    int perColumn = highest > MOST_PER_COLUMN ? (highest + 1) / 2 : highest;
    before = new PileView(referee, change.before(), perColumn);
    after = new PileView(referee, change.after(), perColumn);
    after.markingPrisoners(change.prisoners());
    before.setName(getName() + ".before");
    after.setName(getName() + ".after");
    add(before);
    add(after);
  }

  void setPieceWidth(double ems) {
    before.withPieceWidth(ems);
    after.withPieceWidth(ems);
  }

  private Font cellFont() {
    return TextStyle.STRONG.at(getFont().getSize() * 0.86f);
  }

  /** It is the same for most cells, so that the pictures of a move line up. */
  private int arrowWidth() {
    Font font = cellFont();
    return Math.max(font.getSize() * 5 / 3, getFontMetrics(font).stringWidth(cell) + 4);
  }

  @Override
  public Dimension getPreferredSize() {
    Dimension left = before.getPreferredSize();
    Dimension right = after.getPreferredSize();
    return new Dimension(
        left.width + arrowWidth() + right.width,
        Math.max(cellFont().getSize() * 2, Math.max(left.height, right.height)));
  }

  @Override
  public Dimension getMinimumSize() {
    return getPreferredSize();
  }

  @Override
  public void doLayout() {
    before.setSize(before.getPreferredSize());
    after.setSize(after.getPreferredSize());
    before.setLocation(0, getHeight() - before.getHeight());
    after.setLocation(before.getWidth() + arrowWidth(), getHeight() - after.getHeight());
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    FlatUIUtils.setRenderingHints(g);
    g.setFont(cellFont());
    float em = g.getFont().getSize();
    int left = before.getWidth();
    float tip = left + arrowWidth() - em / 6;
    float y = getHeight() - em * 0.65f;
    Path2D arrow = new Path2D.Float();
    arrow.moveTo(left + em / 6, y);
    arrow.lineTo(tip, y);
    arrow.moveTo(tip - em / 4, y - em / 4);
    arrow.lineTo(tip, y);
    arrow.lineTo(tip - em / 4, y + em / 4);
    g.setColor(Tone.ACCENT.color());
    g.setStroke(new BasicStroke(em / 8, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(arrow);
    g.setColor(Tone.TEXT.color());
    int x = left + (arrowWidth() - g.getFontMetrics().stringWidth(cell)) / 2;
    FlatUIUtils.drawString(this, g, cell, x, Math.round(y - em * 0.45f));
    g.dispose();
  }
}
