package org.whyboard.host.scene;

import java.awt.Color;
import org.whyboard.rules.Piece;

/** A piece crossed out. It shrinks into a corner if its cell still holds the rest of its pile. */
record RemovedSprite(Piece piece, boolean occupied, View view, Palette palette) implements Sprite {
  @Override
  public Figure figure() {
    Figure gone =
        new Figure()
            .fill(Shapes.circle(0, 0, PieceArt.RADIUS + 0.07), Color.WHITE)
            .add(new PieceArt(view, palette).flat(piece), 0, 0, 1)
            .haloed(Shapes.cross(0.37), palette.danger(), 0.07);
    return occupied ? new Figure().add(gone, -0.33, -0.33, 0.68) : gone;
  }
}
