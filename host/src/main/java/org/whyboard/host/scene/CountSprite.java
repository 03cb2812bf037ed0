package org.whyboard.host.scene;

import java.awt.Color;

/**
 * How many pieces a pile has. It is at the pile's side, where there are no signs, and where no
 * diagonal arrow comes in.
 */
record CountSprite(int height, View view, Palette palette) implements Sprite {
  /** On paper, so many pieces are easier to count than a small digit is to read. */
  private static final int COUNTABLE = 4;

  static boolean isNeeded(int height, Palette palette) {
    return height > (palette == Palette.PRINT ? COUNTABLE : 1);
  }

  @Override
  public Figure figure() {
    String count = String.valueOf(height);
    double radius = palette == Palette.PRINT ? 0.18 : 0.14;
    double x = 0.45;
    double size = radius * (count.length() == 1 ? 1.8 : 1.35);
    Figure figure =
        new Figure()
            .bordered(Shapes.circle(x, 0.04, radius), Color.WHITE, Palette.INK, 0.018)
            .fill(Lettering.centred(count, x, 0.04, size), Palette.INK);
    return NumberSprite.beside(figure, view, palette);
  }
}
