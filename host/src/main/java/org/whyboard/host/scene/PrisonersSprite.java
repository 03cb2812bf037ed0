package org.whyboard.host.scene;

import java.awt.Shape;

/**
 * The line around the new prisoners at the bottom of a pile. Most of it lies behind the pile, where
 * it takes nothing from their colours.
 *
 * @param behind whether this is that part, or else the thin one in front
 */
record PrisonersSprite(int height, int taken, boolean behind, View view, Palette palette)
    implements Sprite {
  @Override
  public Figure figure() {
    Shape line = PileSprite.aroundBottom(height, taken, view, palette);
    Figure figure = new Figure();
    if (!behind) {
      figure.line(line, palette.prisoner(), 0.026);
    } else if (palette == Palette.PRINT) {
      figure.line(line, palette.prisoner(), 0.045);
    } else {
      figure.haloed(line, palette.prisoner(), 0.15);
    }
    return NumberSprite.beside(figure, view, palette);
  }
}
