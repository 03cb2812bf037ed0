package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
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
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Board;
import org.whyboard.rules.Seat;

/** The moves and variations as running text. It paints only the rows in view. */
final class MoveList extends JPanel implements Scrollable {
  private final Consumer<MoveToken> onPress;
  private List<MoveToken> tokens = List.of();
  private @Nullable MoveFlow flow;
  private int current = -1;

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
            int index = flow().indexAt(event.getPoint());
            if (index >= 0) {
              onPress.accept(tokens.get(index));
            }
          }
        });
  }

  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    int index = flow().indexAt(event.getPoint());
    String words = index < 0 ? "" : tokens.get(index).meanings();
    return words.isEmpty() ? null : PlainLabel.literal(words);
  }

  void setTokens(List<MoveToken> newTokens) {
    tokens = newTokens;
    flow = null;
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
    return count * flow().rowHeight();
  }

  void reveal() {
    if (current >= 0 && getWidth() > 0) {
      SwingUtilities.getAncestorOfClass(GamePanel.class, this).validate();
      Rectangle box = flow().box(current);
      box.grow(0, getVisibleRect().height >= 3 * box.height ? box.height : 0);
      scrollRectToVisible(box);
    }
  }

  private MoveFlow flow() {
    FontMetrics metrics = getFontMetrics(getFont());
    int width = getWidth() > 0 ? getWidth() : UIScale.scale(280);
    if (flow == null || !flow.fits(metrics, width)) {
      flow = new MoveFlow(tokens, metrics, width);
    }
    return flow;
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
    MoveFlow rows = flow();
    Rectangle clip = Objects.requireNonNullElse(graphics.getClipBounds(), getVisibleRect());
    Graphics2D g = (Graphics2D) graphics.create();
    g.setFont(getFont());
    for (int i = rows.firstBelow(clip.y);
        i < tokens.size() && rows.box(i).y < clip.getMaxY();
        i++) {
      paintToken(g, rows, tokens.get(i), rows.box(i), i == current);
    }
    g.dispose();
  }

  private void paintToken(
      Graphics2D g, MoveFlow rows, MoveToken token, Rectangle box, boolean chosen) {
    g.setColor(Tone.LINE.color());
    for (int level = 0; level < token.depth() && box.x == rows.indent(token.depth()); level++) {
      int x = Math.min(rows.indent(level), box.x - rows.emblem()) + rows.emblem() / 2;
      g.fillRect(x, box.y, UIScale.scale(2), box.height);
    }
    if (chosen) {
      Surfaces.paint(g, box, Tone.ACCENT.wash(), Tone.ACCENT);
    }
    FontMetrics metrics = getFontMetrics(g.getFont());
    int baseline = box.y + (box.height + metrics.getAscent() - metrics.getDescent()) / 2;
    int x = box.x + rows.padding();
    if (!token.number().isEmpty()) {
      g.setColor(Tone.MUTED.color());
      FlatUIUtils.drawString(this, g, token.number(), x, baseline);
      x += metrics.stringWidth(token.number()) + rows.padding();
    }
    if (token.kind() != MoveToken.Kind.START) {
      int side = rows.emblem();
      paintEmblem(g, token, new Rectangle(x, box.y + (box.height - side) / 2, side, side));
      x += side + rows.padding() / 2;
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
    return new Dimension(1, flow().height());
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return flow().rowHeight();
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
    return getParent() != null && getParent().getHeight() > flow().height();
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
          MoveList.this, index, token.describe(), flow().box(index), index == current, press);
    }
  }
}
