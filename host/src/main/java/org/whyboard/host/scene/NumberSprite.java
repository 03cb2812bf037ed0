package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;

/** A square's number once more, on top of a mark that would hide it. */
record NumberSprite(String number, View view, Palette palette) implements Sprite {
  private static final double USUAL = 0.26;

  /** Returns what stands on a square, clear of the corner that belongs to any number. */
  static Figure beside(Figure figure, View view, Palette palette) {
    if (!view.board().isNumbered()) {
      return figure;
    }
    double shift = shift(view, palette);
    return new Figure().add(figure, shift, shift, 0.97 - shift * 1.4);
  }

  /** Returns how far right and down a piece stands from the middle of its square. */
  static double shift(View view, Palette palette) {
    return view.board().isNumbered() ? 0.065 + (size(view, palette) - USUAL) * 0.53 : 0;
  }

  /** A printed diagram is small however many squares it has, so its numbers need more of each. */
  private static double size(View view, Palette palette) {
    double needed = 0.044 * Math.max(view.board().files(), view.board().ranks());
    return palette == Palette.PRINT ? Math.max(USUAL, Math.min(0.44, needed)) : USUAL;
  }

  @Override
  public Figure figure() {
    return new Figure().bordered(outline(), Palette.INK, Color.WHITE, 0.04);
  }

  /** Returns the digits in the top left corner of the square around the origin. */
  Shape outline() {
    double size = size(view, palette);
    double x = Lettering.width(number, size) / 2 - 0.47;
    return Lettering.centred(number, x, size * 0.37 - 0.465, size);
  }
}
