package org.whyboard.host.ui.card;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.function.BiConsumer;
import javax.swing.JPanel;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Painter;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Themes;

/** A still picture of a fixed size, drawn in the palette of the theme in force. */
public final class Illustration extends JPanel {
  private final BiConsumer<Graphics2D, Rectangle> drawing;
  private final int ems;

  private Illustration(int ems, String description, BiConsumer<Graphics2D, Rectangle> drawing) {
    this.ems = ems;
    this.drawing = drawing;
    setOpaque(false);
    getAccessibleContext().setAccessibleName(description);
  }

  public static Illustration of(Scene scene, String description) {
    return new Illustration(
        15, description, (graphics, box) -> Painter.of(palette()).paint(graphics, scene, box));
  }

  static Illustration of(Figure figure, String description) {
    return new Illustration(3, description, figure::paint);
  }

  static Palette palette() {
    return Palette.valueOf(Themes.current().name());
  }

  @Override
  public Dimension getPreferredSize() {
    int side = ems * TextStyle.em();
    return new Dimension(side, side);
  }

  @Override
  public Dimension getMinimumSize() {
    return getPreferredSize();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    drawing.accept((Graphics2D) graphics, new Rectangle(getSize()));
  }
}
