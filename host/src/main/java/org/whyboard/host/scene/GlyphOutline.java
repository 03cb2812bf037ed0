package org.whyboard.host.scene;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.Arrays;

/**
 * One character, with its origin on the baseline.
 *
 * @param advance how far to the right the next one starts
 */
record GlyphOutline(Shape outline, double advance) {
  /** The font size. It is large enough for whole numbers to look exact. */
  static final int EM = 2048;

  /** Reads what {@link #written} gives. */
  static GlyphOutline read(String text) {
    String[] words = text.split(" ");
    Path2D path = new Path2D.Double();
    for (int i = 1; i < words.length; i++) {
      int[] n = Arrays.stream(words[i].split(",")).mapToInt(Integer::parseInt).toArray();
      switch (n[0]) {
        case PathIterator.SEG_MOVETO -> path.moveTo(n[1], n[2]);
        case PathIterator.SEG_LINETO -> path.lineTo(n[1], n[2]);
        case PathIterator.SEG_QUADTO -> path.quadTo(n[1], n[2], n[3], n[4]);
        case PathIterator.SEG_CUBICTO -> path.curveTo(n[1], n[2], n[3], n[4], n[5], n[6]);
        default -> path.closePath();
      }
    }
    return new GlyphOutline(path, Integer.parseInt(words[0]));
  }

  /** Returns the advance, and then a word for each segment: its kind and its points. */
  String written() {
    StringBuilder text = new StringBuilder().append(Math.round(advance));
    for (PathIterator walk = outline.getPathIterator(null); !walk.isDone(); walk.next()) {
      text.append(' ').append(walk.currentSegment(new double[6]));
      for (Point2D point : Curves.segment(walk)) {
        text.append(',').append(Math.round(point.getX()));
        text.append(',').append(Math.round(point.getY()));
      }
    }
    return text.toString();
  }
}
