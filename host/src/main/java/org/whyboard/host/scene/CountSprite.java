package org.whyboard.host.scene;

import java.awt.Color;

/** How many pieces a pile has. It lies over the arrows and rings that would hide it. */
record CountSprite(int height, View view) implements Sprite {
  private static final double CORNER = 0.335;

  @Override
  public Figure figure() {
    String count = String.valueOf(height);
    Figure figure = new Figure();
    figure.bordered(Shapes.circle(CORNER, -CORNER, 0.14), Color.WHITE, Palette.INK, 0.018);
    figure.fill(
        Lettering.centred(count, CORNER, -CORNER, count.length() == 1 ? 0.25 : 0.19), Palette.INK);
    return PileSprite.onSquare(figure, view);
  }
}
