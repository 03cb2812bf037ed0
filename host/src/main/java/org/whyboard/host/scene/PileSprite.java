package org.whyboard.host.scene;

import java.awt.Shape;
import org.whyboard.rules.Pile;

/** A pile on its cell. On paper it is seen from the side, which gives the prisoners most room. */
record PileSprite(Pile pile, View view, Palette palette) implements Sprite {
  private static final double BAR_WIDTH = 0.78;
  private static final double THICKEST_BAR = 0.42;
  private static final double THINNEST_TOP = 0.2;

  /** Returns a line around any pile. A ring that fits one piece would cut through the prisoners. */
  static Shape surround(Palette palette) {
    return palette == Palette.PRINT
        ? Shapes.rounded(Shapes.square(0.55), 0.2)
        : Shapes.circle(0, 0, 0.56);
  }

  /** Returns a line around so many pieces at the bottom of a pile. */
  static Shape aroundBottom(int height, int count, View view, Palette palette) {
    if (palette != Palette.PRINT) {
      return angled(height, new PieceArt(view, palette)).edges(height - count, height);
    }
    double thick = buriedBar(height) * count;
    Shape frame = PieceArt.bar(BAR_WIDTH + 0.16, thick + 0.04);
    return Shapes.placed(frame, 0, floor(height) - thick / 2 + 0.02, 1);
  }

  @Override
  public Figure figure() {
    PieceArt art = new PieceArt(view, palette);
    Figure figure;
    if (pile.height() == 1) {
      figure = art.single(pile.top());
    } else if (palette == Palette.PRINT) {
      figure = fromTheSide(art);
    } else {
      figure = angled(pile.height(), art).pile(pile.pieces());
    }
    return NumberSprite.beside(figure, view, palette);
  }

  private static PileArt angled(int height, PieceArt art) {
    return new PileArt(art, PileArt.Stance.of(height));
  }

  private Figure fromTheSide(PieceArt art) {
    int height = pile.height();
    Figure figure = new Figure();
    for (int depth = 0; depth < height; depth++) {
      double thickness = depth == 0 ? topBar(height) : buriedBar(height);
      double y = floor(height) - buriedBar(height) * (height - 1 - depth) - thickness / 2;
      // The gap keeps two dark pieces apart in a copy.
      figure.add(art.side(pile.piece(depth), BAR_WIDTH, thickness * 0.84), 0, y, 1);
    }
    return figure;
  }

  private static double topBar(int height) {
    return Math.max(THINNEST_TOP, Math.min(THICKEST_BAR, PileArt.HEIGHT / height));
  }

  private static double buriedBar(int height) {
    return Math.min(topBar(height), (PileArt.HEIGHT - topBar(height)) / (height - 1));
  }

  private static double floor(int height) {
    return (topBar(height) + buriedBar(height) * (height - 1)) / 2;
  }
}
