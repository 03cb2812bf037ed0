package org.whyboard.host.ui.kit;

import com.formdev.flatlaf.ui.FlatButtonUI;
import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.geom.RoundRectangle2D;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The rounded backgrounds that cards, tiles and rows share. */
public final class Surfaces {
  private Surfaces() {}

  /** Returns the faint background that sets some rows of a card apart. */
  public static Color shade() {
    return ColorFunctions.mix(Tone.MUTED.color(), Tone.SURFACE.color(), 0.08f);
  }

  public static void paint(Graphics graphics, Component whole, Color fill, @Nullable Tone edge) {
    paint(graphics, new Rectangle(whole.getSize()), fill, edge, 1);
  }

  /** Paints a box, whose edge has an unscaled thickness. */
  public static void paint(
      Graphics graphics, Rectangle box, Color fill, @Nullable Tone edge, float thickness) {
    Graphics2D g = (Graphics2D) graphics.create();
    FlatUIUtils.setRenderingHints(g);
    if (edge != null) {
      g.setColor(edge.color());
      g.fill(rounded(box, 0));
    }
    g.setColor(fill);
    g.fill(rounded(box, edge == null ? 0 : UIScale.scale(thickness)));
    g.dispose();
  }

  private static RoundRectangle2D rounded(Rectangle box, float inset) {
    float arc = UIScale.scale(10f) - 2 * inset;
    return new RoundRectangle2D.Float(
        box.x + inset, box.y + inset, box.width - 2 * inset, box.height - 2 * inset, arc, arc);
  }

  /** Returns a see-through scroll pane that leaves the arrow keys to the game. */
  public static JScrollPane scrolling(JComponent content) {
    JScrollPane pane =
        new JScrollPane(content) {
          /** A panel's height follows its content. */
          @Override
          public boolean isValidateRoot() {
            return false;
          }

          @Override
          public void updateUI() {
            super.updateUI();
            SwingUtilities.replaceUIInputMap(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, null);
          }
        };
    pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    pane.setBorder(BorderFactory.createEmptyBorder());
    pane.setViewportBorder(BorderFactory.createEmptyBorder());
    pane.setOpaque(false);
    pane.getViewport().setOpaque(false);
    pane.getVerticalScrollBar().setOpaque(false);
    pane.getVerticalScrollBar()
        .putClientProperty(
            "FlatLaf.style",
            "track: #0000; hoverTrackColor: #0000; thumb: #8a919c90; hoverThumbColor: #8a919c");
    content.setOpaque(false);
    return pane;
  }

  /** Returns a button that looks like a link. Its text is never read as HTML. */
  public static JButton link(String text, Tone tone, Runnable effect) {
    JButton link =
        new JButton(PlainLabel.literal(text)) {
          @Override
          public Color getForeground() {
            return tone.color();
          }

          @Override
          public void updateUI() {
            super.updateUI();
            setFont(TextStyle.STRONG.font());
            // Only FlatLaf knows the borderless type; another look would draw a whole button.
            boolean flat = getUI() instanceof FlatButtonUI;
            setContentAreaFilled(flat);
            setBorderPainted(flat);
          }
        };
    link.putClientProperty("JButton.buttonType", "borderless");
    link.setMargin(new Insets(0, 2, 0, 2));
    link.setHorizontalAlignment(SwingConstants.LEADING);
    link.setRequestFocusEnabled(false);
    link.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    link.addActionListener(event -> effect.run());
    return link;
  }
}
