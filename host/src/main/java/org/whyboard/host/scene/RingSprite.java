package org.whyboard.host.scene;

import java.awt.Color;

/** Somebody's ring around a cell. */
record RingSprite(Color colour) implements Sprite {
  @Override
  public Figure figure() {
    return new Figure().haloed(Shapes.circle(0, 0, 0.46), colour, 0.075);
  }
}
