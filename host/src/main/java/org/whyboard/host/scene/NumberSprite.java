package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;

/** A square's number once more, on top of a mark that would hide it. */
record NumberSprite(String number) implements Sprite {
  @Override
  public Figure figure() {
    return new Figure().bordered(outline(), Palette.INK, Color.WHITE, 0.04);
  }

  /** Returns the digits in the top left corner of the square around the origin. */
  Shape outline() {
    return Lettering.centred(number, 0.08 * number.length() - 0.455, -0.36, 0.26);
  }
}
