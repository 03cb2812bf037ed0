package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;

/** A square's number once more, on top of a mark that would hide it. */
record NumberSprite(String number, Palette palette) implements Sprite {
  /** Returns what stands on a square, clear of the corner that belongs to any number. */
  static Figure beside(Figure figure, View view, Palette palette) {
    if (!view.board().isNumbered()) {
      return figure;
    }
    return palette == Palette.PRINT
        ? new Figure().add(figure, 0.16, 0.16, 0.74)
        : new Figure().add(figure, 0.06, 0.07, 0.88);
  }

  @Override
  public Figure figure() {
    return new Figure().bordered(outline(), Palette.INK, Color.WHITE, 0.04);
  }

  /** Returns the digits in the top left corner of the square around the origin. */
  Shape outline() {
    // A printed diagram's squares are a quarter of the size of a screen's.
    double size = palette == Palette.PRINT ? 0.44 : 0.26;
    double x = Lettering.width(number, size) / 2 - 0.47;
    return Lettering.centred(number, x, size * 0.37 - 0.465, size);
  }
}
