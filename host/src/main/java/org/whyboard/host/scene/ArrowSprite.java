package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * An arrow from the origin to another cell. It keeps clear of the middle of a piece at either end.
 *
 * @param x cells to the right
 * @param y cells down
 * @param fromHeight how many pieces stand where it starts
 * @param overHeight how many the highest pile on its way has
 * @param toHeight how many stand where it ends
 * @param pen the pen of somebody who drew it, or null if the rules did
 */
record ArrowSprite(
    Style style,
    double x,
    double y,
    int fromHeight,
    int overHeight,
    int toHeight,
    Color colour,
    Overlay.@Nullable Pen pen)
    implements Sprite {
  private static final double HEAD = 0.32;

  /** An arch crosses the piece that it jumps, just clear of its symbol. */
  private static final double RISE = 0.44;

  /** A pile's top symbol lies above the middle of its cell. */
  private static final double RISE_OVER_A_PILE = 0.57;

  enum Style {
    STRAIGHT,
    ARCHED,
    DASHED,
    /** Dashed, and ending in a cross instead of a head. */
    BARRED
  }

  /** Returns the way to the side on which an arch rises, as a vector of length 1. */
  Point2D up() {
    double length = Math.hypot(x, y) * (leadsRight() ? 1 : -1);
    return new Point2D.Double(y / length, -x / length);
  }

  private boolean leadsRight() {
    return x > 0 || (x == 0 && y < 0);
  }

  @Override
  public Figure figure() {
    double length = Math.hypot(x, y);
    double start = gap(fromHeight, y < 0);
    double end = length - Math.max(0.1, gap(toHeight, y > 0));
    // An arch rises towards the top of the picture whichever way the jump goes.
    double arch = overHeight > 1 ? RISE_OVER_A_PILE : RISE;
    double rise = style == Style.ARCHED ? (leadsRight() ? -arch : arch) : 0;
    Path2D shaft = new Path2D.Double();
    Shape head;
    if (style == Style.BARRED) {
      dash(shaft, start, length - 0.36);
      head = new Path2D.Double();
    } else {
      double bend = Math.atan2(-rise, length / 2);
      double back = length - end;
      double tipX = length - back * Math.cos(bend);
      double tipY = -back * Math.sin(bend);
      Shape point = Shapes.polygon(0, 0, -HEAD, -0.19, -HEAD, 0.19);
      head = Shapes.placed(Shapes.pointed(point, length / 2, -rise), tipX, tipY, 1);
      double neckX = tipX - HEAD * Math.cos(bend);
      if (style == Style.DASHED) {
        dash(shaft, start, neckX);
      } else {
        shaft.moveTo(start * Math.cos(bend), -start * Math.sin(bend));
        shaft.quadTo(length / 2, rise, neckX, tipY - HEAD * Math.sin(bend));
      }
    }
    return assemble(Shapes.pointed(shaft, x, y), Shapes.pointed(head, x, y));
  }

  /** Returns how far an end keeps from the middle of its cell. */
  private double gap(int height, boolean above) {
    if (height == 0) {
      return 0;
    }
    return height > 1 && above && Math.hypot(x, y) > 1.2 ? 0.5 : 0.3;
  }

  private Figure assemble(Shape shaft, Shape head) {
    double width = style == Style.STRAIGHT || style == Style.ARCHED ? 0.115 : 0.09;
    Figure figure = new Figure();
    boolean fromPiece = fromHeight > 0;
    Shape tail = Shapes.circle(0, 0, fromPiece ? 0 : 0.11);
    if (pen != null) {
      if (!fromPiece) {
        figure.bordered(tail, colour, Color.WHITE, 0.025);
      }
      return figure.add(PenLine.draw(pen, shaft, head, colour, width), 0, 0, 1);
    }
    figure.line(shaft, Color.WHITE, width + 0.05).line(head, Color.WHITE, 0.05);
    if (!fromPiece) {
      figure.bordered(tail, colour, Color.WHITE, 0.025);
    }
    figure.line(shaft, colour, width).fill(head, colour);
    if (style == Style.BARRED) {
      figure.haloed(Shapes.placed(Shapes.cross(0.18), x, y, 1), colour, 0.1);
    }
    return figure;
  }

  private static void dash(Path2D path, double from, double to) {
    for (double at = from; at < to; at += 0.28) {
      path.moveTo(at, 0);
      path.lineTo(Math.min(to, at + 0.1), 0);
    }
  }
}
