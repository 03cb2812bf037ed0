package org.whyboard.host.ui.app;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** The application's icon: a speech bubble that is also a board, with a piece that has slid. */
public final class AppIcon {
  private static final Color BLUE = new Color(0x2f7be0);
  private static final Color DEEP_BLUE = new Color(0x17499a);
  private static final Color SQUARE = new Color(0xcfe0f7);
  private static final Color AMBER = new Color(0xf29d12);

  private AppIcon() {}

  /** Draws the icon at a size in pixels. */
  public static BufferedImage image(int size) {
    BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = image.createGraphics();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.scale(size / 64.0, size / 64.0);
    g.setPaint(new GradientPaint(0, 0, BLUE, 0, 64, DEEP_BLUE));
    g.fill(new RoundRectangle2D.Float(2, 2, 60, 60, 26, 26));
    drawBubble(g);
    g.setColor(DEEP_BLUE);
    g.fill(new Ellipse2D.Float(16, 32, 13, 13));
    g.setColor(AMBER);
    g.fill(new Ellipse2D.Float(35, 13, 13, 13));
    g.dispose();
    return image;
  }

  static List<BufferedImage> windowIcons() {
    return List.of(image(16), image(24), image(32), image(48), image(64), image(128));
  }

  private static void drawBubble(Graphics2D g) {
    Path2D tail = new Path2D.Float();
    tail.moveTo(18, 46);
    tail.lineTo(18, 57);
    tail.lineTo(31, 46);
    g.setColor(Color.WHITE);
    g.fill(new RoundRectangle2D.Float(13, 10, 38, 38, 10, 10));
    g.fill(tail);
    g.setColor(SQUARE);
    g.fill(new RoundRectangle2D.Float(15, 12, 17, 17, 6, 6));
    g.fill(new RoundRectangle2D.Float(32, 29, 17, 17, 6, 6));
  }
}
