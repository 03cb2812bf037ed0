package org.teavm.classlib.java.awt.geom;

import org.teavm.classlib.java.awt.TShape;

/** Scales, turns and shifts shapes. */
public final class TAffineTransform {
  private final double[] matrix;

  /** Takes where a step right leads, where a step down leads, and where the origin goes. */
  public TAffineTransform(
      double rightX, double rightY, double downX, double downY, double x, double y) {
    matrix = new double[] {rightX, rightY, downX, downY, x, y};
  }

  public static TAffineTransform getScaleInstance(double across, double down) {
    return new TAffineTransform(across, 0, 0, down, 0, 0);
  }

  /** Returns the turn that makes a step right go along a vector, or none if that has no length. */
  public static TAffineTransform getRotateInstance(double x, double y) {
    double length = Math.sqrt(x * x + y * y);
    return length == 0
        ? getScaleInstance(1, 1)
        : new TAffineTransform(x / length, y / length, -y / length, x / length, 0, 0);
  }

  public TShape createTransformedShape(TShape shape) {
    TPath2D path = new TPath2D.Double();
    path.append(shape.getPathIterator(this), false);
    return path;
  }

  /** Moves the first so many numbers, which are x, y, x, y. */
  void move(double[] points, int count) {
    for (int i = 0; i < count; i += 2) {
      double x = points[i];
      double y = points[i + 1];
      points[i] = x * matrix[0] + y * matrix[2] + matrix[4];
      points[i + 1] = x * matrix[1] + y * matrix[3] + matrix[5];
    }
  }
}
