package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Seat;

/**
 * A mark on one cell. A point has no square to frame, so its marks are round.
 *
 * @param height how many pieces stand there
 */
record MarkSprite(Overlay.Mark mark, int height, View view, Palette palette) implements Sprite {
  /** Whether the mark lies on the square, beneath any piece. */
  static boolean liesUnder(Overlay.Mark mark) {
    return switch (mark) {
      case SELECTED, FOCUS, BLOCKER, MUST_MOVE -> true;
      case TARGET, OPEN, PLACED, TURNED, CAPTURED, CHOSEN, CULPRIT, CURSOR -> false;
    };
  }

  @Override
  public Figure figure() {
    Shape box =
        view.hasPoints() ? Shapes.circle(0, 0, 0.52) : Shapes.rounded(Shapes.square(0.47), 0.07);
    return switch (mark) {
      case SELECTED ->
          new Figure()
              .fill(box, palette.path())
              .line(box, Palette.INK, 0.12)
              .line(box, Color.WHITE, 0.07);
      case FOCUS -> tinted(box, palette.path(), 0.22).haloed(box, palette.path(), 0.05);
      case BLOCKER ->
          tinted(box, palette.warning(), 0.4)
              .line(octagon(), Palette.INK, 0.11)
              .line(octagon(), new Color(0xFF7A2E), 0.055);
      case MUST_MOVE ->
          tinted(box, Palette.GOLD, 0.55)
              .line(brackets(), Palette.INK, 0.125)
              .line(brackets(), new Color(0xFFA31A), 0.065);
      case TARGET -> target();
      case OPEN -> open();
      case PLACED -> placed();
      case TURNED -> turned();
      case CAPTURED ->
          new Figure()
              .haloed(Shapes.polyline(-0.37, 0.37, 0.37, -0.37), deep(palette.danger()), 0.07);
      case CHOSEN -> chosen();
      case CULPRIT -> culprit();
      case CURSOR -> cursor();
    };
  }

  /** Returns a line around a cell. It is square where a ring would pass for a piece. */
  static Shape ring(View view, double radius, boolean occupied) {
    boolean likeADisc = !occupied && !view.hasPoints() && view.hasSymbol(Seat.Symbol.NONE);
    return likeADisc || view.hasSymbol(Seat.Symbol.RING)
        ? Shapes.rounded(Shapes.square(radius - 0.02), 0.07)
        : Shapes.circle(0, 0, radius);
  }

  /** Returns the badge of a new piece. */
  static Figure plus(Color colour) {
    Shape plus = Shapes.pointed(Shapes.cross(0.062), 1, 1);
    return new Figure()
        .bordered(Shapes.circle(0.33, 0.33, 0.16), colour, Color.WHITE, 0.025)
        .line(Shapes.placed(plus, 0.33, 0.33, 1), Color.WHITE, 0.055);
  }

  private Figure placed() {
    double width = view.hasSymbol(Seat.Symbol.RING) ? 0.035 : 0.07;
    return new Figure()
        .haloed(ring(view, 0.46, /* occupied= */ true), palette.path(), width)
        .add(plus(palette.path()), 0, 0, 1);
  }

  /** Two arrows that chase each other round the piece's symbol. */
  private Figure turned() {
    Path2D shafts = new Path2D.Double();
    Path2D heads = new Path2D.Double();
    for (int side = -1; side <= 1; side += 2) {
      Shape shaft = Curves.arc(0, 0, 0.24, 30, 115);
      Shape head = Shapes.polygon(0.13, -0.02, 0.35, -0.02, 0.24, 0.14);
      shafts.append(Shapes.pointed(shaft, side, 0), false);
      heads.append(Shapes.pointed(head, side * 0.88, side * -0.47), false);
    }
    return new Figure()
        .line(shafts, Color.WHITE, 0.11)
        .line(heads, Color.WHITE, 0.05)
        .line(shafts, deep(palette.path()), 0.06)
        .fill(heads, deep(palette.path()));
  }

  private Figure chosen() {
    Path2D sight = new Path2D.Double(Shapes.circle(0, 0, 0.33));
    for (Direction way : Direction.STRAIGHT) {
      sight.append(
          Shapes.pointed(Shapes.polyline(0.19, 0, 0.49, 0), way.files(), way.ranks()), false);
    }
    return new Figure().haloed(sight, deep(palette.danger()), 0.07);
  }

  /** A thin line needs a dark colour, if it is to show on a middling one without colour vision. */
  private static Color deep(Color colour) {
    return Colours.mix(colour, Palette.INK, 0.4);
  }

  private Figure tinted(Shape box, Color colour, double opacity) {
    Figure figure = new Figure();
    return palette == Palette.PRINT
        ? figure
        : figure.fill(box, Colours.translucent(colour, opacity));
  }

  /** Hollow, so that it differs from the board's own dots and points in more than colour. */
  private Figure open() {
    Shape dot = Shapes.circle(0, 0, 0.11);
    return new Figure()
        .fill(dot, palette.ground(view.board()))
        .haloed(dot, deep(palette.path()), 0.05);
  }

  /** On a board of lines it has to be larger than the points. */
  private Figure target() {
    boolean large = view.hasPoints();
    if (height > 0) {
      return new Figure()
          .haloed(Shapes.dashedCircle(large ? 0.5 : 0.46), palette.path(), large ? 0.1 : 0.07);
    }
    return new Figure()
        .bordered(Shapes.circle(0, 0, large ? 0.22 : 0.17), palette.path(), Color.WHITE, 0.04);
  }

  private Figure culprit() {
    Shape ring = height > 1 ? PileSprite.surround(palette) : ring(view, 0.47, height > 0);
    double corner = height > 1 ? 0.46 : 0.35;
    return new Figure()
        .haloed(ring, palette.danger(), 0.075)
        .bordered(Shapes.circle(-corner, corner, 0.16), palette.danger(), Color.WHITE, 0.025)
        .fill(Lettering.centred("!", -corner, corner, 0.3), Color.WHITE);
  }

  private Figure cursor() {
    boolean round = view.hasPoints();
    Shape box = round ? Shapes.circle(0, 0, 0.54) : Shapes.square(0.49);
    return new Figure()
        .line(box, Color.WHITE, 0.13)
        .line(box, Palette.INK, 0.085)
        .line(round ? Shapes.dashedCircle(0.54) : brackets(), new Color(0x3DE0FF), 0.05);
  }

  private static Shape octagon() {
    double a = 0.48;
    double b = 0.26;
    return Shapes.polygon(-b, -a, b, -a, a, -b, a, b, b, a, -b, a, -a, b, -a, -b);
  }

  private static Shape brackets() {
    Path2D all = new Path2D.Double();
    Shape corner = Shapes.polyline(0.22, 0.48, 0.48, 0.48, 0.48, 0.22);
    for (Direction way : Direction.STRAIGHT) {
      all.append(Shapes.pointed(corner, way.files(), way.ranks()), false);
    }
    return all;
  }
}
