package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import org.whyboard.rules.Piece;

/**
 * A captured piece where it stood: pale, and with a broken edge that no real piece has.
 *
 * @param gone whether it has left the board, and so is crossed out
 * @param small whether it has to share its cell
 */
record GhostSprite(Piece piece, boolean gone, boolean small, View view, Palette palette)
    implements Sprite {
  private static final double RADIUS = 0.36;
  private static final double SMALL = 0.7;

  double radius() {
    return small ? RADIUS * SMALL : RADIUS;
  }

  @Override
  public Figure figure() {
    Color pale = Colours.mix(PieceArt.colour(piece), Color.WHITE, 0.66);
    Color edge = gone ? palette.danger() : palette.prisoner();
    Shape dashes = Shapes.dashedCircle(RADIUS);
    Figure figure =
        new Figure()
            .fill(Shapes.circle(0, 0, RADIUS + 0.045), Color.WHITE)
            .fill(Shapes.circle(0, 0, RADIUS), pale)
            .add(new PieceArt(view, palette).faintSign(piece, pale), 0, 0, 1)
            .line(dashes, edge, small ? 0.07 : 0.055);
    if (gone) {
      figure.line(Shapes.cross(0.25), edge, 0.045);
    }
    return small ? new Figure().add(figure, 0, 0, SMALL) : figure;
  }
}
