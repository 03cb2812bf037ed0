package org.whyboard.host.export;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** DejaVu Sans, which covers Latin, Greek and Cyrillic and can be embedded in a PDF. */
enum Typeface {
  REGULAR("DejaVuSans.ttf"),
  BOLD("DejaVuSans-Bold.ttf");

  private final String file;
  private @Nullable Font font;

  Typeface(String file) {
    this.file = file;
  }

  InputStream open() {
    String resource = "dejavu/" + file;
    return Objects.requireNonNull(Typeface.class.getResourceAsStream(resource), resource);
  }

  synchronized Font at(double size) {
    if (font == null) {
      try (InputStream in = open()) {
        font = Font.createFont(Font.TRUETYPE_FONT, in);
      } catch (IOException | FontFormatException e) {
        // Loading needs a temporary file, which a locked-down computer may refuse.
        font = new Font(Font.SANS_SERIF, this == BOLD ? Font.BOLD : Font.PLAIN, 1);
      }
    }
    return font.deriveFont((float) size);
  }
}
