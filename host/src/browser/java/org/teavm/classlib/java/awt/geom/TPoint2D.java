package org.teavm.classlib.java.awt.geom;

import org.jspecify.annotations.Nullable;

/** A point that can be moved. */
public abstract class TPoint2D {
  /** The one kind that the painter makes. */
  @SuppressWarnings("JavaLangClash") // It has the name of the class that it stands in for.
  public static final class Double extends TPoint2D {
    public Double() {}

    public Double(double x, double y) {
      setLocation(x, y);
    }
  }

  private double x;
  private double y;

  public final double getX() {
    return x;
  }

  public final double getY() {
    return y;
  }

  public final void setLocation(double newX, double newY) {
    x = newX;
    y = newY;
  }

  public final double distance(double toX, double toY) {
    return Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
  }

  public final double distance(TPoint2D to) {
    return distance(to.x, to.y);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof TPoint2D point && point.x == x && point.y == y;
  }

  @Override
  public final int hashCode() {
    return (int) (x * 1009 + y * 31);
  }
}
