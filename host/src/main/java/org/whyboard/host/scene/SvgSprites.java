package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes pictures as SVG. Each sprite is defined once, as the group "s0", "s1" and so on. */
public final class SvgSprites {
  /** Units to a cell: fine enough for whole numbers to look exact, which keeps files small. */
  public static final int UNITS = 500;

  private final Map<Sprite, Integer> ids = new HashMap<>();
  private final StringBuilder definitions = new StringBuilder();

  public static long units(double cells) {
    return Math.round(cells * UNITS);
  }

  /** Returns the elements that draw a picture, with the help of the {@link #definitions}. */
  public String draw(Picture picture, String href) {
    return draw(picture.parts(), href);
  }

  public String draw(List<Sprite.Placed> parts, String href) {
    StringBuilder svg = new StringBuilder();
    for (Sprite.Placed part : parts) {
      Sprite sprite = part.sprite();
      long x = units(part.x());
      long y = units(part.y());
      // These differ from frame to frame, so their definitions would only pile up.
      if (sprite instanceof ScaledSprite || sprite instanceof TuckSprite) {
        svg.append("<g fill=\"none\" transform=\"translate(" + x + " " + y + ")\">");
        svg.append(paths(sprite.figure())).append("</g>");
      } else {
        svg.append("<use " + href + "=\"#s" + id(sprite) + "\" x=\"" + x + "\" y=\"" + y + "\"/>");
      }
    }
    return svg.toString();
  }

  private int id(Sprite sprite) {
    Integer known = ids.get(sprite);
    if (known != null) {
      return known;
    }
    int id = ids.size();
    ids.put(sprite, id);
    definitions.append("\n<g id=\"s").append(id).append("\" fill=\"none\">");
    definitions.append(paths(sprite.figure())).append("</g>");
    return id;
  }

  /** Returns the sprites that have been drawn for the first time since the last call. */
  public String definitions() {
    String fresh = definitions.toString();
    definitions.setLength(0);
    return fresh;
  }

  /** Returns the elements that draw a figure, within one that sets no fill. */
  public static String paths(Figure figure) {
    StringBuilder svg = new StringBuilder();
    figure.layers().forEach(layer -> append(svg, layer));
    return svg.toString();
  }

  private static void append(StringBuilder svg, Figure.Layer layer) {
    String path = path(layer.shape());
    if (path.isEmpty()) {
      return;
    }
    Color colour = layer.colour();
    svg.append("<path d=\"").append(path);
    svg.append(layer.width() == 0 ? "\" fill=\"#" : "\" stroke=\"#");
    svg.append(Integer.toHexString((colour.getRGB() & 0xFFFFFF) | 0x1000000).substring(1));
    if (layer.width() > 0) {
      svg.append("\" stroke-width=\"").append(Math.max(1, units(layer.width())));
    }
    if (colour.getAlpha() < 255) {
      svg.append("\" opacity=\"").append(Math.round(colour.getAlpha() / 2.55) / 100.0);
    }
    svg.append("\"/>");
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
