package org.teavm.classlib.java.awt.geom;

import org.jspecify.annotations.Nullable;
import org.teavm.classlib.java.awt.TShape;

/** An upright rectangle. */
public abstract class TRectangle2D implements TShape {
  /** The one kind that the painter makes. */
  @SuppressWarnings("JavaLangClash") // It has the name of the class that it stands in for.
  public static final class Double extends TRectangle2D {
    public Double() {
      this(0, 0, 0, 0);
    }

    public Double(double x, double y, double width, double height) {
      super(x, y, width, height);
    }
  }

  private final double x;
  private final double y;
  private final double width;
  private final double height;

  TRectangle2D(double x, double y, double width, double height) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  public final double getX() {
    return x;
  }

  public final double getY() {
    return y;
  }

  public final double getWidth() {
    return width;
  }

  public final double getHeight() {
    return height;
  }

  public final double getMinX() {
    return x;
  }

  public final double getMinY() {
    return y;
  }

  public final double getMaxX() {
    return x + width;
  }

  public final double getMaxY() {
    return y + height;
  }

  public final double getCenterX() {
    return x + width / 2;
  }

  public final double getCenterY() {
    return y + height / 2;
  }

  public final boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  /** The top and left edges are inside, and the other two are not. */
  public final boolean contains(TPoint2D at) {
    return x <= at.getX() && at.getX() < getMaxX() && y <= at.getY() && at.getY() < getMaxY();
  }

  public final TRectangle2D createUnion(TRectangle2D other) {
    double left = Math.min(x, other.x);
    double top = Math.min(y, other.y);
    double right = Math.max(getMaxX(), other.getMaxX());
    return new Double(left, top, right - left, Math.max(getMaxY(), other.getMaxY()) - top);
  }

  /** Goes clockwise from the top left corner, and back to it. */
  @Override
  public final TPathIterator getPathIterator(@Nullable TAffineTransform transform) {
    TPath2D path = new TPath2D.Double();
    if (width >= 0 && height >= 0) {
      path.moveTo(x, y);
      path.lineTo(getMaxX(), y);
      path.lineTo(getMaxX(), getMaxY());
      path.lineTo(x, getMaxY());
      path.lineTo(x, y);
      path.closePath();
    }
    return path.getPathIterator(transform);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof TRectangle2D box
        && box.x == x
        && box.y == y
        && box.width == width
        && box.height == height;
  }

  @Override
  public final int hashCode() {
    return (int) (((x * 31 + y) * 31 + width) * 31 + height);
  }
}
