package org.whyboard.host.scene;

import java.awt.Shape;
import java.awt.geom.Path2D;
import org.whyboard.rules.Piece;

/** A piece that is not on its cell yet, and so is smaller than those that are. */
record PlacingSprite(Overlay.Way way, Piece piece, boolean occupied, View view, Palette palette)
    implements Sprite {
  @Override
  public Figure figure() {
    Figure figure = new Figure();
    if (!occupied) {
      figure.add(new PieceArt(view, palette).flat(piece), 0, 0, 0.64);
    }
    if (way == Overlay.Way.REFUSED) {
      // A cross could be taken for a piece. A piece that is in the way must stay plain to see.
      Shape slash = occupied ? new Path2D.Double() : Shapes.polyline(-0.32, -0.32, 0.32, 0.32);
      return figure
          .haloed(slash, palette.danger(), 0.075)
          .haloed(MarkSprite.ring(view, 0.47, occupied), palette.danger(), 0.075);
    }
    Shape ring =
        way == Overlay.Way.POSSIBLE
            ? Shapes.dashedCircle(0.42)
            : MarkSprite.ring(view, 0.42, occupied);
    figure.haloed(ring, palette.path(), 0.07);
    // The badge would say that the piece already there is the new one.
    return occupied ? figure : figure.add(MarkSprite.plus(palette.path()), 0, 0, 1);
  }
}
