package org.whyboard.host.ui.board;

import static org.whyboard.host.text.Messages.UI_BOARD;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Objects;
import org.whyboard.host.play.CellNames;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.store.Platform;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Referee;

/** A pile from the side, with every piece's seat and rank. A high one goes on in more columns. */
public final class PileView extends SpokenView {
  // The measures of Figures.pile.
  private static final double PIECE_HEIGHT = 0.3;
  private static final double COLUMN_WIDTH = 1.12;

  private final Referee referee;
  private final Pile pile;
  private final int perColumn;
  private int pointedAt = -1;
  private double pieceWidth = 3.9;
  private int taken;

  /** Creates a view that is {@code perColumn} pieces high, with the pile standing on its floor. */
  public PileView(Referee referee, Pile pile, int perColumn) {
    super(Platform.current());
    this.referee = referee;
    this.pile = pile;
    this.perColumn = perColumn;
  }

  /** Sets how wide a piece is, as a multiple of the font's size. */
  public PileView withPieceWidth(double ems) {
    pieceWidth = ems;
    revalidate();
    return this;
  }

  /** Outlines so many of the bottom pieces, as the board does with new prisoners. */
  public PileView markingPrisoners(int count) {
    taken = count;
    repaint();
    return this;
  }

  /** Frames the piece that has so many others above it. */
  public void pointAt(int depth) {
    pointedAt = depth;
    repaint();
  }

  /** Returns the depth of the piece nearest to a point. */
  public int depthAt(Point point) {
    int row = (int) Math.floor((point.y - top()) / (unit() * PIECE_HEIGHT));
    int column = (int) ((point.x - edge()) / (unit() * COLUMN_WIDTH));
    int depth = column * perColumn + Math.max(0, Math.min(row, perColumn - 1));
    return Math.max(0, Math.min(depth, pile.height() - 1));
  }

  private double unit() {
    return Objects.requireNonNullElse(getFont(), TextStyle.BODY.font()).getSize() * pieceWidth;
  }

  private static int edge() {
    return UIScale.scale(3);
  }

  private int rows() {
    return Math.max(1, Math.min(pile.height(), perColumn));
  }

  private double width() {
    int columns = Math.max(1, (pile.height() + perColumn - 1) / perColumn);
    return unit() * (1 + (columns - 1) * COLUMN_WIDTH);
  }

  private double top() {
    return edge() + (perColumn - rows()) * unit() * PIECE_HEIGHT;
  }

  @Override
  public Dimension getPreferredSize() {
    int height = (int) Math.ceil(perColumn * unit() * PIECE_HEIGHT);
    return new Dimension((int) Math.ceil(width()) + 2 * edge(), height + 2 * edge());
  }

  @Override
  public Dimension getMinimumSize() {
    return getPreferredSize();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    double slab = unit() * PIECE_HEIGHT;
    new Figures(referee.board(), null, ScreenPalette.palette())
        .pile(pile, perColumn, taken)
        .paint(g, new Rectangle2D.Double(edge(), top(), width(), rows() * slab));
    if (pointedAt >= 0) {
      double x = edge() + Math.floorDiv(pointedAt, perColumn) * unit() * COLUMN_WIDTH;
      double y = top() + pointedAt % perColumn * slab;
      float line = UIScale.scale(2.5f);
      FlatUIUtils.setRenderingHints(g);
      g.setColor(Tone.ACCENT.color());
      g.setStroke(new BasicStroke(line));
      g.draw(new RoundRectangle2D.Double(x - line / 2, y - 1, unit() + line, slab + 2, 8, 8));
    }
    g.dispose();
  }

  @Override
  protected String spokenName() {
    return pile.isEmpty()
        ? UI_BOARD.say("pile.empty")
        : UI_BOARD.say("pile.pieces", CellNames.pieces(referee, pile));
  }
}
