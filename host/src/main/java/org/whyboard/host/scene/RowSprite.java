package org.whyboard.host.scene;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/**
 * A loop around a straight row of pieces, from the origin to another cell.
 *
 * @param x cells to the right
 * @param y cells down
 * @param band whether this is the colour under the pieces, or else the line over them
 */
record RowSprite(double x, double y, boolean band, Palette palette) implements Sprite {
  private static final double HALF = 0.5;

  @Override
  public Figure figure() {
    Rectangle2D box = new Rectangle2D.Double(-HALF, -HALF, Math.hypot(x, y) + 2 * HALF, 2 * HALF);
    Shape loop = Shapes.pointed(Shapes.rounded(box, HALF), x, y);
    return band
        ? new Figure().fill(loop, Colours.translucent(Palette.GOLD, 0.7))
        : new Figure().haloed(loop, palette.path(), 0.055);
  }
}
