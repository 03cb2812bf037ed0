package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Look;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Seat;

/** Draws one piece around the origin. It bears one sign: a symbol, a crown or an arrow. */
record PieceArt(View view, Palette palette) {
  static final double RADIUS = 0.4;

  /** How far from its middle a piece comes to a point, as a multiple of its radius. */
  private static final double NOSE = 1.24;

  /** Returns a piece as it stands alone on a cell. */
  Figure single(Piece piece) {
    if (palette.isPlain() || isBare(piece)) {
      return flat(piece);
    }
    Shape outline = outline(piece, RADIUS);
    Color side = Colours.mix(colour(piece), Color.BLACK, 0.3);
    return new Figure()
        .fill(Shapes.placed(outline, 0.012, 0.04, 1.035), new Color(0, 0, 0, 50))
        .bordered(Shapes.placed(outline, 0, 0.02, 1), side, Palette.INK, 0.012)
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

  /** Returns a seat's plain piece, pointing the way that it heads even if that is to a corner. */
  Figure heading(Seat seat) {
    Piece piece = seat.plain();
    return seat.hasForward() ? face(piece, outline(seat), RADIUS, true) : flat(piece);
  }

  /** Returns a piece's top, squashed to half a height as it is when a pile is seen at an angle. */
  Figure face(Piece piece, double down) {
    return face(piece, outline(piece, down), down, headsForASide(piece));
  }

  private Figure face(Piece piece, Shape outline, double down, boolean heads) {
    double line = palette.isPlain() ? 0.026 : 0.018;
    Figure figure = new Figure().bordered(outline, colour(piece), Palette.INK, line);
    if (isBlank(piece.seat()) && !piece.isSpecial()) {
      Color groove = Colours.mix(colour(piece), ink(piece), palette.isPlain() ? 0.5 : 0.28);
      figure.line(Shapes.ellipse(0, 0, RADIUS * 0.88, down * 0.88), groove, 0.018);
      if (heads) {
        Shape arrow = forward(Shapes.polyline(-0.04, -0.14, 0.1, 0, -0.04, 0.14), piece.seat());
        figure.line(Shapes.placed(arrow, 0, 0, down / RADIUS), ink(piece), 0.058);
      }
    }
    return figure.add(sign(piece, down), 0, 0, 1);
  }

  /** Returns the edge of a piece's top. A piece whose symbol takes its middle points forward. */
  Shape outline(Piece piece, double down) {
    Seat seat = piece.seat();
    // On a pile, a point towards the viewer would hide the first prisoner's symbol.
    boolean hides = down < RADIUS && view.shown(seat.forward()) == Direction.SOUTH;
    boolean points = headsForASide(piece) && !isBlank(seat) && !hides;
    Shape whole = points ? pointing(seat) : Shapes.circle(0, 0, RADIUS);
    return AffineTransform.getScaleInstance(1, down / RADIUS).createTransformedShape(whole);
  }

  /** Returns the edge of what {@link #heading} draws. */
  Shape outline(Seat seat) {
    return seat.hasForward() && !isBlank(seat) ? pointing(seat) : Shapes.circle(0, 0, RADIUS);
  }

  private static boolean headsForASide(Piece piece) {
    Seat seat = piece.seat();
    return !piece.isSpecial() && seat.hasForward() && Direction.STRAIGHT.contains(seat.forward());
  }

  private static boolean isBlank(Seat seat) {
    return seat.symbol() == Seat.Symbol.NONE;
  }

  /** Returns a disc that comes to a point on the side that a seat heads for. */
  private Shape pointing(Seat seat) {
    double nose = Direction.STRAIGHT.contains(seat.forward()) ? NOSE : Math.sqrt(2);
    double from = Math.toDegrees(Math.acos(1 / nose));
    Path2D drop = Curves.arc(0, 0, RADIUS, from, 360 - 2 * from);
    drop.lineTo(RADIUS * nose, 0);
    drop.closePath();
    return forward(drop, seat);
  }

  /** Turns a shape that points right so that it points the way that a seat heads. */
  private Shape forward(Shape shape, Seat seat) {
    Direction way = view.shown(seat.forward());
    return Shapes.pointed(shape, way.files(), -way.ranks());
  }

  /** Returns the seat's symbol, which on a special piece lies inside the crown or the dot. */
  private Figure sign(Piece piece, double down) {
    Shape symbol = Symbols.of(piece.seat());
    if (!piece.isSpecial()) {
      double radius = isLarge(piece.seat()) ? down * 0.66 : Math.min(0.175, down * 0.62);
      return new Figure().fill(Shapes.placed(symbol, 0, 0, radius), ink(piece));
    }
    double radius = isCrowned() ? Math.min(0.28, down * 0.95) : Math.min(0.24, down * 0.9);
    Color ink = isGolden(piece) ? colour(piece) : Palette.INK;
    Shape inside =
        isCrowned()
            ? Shapes.placed(symbol, 0, radius * 0.2, radius * 0.42)
            : Shapes.placed(symbol, 0, 0, radius * 0.52);
    return new Figure().add(emblem(piece), 0, 0, radius).fill(inside, ink);
  }

  /** Returns a piece's sign in grey, for its ghost. */
  Figure faintSign(Piece piece, Color ground) {
    Color grey = Colours.mix(ground, Palette.INK, 0.62);
    Shape symbol = Symbols.of(piece.seat());
    return piece.isSpecial()
        ? new Figure()
            .fill(Shapes.placed(emblemShape(), 0, 0, 0.25), grey)
            .fill(Shapes.placed(symbol, 0, isCrowned() ? 0.05 : 0, 0.105), ground)
        : new Figure().fill(Shapes.placed(symbol, 0, 0, 0.175), grey);
  }

  /** Returns a piece from the side, as a bar. */
  Figure side(Piece piece, double width, double height) {
    Shape bar = bar(width, height);
    return new Figure()
        .fill(bar, colour(piece))
        .line(bar, palette.rim(), Math.min(0.022, height * 0.2))
        .add(signsOnEdge(piece, Math.min(height * 0.38, width * 0.16)), 0, 0, 1);
  }

  static Shape bar(double width, double height) {
    Rectangle2D box = new Rectangle2D.Double(-width / 2, -height / 2, width, height);
    return Shapes.rounded(box, Math.min(0.08, height / 3));
  }

  /** Returns the symbol and the rank side by side, or the rank alone where both would be specks. */
  Figure signsOnEdge(Piece piece, double radius) {
    Figure figure = new Figure();
    boolean named = radius > 0.028 && !isBlank(piece.seat());
    double apart = named && piece.isSpecial() ? Math.min(0.16, radius * 1.4) : 0;
    if (named) {
      figure.fill(Shapes.placed(Symbols.of(piece.seat()), -apart, 0, radius), ink(piece));
    }
    return piece.isSpecial()
        ? figure.add(emblem(piece), apart, 0, Math.max(0.03, radius * 1.05))
        : figure;
  }

  /** Returns the crown or the dot, with a radius of 1. */
  private Figure emblem(Piece piece) {
    return isGolden(piece)
        ? new Figure().fill(emblemShape(), Palette.INK)
        : new Figure().bordered(emblemShape(), Palette.GOLD, Palette.INK, 0.09);
  }

  private Shape emblemShape() {
    return isCrowned() ? Symbols.CROWN : Shapes.circle(0, 0, 0.9);
  }

  private boolean isCrowned() {
    return view.board().look().emblem() == Look.Emblem.CROWN;
  }

  /** Whether gold would be lost on a piece. */
  private static boolean isGolden(Piece piece) {
    return Colours.distance(colour(piece), Palette.GOLD) < 100;
  }

  static Color colour(Piece piece) {
    return new Color(piece.seat().colour());
  }

  static Color ink(Piece piece) {
    return Colours.inkOn(colour(piece));
  }
}
