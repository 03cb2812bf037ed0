package org.whyboard.host.scene;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** Short ways to make shapes. */
final class Shapes {
  private Shapes() {}

  static Shape circle(double x, double y, double radius) {
    return ellipse(x, y, radius, radius);
  }

  static Shape ellipse(double x, double y, double across, double down) {
    return Curves.loop(Curves.arc(x, y, across, down, 0, -360));
  }

  /** Returns a box with round corners. Its line runs anticlockwise, right back to its start. */
  static Path2D rounded(Rectangle2D box, double radius) {
    double across = Math.min(radius, box.getWidth() / 2);
    double down = Math.min(radius, box.getHeight() / 2);
    return Curves.loop(
        polyline(box.getMinX(), box.getMinY() + down),
        Curves.arc(box.getMinX() + across, box.getMaxY() - down, across, down, 180, 90),
        Curves.arc(box.getMaxX() - across, box.getMaxY() - down, across, down, 270, 90),
        Curves.arc(box.getMaxX() - across, box.getMinY() + down, across, down, 0, 90),
        Curves.arc(box.getMinX() + across, box.getMinY() + down, across, down, 90, 90));
  }

  /** Returns a square around the origin. */
  static Rectangle2D square(double half) {
    return new Rectangle2D.Double(-half, -half, half * 2, half * 2);
  }

  static Rectangle2D grown(Rectangle2D box, double by) {
    return new Rectangle2D.Double(
        box.getX() - by, box.getY() - by, box.getWidth() + by * 2, box.getHeight() + by * 2);
  }

  /** Returns the open line through points given as x, y, x, y and so on. */
  static Path2D polyline(double... points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points[0], points[1]);
    for (int i = 2; i < points.length; i += 2) {
      path.lineTo(points[i], points[i + 1]);
    }
    return path;
  }

  static Path2D polygon(double... points) {
    Path2D path = polyline(points);
    path.closePath();
    return path;
  }

  /** Returns as much of a straight line as lies in a rectangle. */
  static Path2D clipped(Point2D from, Point2D to, Rectangle2D box) {
    double x = to.getX() - from.getX();
    double y = to.getY() - from.getY();
    double[] shares = {0, 1};
    narrow(shares, x, box.getMinX() - from.getX(), box.getMaxX() - from.getX());
    narrow(shares, y, box.getMinY() - from.getY(), box.getMaxY() - from.getY());
    return shares[0] >= shares[1]
        ? new Path2D.Double()
        : polyline(
            from.getX() + x * shares[0],
            from.getY() + y * shares[0],
            from.getX() + x * shares[1],
            from.getY() + y * shares[1]);
  }

  /** Keeps the shares of a length that lie between two bounds. A length of 0 gives all or none. */
  private static void narrow(double[] shares, double length, double low, double high) {
    shares[0] = Math.max(shares[0], Math.min(low / length, high / length));
    shares[1] = Math.min(shares[1], Math.max(low / length, high / length));
  }

  static Shape cross(double half) {
    Path2D path = polyline(-half, -half, half, half);
    path.append(polyline(-half, half, half, -half), false);
    return path;
  }

  static Shape placed(Shape shape, double x, double y, double scale) {
    return new AffineTransform(scale, 0, 0, scale, x, y).createTransformedShape(shape);
  }

  /** Turns a shape that points right so that it points along a vector. */
  static Shape pointed(Shape shape, double x, double y) {
    return AffineTransform.getRotateInstance(x, y).createTransformedShape(shape);
  }

  static BasicStroke pen(double width) {
    return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
  }

  /** Returns a circle around the origin, broken into dashes. */
  static Shape dashedCircle(double radius) {
    Path2D dashes = new Path2D.Double();
    for (int angle = 0; angle < 360; angle += 45) {
      dashes.append(Curves.arc(0, 0, radius, angle - 11, 22), false);
    }
    return dashes;
  }
}
