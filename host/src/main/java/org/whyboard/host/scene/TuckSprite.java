package org.whyboard.host.scene;

import java.awt.geom.Point2D;
import java.util.List;
import org.whyboard.host.scene.PileArt.Stance;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;

/**
 * A moment of a capture: a pile lifts, its new prisoner slides underneath, and it comes down.
 *
 * @param pile the pile as it will be, with the prisoner at the bottom
 * @param x how many cells to the right the prisoner stood
 * @param y how many cells down
 */
record TuckSprite(Pile pile, double x, double y, double progress, View view, Palette palette)
    implements Sprite {
  private static final double LIFT = 0.55;

  @Override
  public Figure figure() {
    int depth = pile.height() - 1;
    List<Piece> pieces = pile.pieces();
    PieceArt art = new PieceArt(view, palette);
    Stance after = Stance.of(pile.height());
    double ready = share(0, 0.3);
    PileArt above = new PileArt(art, Stance.of(depth).towards(after, ready));
    PileArt below = new PileArt(art, Stance.of(1).towards(after, ready));
    Point2D at = prisoner();
    Figure figure =
        new Figure()
            .add(below.loose(pieces.get(depth), depth), at.getX(), at.getY(), 1)
            .add(above.pile(pieces.subList(0, depth)), 0, -lift(), 1);
    return NumberSprite.beside(figure, view, palette);
  }

  /** Returns how high the pile is held. */
  double lift() {
    return LIFT * (share(0, 0.3) - share(0.8, 1));
  }

  /** Returns how far the prisoner still is from its place. */
  Point2D prisoner() {
    Point2D start = new Point2D.Double(x, y);
    Point2D end = new Point2D.Double();
    return Curves.along(List.of(start, CarrySprite.turn(start, 0), end), share(0.1, 0.8));
  }

  /** Returns how far a part of the movement has got, which starts and ends gently. */
  private double share(double from, double to) {
    return Timeline.eased((progress - from) / (to - from));
  }
}
