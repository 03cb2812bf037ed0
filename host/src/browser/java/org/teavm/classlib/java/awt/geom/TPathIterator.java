package org.teavm.classlib.java.awt.geom;

/** A walk along the segments of an outline. */
public interface TPathIterator {
  boolean isDone();

  void next();

  /** Fills in the segment's points as x, y, x, y, and returns its kind. */
  int currentSegment(double[] points);
}
