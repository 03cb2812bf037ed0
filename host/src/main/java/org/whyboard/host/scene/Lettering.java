package org.whyboard.host.scene;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Coordinates and counts as outlines, so that they look the same in every file and viewer. */
final class Lettering {
  private static final int EM = 100;
  private static final double CAPITAL_HEIGHT = 0.727;
  private static final Font FONT = load();
  private static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

  private Lettering() {}

  /** Returns words of a font size, centred on a point. */
  static Shape centred(String words, double x, double y, double size) {
    Shape outline = FONT.createGlyphVector(CONTEXT, words).getOutline();
    double scale = size / EM;
    double left = x - outline.getBounds2D().getCenterX() * scale;
    return Shapes.placed(outline, left, y + size * CAPITAL_HEIGHT / 2, scale);
  }

  static double width(String words, double size) {
    return FONT.createGlyphVector(CONTEXT, words).getVisualBounds().getWidth() * size / EM;
  }

  private static Font load() {
    String resource = "/com/formdev/flatlaf/fonts/inter/Inter-Bold.otf";
    try (InputStream in = Lettering.class.getResourceAsStream(resource)) {
      return Font.createFont(Font.TRUETYPE_FONT, Objects.requireNonNull(in)).deriveFont((float) EM);
    } catch (IOException | FontFormatException e) {
      // Loading needs a temporary file, which a locked-down computer may refuse.
      return new Font(Font.SANS_SERIF, Font.BOLD, EM);
    }
  }
}
