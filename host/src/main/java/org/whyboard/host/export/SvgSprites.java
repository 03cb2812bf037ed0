package org.whyboard.host.export;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Sprite;

/** Defines each sprite once, as the SVG group "s0", "s1" and so on, for any number of uses. */
final class SvgSprites {
  /** Units to a cell: fine enough for whole numbers to look exact, which keeps files small. */
  static final int UNITS = 500;

  private final Map<Sprite, Integer> ids = new HashMap<>();
  private final StringBuilder definitions = new StringBuilder();

  static long units(double cells) {
    return Math.round(cells * UNITS);
  }

  int id(Sprite sprite) {
    Integer known = ids.get(sprite);
    if (known != null) {
      return known;
    }
    int id = ids.size();
    ids.put(sprite, id);
    definitions.append("\n<g id=\"s").append(id).append("\" fill=\"none\">");
    sprite.figure().layers().forEach(this::append);
    definitions.append("</g>");
    return id;
  }

  String definitions() {
    return definitions.toString();
  }

  private void append(Figure.Layer layer) {
    String path = path(layer.shape());
    if (path.isEmpty()) {
      return;
    }
    Color colour = layer.colour();
    definitions.append("<path d=\"").append(path);
    definitions.append(layer.width() == 0 ? "\" fill=\"#" : "\" stroke=\"#");
    definitions.append(String.format(Locale.ROOT, "%06x", colour.getRGB() & 0xFFFFFF));
    if (layer.width() > 0) {
      definitions.append("\" stroke-width=\"").append(Math.max(1, units(layer.width())));
    }
    if (colour.getAlpha() < 255) {
      definitions.append(
          String.format(Locale.ROOT, "\" opacity=\"%.2f", colour.getAlpha() / 255.0));
    }
    definitions.append("\"/>");
  }

  /** Writes each point relative to the one before, except where a new outline starts. */
  private static String path(Shape shape) {
    StringBuilder path = new StringBuilder();
    double[] points = new double[6];
    long[] pen = new long[2];
    for (PathIterator walk = shape.getPathIterator(null); !walk.isDone(); walk.next()) {
      int kind = walk.currentSegment(points);
      path.append("Mlqcz".charAt(kind));
      int numbers = kind == PathIterator.SEG_CLOSE ? 0 : 2 * Math.max(1, kind);
      for (int i = 0; i < numbers; i++) {
        long value = units(points[i]) - (kind == PathIterator.SEG_MOVETO ? 0 : pen[i % 2]);
        path.append(i > 0 && value >= 0 ? " " : "").append(value);
      }
      if (numbers > 0) {
        pen[0] = units(points[numbers - 2]);
        pen[1] = units(points[numbers - 1]);
      }
    }
    return path.toString();
  }
}
