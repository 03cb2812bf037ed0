package org.whyboard.host.scene;

import java.awt.Shape;
import java.awt.geom.Path2D;

/** Coordinates and counts as outlines, so that they look the same in every file and viewer. */
final class Lettering {
  private static final double CAPITAL_HEIGHT = 0.727;

  private Lettering() {}

  /** Returns words of a font size, centred on a point. */
  static Shape centred(String words, double x, double y, double size) {
    Shape outline = outline(words);
    double scale = size / GlyphOutline.EM;
    double left = x - Curves.bounds(outline).getCenterX() * scale;
    return Shapes.placed(outline, left, y + size * CAPITAL_HEIGHT / 2, scale);
  }

  static double width(String words, double size) {
    return Curves.bounds(outline(words)).getWidth() * size / GlyphOutline.EM;
  }

  private static Shape outline(String words) {
    Path2D line = new Path2D.Double();
    double x = 0;
    for (int character : words.codePoints().toArray()) {
      GlyphOutline glyph = Glyphs.of(character);
      line.append(Shapes.placed(glyph.outline(), x, 0, 1), false);
      x += glyph.advance();
    }
    return line;
  }
}
