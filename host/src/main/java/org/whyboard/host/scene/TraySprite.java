package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.whyboard.rules.Seat;

/** A seat's tray, headed by the number of pieces in it. */
record TraySprite(Seat seat, int count, View view, Palette palette) implements Sprite {
  @Override
  public Figure figure() {
    Trays trays = new Trays(view);
    Figure figure = tray(trays.of(seat));
    Figure piece = new PieceArt(view, palette).single(seat.plain());
    int drawn = Math.min(count, Trays.MOST_DRAWN);
    for (int i = 0; i < drawn; i++) {
      Point2D at = trays.slot(seat, i, drawn);
      figure.add(piece, at.getX(), at.getY(), trays.pieceSize());
    }
    return figure;
  }

  private Figure tray(Rectangle2D tray) {
    double width = tray.getWidth();
    Shape outline = Shapes.rounded(tray, 0.16);
    Shape head =
        Shapes.rounded(new Rectangle2D.Double(tray.getX(), tray.getY(), width, width), 0.16);
    Color ground = palette.ground(view.board());
    Color floor = palette.isPlain() ? Color.WHITE : Colours.mix(ground, Palette.INK, 0.22);
    String number = String.valueOf(count);
    double size = width * Math.min(0.85, 1.25 / number.length());
    return new Figure()
        .fill(outline, floor)
        .fill(head, PieceArt.colour(seat.plain()))
        .line(head, Palette.INK, 0.025)
        .line(outline, palette.rim(), 0.025)
        .fill(
            Lettering.centred(number, tray.getCenterX(), tray.getY() + width / 2, size),
            PieceArt.ink(seat.plain()));
  }
}
