package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Seat;

/** Draws the frame: its painted sides and the letters and numbers on it. */
record FrameArt(View view, Palette palette) {
  /** The margin where a cropped board goes on, which must not pass for its edge. */
  private static final Color CUT = new Color(0xF6F4EF);

  /** The width of the paint on a side, as a share of the frame's. */
  private static final double STRIPE = 0.2;

  private static final double CORNER = 0.16;

  void draw(Figure figure) {
    Shape outline = Shapes.rounded(Shapes.grown(view.grid(), view.margin()), CORNER);
    Path2D frame = new Path2D.Double(outline);
    // A rectangle runs clockwise, against the outline, which makes it a hole.
    frame.append(Shapes.grown(view.grid(), -0.02), false);
    figure.fill(frame, palette.frame(view.board().look()));
    for (Direction side : Direction.STRAIGHT) {
      if (isCut(side)) {
        Shape strip = strip(side);
        figure.fill(strip, colour(side));
        figure.line(strip, palette == Palette.PRINT ? Palette.INK : colour(side), 0.012);
      }
    }
    for (Direction side : Direction.STRAIGHT) {
      drawNames(figure, side);
      Seat seat = painter(side);
      if (seat != null) {
        drawPaint(figure, side, seat);
      }
    }
    figure.line(outline, palette.rim(), 0.025);
    if (view.grid().equals(view.wholeGrid())) {
      drawCornerSeats(figure);
    }
  }

  private boolean isCut(Direction side) {
    Point2D beyond = along(side, 0.5);
    return view.wholeGrid().contains(beyond);
  }

  /** Returns the seat in whose colour a side is painted, or null. */
  private @Nullable Seat painter(Direction side) {
    if (!view.board().look().paintsFarSides() || isCut(side)) {
      return null;
    }
    return view.board().seats().stream()
        .filter(seat -> seat.hasForward() && view.shown(seat.forward()) == side)
        .findFirst()
        .orElse(null);
  }

  private Color colour(Direction side) {
    boolean cut = isCut(side) && palette != Palette.PRINT;
    return cut ? CUT : palette.frame(view.board().look());
  }

  /** Returns one side of the frame, mitred at its round corners. */
  private Shape strip(Direction side) {
    double half = length(side) / 2.0;
    double in = view.margin() - CORNER;
    return onSide(
        side,
        Curves.loop(
            Shapes.polyline(0, -half, 0, half),
            Curves.arc(in, half + in, CORNER, -45, 45),
            Curves.arc(in, -half - in, CORNER, 0, 45)));
  }

  /** Returns a mitred stripe, with a tab that stands out of it so far from its middle. */
  private Shape stripe(Direction side, double tab) {
    double m = view.margin();
    double half = length(side) / 2.0;
    double wide = m * STRIPE;
    double reach = 0.42 * m;
    double round = Math.min(0.08, 0.28 * m);
    double far = 0.85 * m - round;
    return onSide(
        side,
        Curves.loop(
            Shapes.polyline(0, -half, 0, half, wide, half + wide, wide, tab + reach),
            Curves.arc(far, tab + reach - round, round, -90, 90),
            Curves.arc(far, tab - reach + round, round, 0, 90),
            Shapes.polyline(wide, tab - reach, wide, -half - wide)));
  }

  /** Moves a shape to a side. It is drawn as if the origin were the middle of the right edge. */
  private Shape onSide(Direction side, Shape shape) {
    Rectangle2D grid = view.grid();
    return Shapes.placed(
        Shapes.pointed(shape, side.files(), -side.ranks()),
        grid.getCenterX() + side.files() * grid.getWidth() / 2,
        grid.getCenterY() - side.ranks() * grid.getHeight() / 2,
        1);
  }

  private int length(Direction side) {
    return side.files() == 0 ? view.columns() : view.rows();
  }

  /** Returns the point in the middle of the unpainted frame, so many cells along a side. */
  private Point2D along(Direction side, double cells) {
    double paint = view.board().look().paintsFarSides() ? STRIPE : 0;
    Rectangle2D middle = Shapes.grown(view.grid(), view.margin() * (1 + paint) / 2);
    return side.files() == 0
        ? new Point2D.Double(
            view.left() + cells, side.ranks() > 0 ? middle.getMinY() : middle.getMaxY())
        : new Point2D.Double(
            side.files() < 0 ? middle.getMinX() : middle.getMaxX(), view.top() + cells);
  }

  private void drawNames(Figure figure, Direction side) {
    Path2D signs = new Path2D.Double();
    boolean painted = view.board().look().paintsFarSides();
    boolean letters = (side.files() == 0) == (view.turns() % 2 == 0);
    for (int i = 0; i < length(side) && !view.board().isNumbered(); i++) {
      Point2D at = along(side, i + 0.5);
      Point2D place = view.place(at.getX(), at.getY());
      String name =
          letters
              ? String.valueOf((char) ('a' + Math.round(place.getX())))
              : String.valueOf(Math.round(place.getY()) + 1);
      double y = at.getY() - (letters && !(painted && side.ranks() > 0) ? view.margin() * 0.07 : 0);
      signs.append(
          Lettering.centred(name, at.getX(), y, view.margin() * (painted ? 0.66 : 0.7)), false);
    }
    Color ink = Colours.inkOn(colour(side));
    boolean quiet = painted && !palette.isPlain();
    figure.fill(signs, quiet ? Colours.mix(ink, colour(side), 0.22) : ink);
  }

  /** A stripe along the squares, with a tab that names the seat even without colour. */
  private void drawPaint(Figure figure, Direction side, Seat seat) {
    Color paint = new Color(seat.colour());
    Color ink = Colours.inkOn(paint);
    Color edge = Colours.mix(colour(side), Colours.inkOn(colour(side)), 0.65);
    Rectangle2D grid = view.grid();
    double m = view.margin();
    Point2D at = along(side, Math.floorDiv(length(side), 2));
    double x = at.getX() - side.files() * m * 0.17;
    double y = at.getY() + side.ranks() * m * 0.17;
    double tab = (x - grid.getCenterX()) * side.ranks() + (y - grid.getCenterY()) * side.files();
    Shape painted = stripe(side, tab);
    figure.fill(painted, paint).line(painted, edge, 0.016);
    figure.fill(Shapes.placed(Symbols.of(seat), x, y, 0.28 * m), ink);
  }

  /** A seat that heads for a corner has a piece there that points to it. The others are round. */
  private void drawCornerSeats(Figure figure) {
    for (Seat seat : view.board().seats()) {
      Direction way = view.shown(seat.forward());
      if (Direction.DIAGONAL.contains(way)) {
        double x = view.grid().getCenterX() + way.files() * (view.columns() + view.margin()) / 2;
        double y = view.grid().getCenterY() - way.ranks() * (view.rows() + view.margin()) / 2;
        PieceArt art = new PieceArt(view, palette);
        Color rim = Colours.inkOn(palette.frame(view.board().look()));
        Figure piece =
            new Figure().line(art.outline(seat), rim, 0.1).add(art.heading(seat), 0, 0, 1);
        figure.add(piece, x, y, view.margin() * 0.88);
      }
    }
  }
}
