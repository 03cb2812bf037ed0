package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;

/**
 * Somebody's ring around a cell.
 *
 * @param onPile whether several pieces stand there
 */
record RingSprite(Overlay.Pen pen, Color colour, boolean onPile, Palette palette)
    implements Sprite {
  @Override
  public Figure figure() {
    Shape ring = onPile ? PileSprite.surround(palette) : Shapes.circle(0, 0, 0.46);
    return PenLine.draw(pen, ring, new Path2D.Double(), colour, 0.075);
  }
}
