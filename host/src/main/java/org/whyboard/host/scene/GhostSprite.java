package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Seat;

/**
 * A captured piece where it stood: pale, and with a broken edge that no real piece has.
 *
 * @param gone whether it has left the board, and so is crossed out
 * @param small whether it has to share its cell
 */
record GhostSprite(Piece piece, boolean gone, boolean small, View view, Palette palette)
    implements Sprite {
  private static final double RADIUS = 0.36;
  private static final double SMALL = 0.74;

  double radius() {
    return small ? RADIUS * SMALL : RADIUS;
  }

  @Override
  public Figure figure() {
    Color pale =
        Colours.mix(PieceArt.colour(piece), Color.WHITE, palette == Palette.PRINT ? 0.75 : 0.6);
    Color edge = gone ? palette.danger() : palette.prisoner();
    Shape dashes = Shapes.dashedCircle(RADIUS);
    Figure figure =
        new Figure()
            .fill(Shapes.circle(0, 0, RADIUS + 0.045), Color.WHITE)
            .fill(Shapes.circle(0, 0, RADIUS), pale)
            .add(new PieceArt(view, palette).faintSign(piece, pale), 0, 0, 1)
            .line(dashes, edge, small ? 0.07 : 0.055);
    if (gone) {
      // The cross leaves out the middle where that says whose piece it was.
      boolean signed = piece.isSpecial() || piece.seat().symbol() != Seat.Symbol.NONE;
      Shape arm = Shapes.polyline(signed ? 0.27 : 0, 0, 0.5, 0);
      for (Direction way : Direction.DIAGONAL) {
        figure.line(Shapes.pointed(arm, way.files(), way.ranks()), edge, 0.07);
      }
    }
    return small
        ? new Figure().add(figure, 0, 0, SMALL)
        : NumberSprite.beside(figure, view, palette);
  }
}
