package org.whyboard.host.scene;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** The painter's font. The pupils' page has none, and its engine is built without this class. */
final class BoardFont {
  private static final Font FONT = load();
  private static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

  private BoardFont() {}

  /** Returns a character in the form that {@link GlyphOutline#read} takes. */
  static String outline(int character) {
    GlyphVector drawn = FONT.createGlyphVector(CONTEXT, Character.toString(character));
    return new GlyphOutline(drawn.getOutline(), drawn.getGlyphPosition(1).getX()).written();
  }

  private static Font load() {
    String resource = "/com/formdev/flatlaf/fonts/inter/Inter-Bold.otf";
    try (InputStream in = BoardFont.class.getResourceAsStream(resource)) {
      return Font.createFont(Font.TRUETYPE_FONT, Objects.requireNonNull(in))
          .deriveFont((float) GlyphOutline.EM);
    } catch (IOException | FontFormatException e) {
      // Loading needs a temporary file, which a locked-down computer may refuse.
      return new Font(Font.SANS_SERIF, Font.BOLD, GlyphOutline.EM);
    }
  }
}
