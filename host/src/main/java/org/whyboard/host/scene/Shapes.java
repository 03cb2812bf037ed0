package org.whyboard.host.scene;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** Short ways to make shapes. */
final class Shapes {
  private Shapes() {}

  static Shape circle(double x, double y, double radius) {
    return ellipse(x, y, radius, radius);
  }

  static Shape ellipse(double x, double y, double across, double down) {
    return new Ellipse2D.Double(x - across, y - down, across * 2, down * 2);
  }

  static Shape rounded(Rectangle2D box, double radius) {
    return new RoundRectangle2D.Double(
        box.getX(), box.getY(), box.getWidth(), box.getHeight(), radius * 2, radius * 2);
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

  /** Returns the point that lies a share of the way along a curve, which bends towards a corner. */
  static Point2D along(Point2D start, Point2D corner, Point2D end, double share) {
    double a = (1 - share) * (1 - share);
    double b = 2 * share * (1 - share);
    double c = share * share;
    return new Point2D.Double(
        a * start.getX() + b * corner.getX() + c * end.getX(),
        a * start.getY() + b * corner.getY() + c * end.getY());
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
      dashes.append(new Arc2D.Double(square(radius), angle - 11, 22, Arc2D.OPEN), false);
    }
    return dashes;
  }
}
