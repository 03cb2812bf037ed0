package org.whyboard.host.scene;

import java.awt.Shape;
import org.whyboard.rules.Direction;

/** A bar across the way out of a cell. */
record BarrierSprite(Direction shown, Palette palette) implements Sprite {
  @Override
  public Figure figure() {
    double out = Math.hypot(shown.files(), shown.ranks()) / 2;
    Shape bar = Shapes.polyline(out, -0.43, out, 0.43);
    Shape turned = Shapes.pointed(bar, shown.files(), -shown.ranks());
    return new Figure().haloed(turned, palette.danger(), 0.13);
  }
}
