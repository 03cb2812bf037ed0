package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Look;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Seat;

/** Draws one piece from above, around the origin. */
record PieceArt(View view, Palette palette) {
  static final double RADIUS = 0.4;

  /** Returns a piece as it stands alone on a cell. */
  Figure single(Piece piece) {
    Figure figure = new Figure();
    if (palette.isPlain() || isBare(piece)) {
      return flat(piece);
    }
    Color side = Colours.mix(colour(piece), Color.BLACK, 0.3);
    return figure
        .fill(Shapes.circle(0.012, 0.045, RADIUS + 0.015), new Color(0, 0, 0, 60))
        .bordered(Shapes.circle(0, 0.025, RADIUS), side, Palette.INK, 0.012)
        .add(face(piece, RADIUS), 0, -0.02, 1);
  }

  /** Returns a piece with no thickness or shadow. */
  Figure flat(Piece piece) {
    if (!isBare(piece)) {
      return face(piece, RADIUS);
    }
    Shape sign = Shapes.placed(Symbols.of(piece.seat()), 0, 0, 0.34);
    return new Figure().bordered(sign, colour(piece), ink(piece), 0.016);
  }

  /** Whether a piece is a cross or ring with no disc, as a pencil would draw it. */
  boolean isBare(Piece piece) {
    return isLarge(piece.seat()) && !piece.isSpecial() && !view.board().isStacking();
  }

  private static boolean isLarge(Seat seat) {
    return !seat.hasForward()
        && (seat.symbol() == Seat.Symbol.CROSS || seat.symbol() == Seat.Symbol.RING);
  }

  /** Returns a seat's plain piece with its arrow, if it has one, whichever way that points. */
  Figure withArrow(Seat seat) {
    if (!seat.hasForward()) {
      return flat(seat.plain());
    }
    Figure figure = disc(seat.plain(), RADIUS);
    drawHeading(figure, seat, RADIUS);
    return figure;
  }

  /** Returns a piece's top, squashed to half a height as it is when a pile is seen at an angle. */
  Figure face(Piece piece, double down) {
    Figure figure = disc(piece, down);
    Seat seat = piece.seat();
    double size = Math.min(1, 0.25 + down * 2);
    if (piece.isSpecial() && view.board().look().emblem() == Look.Emblem.CROWN) {
      drawCrowned(figure, piece, down, size);
    } else if (piece.isSpecial()) {
      figure.add(emblem(), 0, 0, 0.24 * size);
      figure.fill(Shapes.placed(Symbols.of(seat), 0, 0, 0.125 * size), Palette.INK);
    } else if (seat.hasForward() && Direction.STRAIGHT.contains(seat.forward())) {
      drawHeading(figure, seat, down);
    } else {
      double radius = isLarge(seat) ? down * 0.66 : 0.135 * size;
      figure.fill(Shapes.placed(Symbols.of(seat), 0, 0, radius), ink(piece));
    }
    return figure;
  }

  /** Returns the crown or the yellow dot, with a radius of 1. */
  Figure emblem() {
    boolean crown = view.board().look().emblem() == Look.Emblem.CROWN;
    Shape shape = crown ? Symbols.CROWN : Shapes.circle(0, 0, 0.9);
    return new Figure().bordered(shape, Palette.GOLD, Palette.INK, 0.1);
  }

  static Color colour(Piece piece) {
    return new Color(piece.seat().colour());
  }

  static Color ink(Piece piece) {
    return Colours.inkOn(colour(piece));
  }

  /** The symbol keeps its full size, since in black and white it alone tells two kings apart. */
  private void drawCrowned(Figure figure, Piece piece, double down, double size) {
    Shape symbol = Symbols.of(piece.seat());
    if (piece.seat().symbol() == Seat.Symbol.NONE) {
      figure.add(emblem(), 0, 0, 0.24 * size);
    } else if (down < RADIUS) {
      figure.add(emblem(), -0.12, 0, 0.19 * size);
      figure.fill(Shapes.placed(symbol, 0.2, 0, 0.125 * size), ink(piece));
    } else {
      figure.add(emblem(), 0, -0.115, 0.215);
      figure.fill(Shapes.placed(symbol, 0, 0.205, 0.125), ink(piece));
    }
  }

  private Figure disc(Piece piece, double down) {
    Color colour = colour(piece);
    Color groove = Colours.mix(colour, ink(piece), palette.isPlain() ? 0.5 : 0.28);
    return new Figure()
        .bordered(
            Shapes.ellipse(0, 0, RADIUS, down),
            colour,
            Palette.INK,
            palette.isPlain() ? 0.026 : 0.018)
        .line(Shapes.ellipse(0, 0, RADIUS * 0.88, down * 0.88), groove, 0.018);
  }

  private void drawHeading(Figure figure, Seat seat, double down) {
    Direction way = view.shown(seat.forward());
    double length = Math.hypot(way.files(), way.ranks());
    double x = way.files() / length;
    double y = -way.ranks() / length;
    double size = Math.min(1, way.files() == 0 ? down / RADIUS + 0.1 : down * 2 + 0.35);
    Color ink = ink(seat.plain());
    Shape head =
        Shapes.polyline(0.15 * size, -0.12 * size, 0.26 * size, 0, 0.15 * size, 0.12 * size);
    figure.line(Shapes.pointed(head, x, y), ink, 0.058 * size);
    figure.fill(
        Shapes.placed(Symbols.of(seat), -0.08 * x * size, -0.08 * y * size, 0.135 * size), ink);
  }
}
