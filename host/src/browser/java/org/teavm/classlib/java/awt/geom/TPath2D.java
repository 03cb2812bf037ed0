package org.teavm.classlib.java.awt.geom;

import static java.awt.geom.PathIterator.SEG_CLOSE;
import static java.awt.geom.PathIterator.SEG_CUBICTO;
import static java.awt.geom.PathIterator.SEG_LINETO;
import static java.awt.geom.PathIterator.SEG_MOVETO;
import static java.awt.geom.PathIterator.SEG_QUADTO;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.classlib.java.awt.TShape;

/** A list of lines and curves. */
public abstract class TPath2D implements TShape {
  /** The one kind that the painter makes. */
  @SuppressWarnings("JavaLangClash") // It has the name of the class that it stands in for.
  public static final class Double extends TPath2D {
    public Double() {}

    public Double(TShape shape) {
      append(shape, false);
    }
  }

  private static final class Segment {
    private final int kind;
    private final double[] points;

    Segment(int kind, double... points) {
      this.kind = kind;
      this.points = points;
    }

    boolean endsAt(double x, double y) {
      return kind != SEG_CLOSE && points[points.length - 2] == x && points[points.length - 1] == y;
    }
  }

  private final List<Segment> segments = new ArrayList<>();

  public final void moveTo(double x, double y) {
    add(new Segment(SEG_MOVETO, x, y));
  }

  public final void lineTo(double x, double y) {
    add(new Segment(SEG_LINETO, x, y));
  }

  public final void quadTo(double x1, double y1, double x, double y) {
    add(new Segment(SEG_QUADTO, x1, y1, x, y));
  }

  public final void curveTo(double x1, double y1, double x2, double y2, double x, double y) {
    add(new Segment(SEG_CUBICTO, x1, y1, x2, y2, x, y));
  }

  public final void closePath() {
    add(new Segment(SEG_CLOSE));
  }

  public final void append(TShape shape, boolean connect) {
    append(shape.getPathIterator(null), connect);
  }

  /** Adds an outline. To connect it is to draw a line to its start, if that lies elsewhere. */
  public final void append(TPathIterator walk, boolean connect) {
    double[] points = new double[6];
    if (connect && !segments.isEmpty() && !walk.isDone()) {
      walk.currentSegment(points);
      if (!last().endsAt(points[0], points[1])) {
        lineTo(points[0], points[1]);
      }
      walk.next();
    }
    for (; !walk.isDone(); walk.next()) {
      int kind = walk.currentSegment(points);
      add(new Segment(kind, Arrays.copyOf(points, kind == SEG_CLOSE ? 0 : 2 * Math.max(1, kind))));
    }
  }

  @Override
  public final TPathIterator getPathIterator(@Nullable TAffineTransform transform) {
    return new TPathIterator() {
      private int index;

      @Override
      public boolean isDone() {
        return index == segments.size();
      }

      @Override
      public void next() {
        index++;
      }

      @Override
      public int currentSegment(double[] points) {
        Segment segment = segments.get(index);
        for (int i = 0; i < segment.points.length; i++) {
          points[i] = segment.points[i];
        }
        if (transform != null) {
          transform.move(points, segment.points.length);
        }
        return segment.kind;
      }
    };
  }

  /** Of two moves in a row, or two closings, only the second is kept. */
  private void add(Segment segment) {
    boolean draws = segment.kind != SEG_MOVETO && segment.kind != SEG_CLOSE;
    if (!draws && !segments.isEmpty() && last().kind == segment.kind) {
      segments.remove(segments.size() - 1);
    }
    segments.add(segment);
  }

  private Segment last() {
    return segments.get(segments.size() - 1);
  }
}
