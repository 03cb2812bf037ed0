package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;

/**
 * A prisoner's way from its ghost to the bottom of the pile at the origin. It hangs down, and so
 * keeps clear of the jump, which arches up.
 *
 * @param x how many cells to the right the ghost is
 * @param y how many cells down
 * @param clear how far from there the line begins
 * @param toPile whether the pile is still there
 */
record CarrySprite(double x, double y, double clear, boolean toPile, Palette palette)
    implements Sprite {
  private static final double HEAD = 0.25;
  private static final double DASH = 0.07;
  private static final double PERIOD = 0.2;
  private static final int PIECES_PER_CELL = 60;

  /** Returns the corner of a way that comes in from below, or else from the side at some level. */
  static Point2D turn(Point2D start, double level) {
    return isBelow(start)
        ? new Point2D.Double(0, start.getY())
        : new Point2D.Double(side(start) * Math.max(1, Math.abs(start.getX())), level);
  }

  private static boolean isBelow(Point2D start) {
    return start.getY() > 0.9;
  }

  private static double side(Point2D start) {
    return start.getX() > 0 ? 1 : -1;
  }

  @Override
  public Figure figure() {
    Point2D start = new Point2D.Double(x, y);
    double level = toPile ? 0.27 : 0.08;
    double gap = toPile ? 0.47 : 0.17;
    double inX = isBelow(start) ? 0 : -side(start);
    double inY = isBelow(start) ? -1 : 0;
    double tipX = -inX * gap;
    double tipY = isBelow(start) ? gap : level;
    Point2D neck = new Point2D.Double(tipX - inX * HEAD, tipY - inY * HEAD);
    Shape point = Shapes.polygon(0, 0, -HEAD, -0.15, -HEAD, 0.15);
    Shape head = Shapes.placed(Shapes.pointed(point, inX, inY), tipX, tipY, 1);
    Shape dashes = dashes(neck, turn(start, level), start);
    return new Figure()
        .line(dashes, Color.WHITE, 0.115)
        .line(head, Color.WHITE, 0.045)
        .line(dashes, palette.prisoner(), 0.075)
        .fill(head, palette.prisoner());
  }

  /** They are laid from the head backwards, so that one of them always joins it. */
  private Shape dashes(Point2D neck, Point2D turn, Point2D start) {
    Path2D dashes = new Path2D.Double();
    int pieces = (int) Math.ceil(PIECES_PER_CELL * (neck.distance(turn) + turn.distance(start)));
    Point2D last = neck;
    Point2D begun = neck;
    double length = 0;
    for (int i = 1; i <= pieces && last.distance(start) > clear; i++) {
      Point2D at = Curves.along(List.of(neck, turn, start), i / (double) pieces);
      double before = length % PERIOD;
      length += at.distance(last);
      if (length % PERIOD < before) {
        begun = at;
      } else if (before <= DASH && length % PERIOD > DASH) {
        dashes.append(Shapes.polyline(begun.getX(), begun.getY(), at.getX(), at.getY()), false);
      }
      last = at;
    }
    return dashes;
  }
}
