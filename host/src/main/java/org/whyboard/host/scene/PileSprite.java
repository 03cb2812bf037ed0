package org.whyboard.host.scene;

import java.awt.Shape;
import org.whyboard.rules.Pile;

/**
 * A pile on its cell. On paper it is seen from the side, which gives the prisoners most room.
 *
 * @param taken how many of its bottom pieces are outlined as new prisoners
 */
record PileSprite(Pile pile, int taken, View view, Palette palette) implements Sprite {
  private static final double BAR_WIDTH = 0.78;
  private static final double THICKEST_BAR = 0.42;
  private static final double THINNEST_TOP = 0.2;

  /** Returns a line around any pile. A ring that fits one piece would cut through the prisoners. */
  static Shape surround(Palette palette) {
    return palette == Palette.PRINT
        ? Shapes.rounded(Shapes.square(0.55), 0.2)
        : Shapes.circle(0, 0, 0.56);
  }

  @Override
  public Figure figure() {
    PieceArt art = new PieceArt(view, palette);
    Figure figure =
        pile.height() == 1
            ? art.single(pile.top())
            : palette == Palette.PRINT ? fromTheSide(art) : atAnAngle(art);
    return NumberSprite.beside(figure, view, palette);
  }

  private Figure atAnAngle(PieceArt art) {
    PileArt stack = new PileArt(art, PileArt.Stance.of(pile.height()));
    if (taken == 0) {
      return stack.pile(pile.pieces());
    }
    // Most of the line lies behind the pile, where it takes nothing from the prisoners' colours.
    Shape prisoners = stack.edges(pile.height() - taken, pile.height());
    return new Figure()
        .haloed(prisoners, palette.prisoner(), 0.15)
        .add(stack.pile(pile.pieces()), 0, 0, 1)
        .line(prisoners, palette.prisoner(), 0.026);
  }

  private Figure fromTheSide(PieceArt art) {
    int buried = pile.height() - 1;
    double top = Math.max(THINNEST_TOP, Math.min(THICKEST_BAR, PileArt.HEIGHT / pile.height()));
    double each = Math.min(top, (PileArt.HEIGHT - top) / buried);
    double floor = (top + each * buried) / 2;
    Figure figure = new Figure();
    for (int depth = 0; depth <= buried; depth++) {
      double thickness = depth == 0 ? top : each;
      double y = floor - each * (buried - depth) - thickness / 2;
      // The gap keeps two dark pieces apart in a copy.
      figure.add(art.side(pile.piece(depth), BAR_WIDTH, thickness * 0.84), 0, y, 1);
    }
    if (taken > 0) {
      Shape frame = PieceArt.bar(BAR_WIDTH + 0.16, each * taken + 0.04);
      double y = floor - each * taken / 2 + 0.02;
      figure.line(Shapes.placed(frame, 0, y, 1), palette.prisoner(), 0.045);
    }
    return figure;
  }
}
