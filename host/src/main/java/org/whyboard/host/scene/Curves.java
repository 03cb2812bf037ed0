package org.whyboard.host.scene;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes and measures curves. The pupils' page has no Java 2D, and this way its engine needs only a
 * list of segments to draw what the window draws.
 */
final class Curves {
  /** So many straight pieces are as good as one of the painter's curves. */
  private static final int PIECES = 12;

  private Curves() {}

  /** Returns part of a circle. Degrees go anticlockwise from the right. */
  static Path2D arc(double x, double y, double radius, double from, double sweep) {
    return arc(x, y, radius, radius, from, sweep);
  }

  /** Returns part of an ellipse, as one cubic curve for each quarter or less. */
  static Path2D arc(double x, double y, double across, double down, double from, double sweep) {
    int parts = (int) Math.ceil(Math.abs(sweep) / 90);
    double angle = Math.toRadians(from);
    double turn = Math.toRadians(sweep / parts);
    double handle = Math.tan(turn / 4) * 4 / 3;
    Path2D path = new Path2D.Double();
    path.moveTo(x + across * Math.cos(angle), y - down * Math.sin(angle));
    for (int part = 0; part < parts; part++, angle += turn) {
      double end = angle + turn;
      path.curveTo(
          x + across * (Math.cos(angle) - handle * Math.sin(angle)),
          y - down * (Math.sin(angle) + handle * Math.cos(angle)),
          x + across * (Math.cos(end) + handle * Math.sin(end)),
          y - down * (Math.sin(end) - handle * Math.cos(end)),
          x + across * Math.cos(end),
          y - down * Math.sin(end));
    }
    return path;
  }

  /** Returns the closed outline that runs along each part, and straight on to the next. */
  static Path2D loop(Shape... parts) {
    Path2D path = new Path2D.Double();
    path.append(parts[0], false);
    for (int i = 1; i < parts.length; i++) {
      // Left to append, the line would be there or not by the last bit of a sine.
      Point2D start = segment(parts[i].getPathIterator(null)).get(0);
      path.lineTo(start.getX(), start.getY());
      path.append(parts[i], true);
    }
    path.closePath();
    return path;
  }

  /** Returns points along a shape, close enough to be joined by straight lines. */
  static List<Point2D> points(Shape shape) {
    List<Point2D> points = new ArrayList<>();
    for (PathIterator walk = shape.getPathIterator(null); !walk.isDone(); walk.next()) {
      List<Point2D> segment = segment(walk);
      if (segment.size() > 1) {
        segment.add(0, points.get(points.size() - 1));
        for (int piece = 1; piece <= PIECES; piece++) {
          points.add(along(segment, (double) piece / PIECES));
        }
      } else {
        points.addAll(segment);
      }
    }
    return points;
  }

  /** Returns the point that lies a share of the way along a curve with these control points. */
  static Point2D along(List<Point2D> controls, double share) {
    List<Point2D> between = new ArrayList<>();
    for (int i = 1; i < controls.size(); i++) {
      Point2D from = controls.get(i - 1);
      Point2D to = controls.get(i);
      between.add(
          new Point2D.Double(
              from.getX() + (to.getX() - from.getX()) * share,
              from.getY() + (to.getY() - from.getY()) * share));
    }
    return between.size() == 1 ? between.get(0) : along(between, share);
  }

  /** Returns the box around a shape's control points. The JDK's own depends on its version. */
  static Rectangle2D bounds(Shape shape) {
    Rectangle2D box = null;
    for (PathIterator walk = shape.getPathIterator(null); !walk.isDone(); walk.next()) {
      for (Point2D point : segment(walk)) {
        Rectangle2D spot = new Rectangle2D.Double(point.getX(), point.getY(), 0, 0);
        box = box == null ? spot : box.createUnion(spot);
      }
    }
    return box == null ? new Rectangle2D.Double() : box;
  }

  /** Returns the points of the segment that a walk has reached, after the one that it starts at. */
  static List<Point2D> segment(PathIterator walk) {
    double[] numbers = new double[6];
    int kind = walk.currentSegment(numbers);
    int count = kind == PathIterator.SEG_CLOSE ? 0 : Math.max(1, kind);
    List<Point2D> points = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      points.add(new Point2D.Double(numbers[2 * i], numbers[2 * i + 1]));
    }
    return points;
  }
}
