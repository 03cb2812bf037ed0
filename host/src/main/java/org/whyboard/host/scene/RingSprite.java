package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.geom.Path2D;

/** Somebody's ring around a cell. */
record RingSprite(Overlay.Pen pen, Color colour) implements Sprite {
  @Override
  public Figure figure() {
    return PenLine.draw(pen, Shapes.circle(0, 0, 0.46), new Path2D.Double(), colour, 0.075);
  }
}
