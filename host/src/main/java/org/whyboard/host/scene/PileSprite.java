package org.whyboard.host.scene;

import java.awt.Shape;
import org.whyboard.rules.Pile;

/**
 * A pile on its cell. On paper it is seen from the side, which gives the prisoners most room.
 *
 * @param taken how many of its bottom pieces are outlined as new prisoners
 */
record PileSprite(Pile pile, int taken, View view, Palette palette) implements Sprite {
  private static final double BAR_WIDTH = 0.86;
  private static final double THICKEST_BAR = 0.42;
  private static final double THINNEST_TOP = 0.2;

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
    Figure figure = stack.pile(pile.pieces());
    return outlined(figure, stack.edges(pile.height() - taken, pile.height()));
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
    Shape frame = PieceArt.bar(BAR_WIDTH + 0.14, each * taken + 0.04);
    return outlined(figure, Shapes.placed(frame, 0, floor - each * taken / 2 + 0.02, 1));
  }

  private Figure outlined(Figure figure, Shape prisoners) {
    return taken == 0 ? figure : figure.haloed(prisoners, palette.prisoner(), 0.045, 0.02);
  }
}
