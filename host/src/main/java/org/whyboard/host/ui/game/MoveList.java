package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JPanel;
import javax.swing.JViewport;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Node;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.ui.board.PaintedItem;
import org.whyboard.host.ui.board.ScreenPalette;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.Surfaces;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Board;
import org.whyboard.rules.Seat;

/** The moves and variations in columns by seat. It paints only the rows in view. */
final class MoveList extends JPanel implements Scrollable {
  private final Consumer<MoveToken> onPress;
  private List<MoveToken> tokens = List.of();
  private @Nullable MoveGrid grid;
  private int current = -1;
  private int seenHeight;

  MoveList(Consumer<MoveToken> onPress) {
    this.onPress = onPress;
    setName("moves.list");
    setFocusable(false);
    setLayout(null);
    ToolTipManager.sharedInstance().registerComponent(this);
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            int index = grid().indexAt(event.getPoint());
            if (index >= 0) {
              onPress.accept(tokens.get(index));
            }
          }
        });
  }

  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    int index = grid().indexAt(event.getPoint());
    String words = index < 0 ? "" : tokens.get(index).meanings();
    return words.isEmpty() ? null : PlainLabel.literal(words);
  }

  void setTokens(List<MoveToken> newTokens) {
    tokens = newTokens;
    grid = null;
    current = -1;
    revalidate();
  }

  void select(Node node, boolean reveal) {
    current = -1;
    for (int i = 0; i < tokens.size() && current < 0; i++) {
      current = tokens.get(i).node().equals(node) ? i : -1;
    }
    repaint();
    if (reveal) {
      SwingUtilities.invokeLater(this::reveal);
    }
  }

  int heightOfRows(int count) {
    return count * grid().rowHeight();
  }

  /** The card grows and shrinks at its top, and the rows stay where they are on the screen. */
  void keepFootStill() {
    if (getParent() instanceof JViewport view) {
      int y = view.getViewPosition().y + (seenHeight == 0 ? 0 : seenHeight - view.getHeight());
      seenHeight = view.getHeight();
      view.setViewPosition(new Point(0, Math.max(0, Math.min(y, getHeight() - seenHeight))));
    }
  }

  void reveal() {
    if (current >= 0 && getWidth() > 0) {
      SwingUtilities.getAncestorOfClass(GamePanel.class, this).validate();
      Rectangle box = grid().box(current);
      box.grow(0, getVisibleRect().height >= 3 * box.height ? box.height : 0);
      scrollRectToVisible(box);
    }
  }

  private MoveGrid grid() {
    FontMetrics metrics = getFontMetrics(getFont());
    int width = getWidth() > 0 ? getWidth() : UIScale.scale(280);
    if (grid == null || !grid.fits(metrics, width)) {
      grid = new MoveGrid(tokens, metrics, width);
    }
    return grid;
  }

  @Override
  public void setBounds(int x, int y, int width, int height) {
    boolean rewrapped = width != getWidth();
    super.setBounds(x, y, width, height);
    if (rewrapped) {
      SwingUtilities.invokeLater(
          () -> {
            revalidate();
            reveal();
          });
    }
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    MoveGrid rows = grid();
    Rectangle clip = Objects.requireNonNullElse(graphics.getClipBounds(), getVisibleRect());
    Graphics2D g = (Graphics2D) graphics.create();
    g.setFont(getFont());
    for (int i = rows.firstBelow(clip.y);
        i < tokens.size() && rows.box(i).y < clip.getMaxY();
        i++) {
      if (i == 0 || rows.box(i - 1).y < rows.box(i).y) {
        paintMargin(g, rows, i);
      }
      paintToken(g, rows, tokens.get(i), rows.box(i), i == current);
    }
    g.dispose();
  }

  /**
   * Paints what a row's first token brings: a variation's band and bars, and the round's number.
   */
  private void paintMargin(Graphics2D g, MoveGrid rows, int index) {
    MoveToken token = tokens.get(index);
    Rectangle box = rows.box(index);
    Node parent = token.node().parent();
    // A gap parts a variation from the one before it.
    int gap = parent != null && !token.node().equals(parent.next()) ? UIScale.scale(2) : 0;
    if (token.depth() > 0) {
      g.setColor(Surfaces.shade());
      g.fillRect(rows.bar(0), box.y + gap, getWidth() - 2 * rows.bar(0), box.height - gap);
    }
    g.setColor(Tone.MUTED.color());
    for (int level = 0; level < token.depth(); level++) {
      int top = level == token.depth() - 1 ? gap : 0;
      g.fillRect(rows.bar(level), box.y + top, UIScale.scale(2), box.height - top);
    }
    if (rows.isNumbered(index)) {
      String number = token.node().number() + ".";
      int x = rows.gutter() - rows.padding() - getFontMetrics(getFont()).stringWidth(number);
      FlatUIUtils.drawString(this, g, number, x, baseline(box));
    }
  }

  private int baseline(Rectangle box) {
    FontMetrics metrics = getFontMetrics(getFont());
    return box.y + (box.height + metrics.getAscent() - metrics.getDescent()) / 2;
  }

  private void paintToken(
      Graphics2D g, MoveGrid rows, MoveToken token, Rectangle box, boolean chosen) {
    if (chosen) {
      Surfaces.paint(g, box, Tone.ACCENT.wash(), Tone.ACCENT, 1);
    }
    FontMetrics metrics = getFontMetrics(g.getFont());
    int baseline = baseline(box);
    int x = box.x + rows.padding();
    if (token.kind() != MoveToken.Kind.START) {
      int side = rows.emblem();
      paintEmblem(g, token, new Rectangle(x, box.y + (box.height - side) / 2, side, side));
      x += side + rows.padding();
    }
    boolean unreadable = token.kind() == MoveToken.Kind.UNREADABLE;
    g.setColor((unreadable ? Tone.DANGER : token.depth() > 0 ? Tone.MUTED : Tone.TEXT).color());
    FlatUIUtils.drawString(this, g, token.text(), x, baseline);
    if (token.isCommented()) {
      g.setColor(Tone.WARNING.color());
      g.fillRect(
          x, baseline + UIScale.scale(2), metrics.stringWidth(token.text()), UIScale.scale(1));
    }
  }

  private void paintEmblem(Graphics2D g, MoveToken token, Rectangle box) {
    Seat seat = token.node().seat();
    if (token.kind() == MoveToken.Kind.UNREADABLE) {
      Glyph.WARNING.icon(12, Tone.DANGER).paintIcon(this, g, box.x, box.y);
    } else if (seat != null) {
      Board board = token.node().record().referee().board();
      new Figures(board, null, ScreenPalette.palette()).piece(seat.plain()).paint(g, box);
    }
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(1, grid().height());
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return grid().rowHeight();
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.height;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return true;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return getParent() != null && getParent().getHeight() > grid().height();
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext = new AccessibleMoves();
      accessibleContext.setAccessibleName(UI_GAME.say("moves"));
    }
    return accessibleContext;
  }

  private final class AccessibleMoves extends AccessibleJComponent {
    @Override
    public AccessibleRole getAccessibleRole() {
      return AccessibleRole.LIST;
    }

    @Override
    public int getAccessibleChildrenCount() {
      return tokens.size();
    }

    @Override
    public @Nullable Accessible getAccessibleChild(int index) {
      if (index < 0 || index >= tokens.size()) {
        return null;
      }
      MoveToken token = tokens.get(index);
      Runnable press = () -> onPress.accept(token);
      return new PaintedItem(
          MoveList.this, index, token.describe(), grid().box(index), index == current, press);
    }
  }
}
