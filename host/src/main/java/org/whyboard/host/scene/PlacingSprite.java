package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import org.whyboard.rules.Piece;

/** A piece that is not on its cell yet, and so is smaller than those that are. */
record PlacingSprite(Overlay.Way way, Piece piece, boolean occupied, View view, Palette palette)
    implements Sprite {
  @Override
  public Figure figure() {
    boolean refused = way == Overlay.Way.REFUSED;
    Color colour = refused ? palette.danger() : palette.path();
    Figure figure = new Figure();
    if (!occupied) {
      figure.add(new PieceArt(view, palette).flat(piece), 0, 0, 0.64);
    }
    if (refused) {
      return figure.haloed(Shapes.cross(0.22), colour, 0.085);
    }
    Shape ring = way == Overlay.Way.POSSIBLE ? Shapes.dashedCircle(0.42) : Shapes.circle(0, 0, 0.42);
    return figure.haloed(ring, colour, 0.07).add(MarkSprite.plus(colour), 0, 0, 1);
  }
}
