package org.whyboard.host.scene;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/**
 * A loop around a straight row of pieces, from the origin to another cell.
 *
 * @param x cells to the right
 * @param y cells down
 */
record RowSprite(double x, double y, Palette palette) implements Sprite {
  private static final double HALF = 0.5;

  @Override
  public Figure figure() {
    Rectangle2D box = new Rectangle2D.Double(-HALF, -HALF, Math.hypot(x, y) + 2 * HALF, 2 * HALF);
    Shape loop = Shapes.pointed(Shapes.rounded(box, HALF), x, y);
    Figure figure = new Figure();
    if (palette != Palette.PRINT) {
      figure.fill(loop, Colours.translucent(Palette.GOLD, 0.5));
    }
    return figure.haloed(loop, palette.path(), 0.06);
  }
}
