package org.whyboard.host.ui.kit;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.Objects;
import java.util.StringTokenizer;
import javax.swing.Icon;
import javax.swing.JMenuItem;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Strokes a {@link Glyph} at the screen's scale. */
record GlyphIcon(String outline, int size, @Nullable Tone tone)
    implements Icon, FlatLaf.DisabledIconProvider {
  @Override
  public int getIconWidth() {
    return UIScale.scale(size);
  }

  @Override
  public int getIconHeight() {
    return getIconWidth();
  }

  @Override
  public Icon getDisabledIcon() {
    return this;
  }

  @Override
  public void paintIcon(@Nullable Component owner, Graphics graphics, int x, int y) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.translate(x, y);
    g.scale(getIconWidth() / 16.0, getIconHeight() / 16.0);
    g.setColor(color(owner));
    g.setStroke(new BasicStroke(1.3f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(path());
    g.dispose();
  }

  private Color color(@Nullable Component owner) {
    if (owner != null && !owner.isEnabled()) {
      return Objects.requireNonNullElse(UIManager.getColor("Label.disabledForeground"), Color.GRAY);
    }
    if (owner instanceof JMenuItem item && item.isArmed()) {
      return Objects.requireNonNullElse(
          UIManager.getColor("MenuItem.selectionForeground"), item.getForeground());
    }
    if (tone != null) {
      return tone.color();
    }
    return owner == null ? Tone.TEXT.color() : owner.getForeground();
  }

  private Path2D path() {
    Path2D path = new Path2D.Float();
    StringTokenizer words = new StringTokenizer(outline);
    while (words.hasMoreTokens()) {
      switch (words.nextToken()) {
        case "M" -> path.moveTo(next(words), next(words));
        case "L" -> path.lineTo(next(words), next(words));
        case "Q" -> path.quadTo(next(words), next(words), next(words), next(words));
        case "O" -> path.append(circle(next(words), next(words), next(words)), false);
        case "Z" -> path.closePath();
        default -> throw new IllegalArgumentException(outline);
      }
    }
    return path;
  }

  private static Shape circle(float x, float y, float radius) {
    return new Ellipse2D.Float(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  private static float next(StringTokenizer words) {
    return Float.parseFloat(words.nextToken());
  }
}
