package org.whyboard.host.ui.game;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Font;
import javax.swing.JComponent;
import javax.swing.plaf.FontUIResource;
import org.whyboard.host.ui.kit.TextStyle;

/** Enlarges the words beside a large board, so that they carry as far as it does. */
final class Zoom {
  private static final String USUAL = "Whyboard.usualFont";
  private static final String ZOOMED = "Whyboard.zoomedFont";

  // The size, in multiples of the font's, up to which a panel keeps the usual text.
  private static final float USUAL_WIDTH = 78;
  private static final float USUAL_HEIGHT = 52;
  private static final float MOST = 2.5f;

  private Zoom() {}

  static float factorFor(Dimension panel) {
    int em = TextStyle.em();
    float fit = Math.min(panel.width / USUAL_WIDTH, panel.height / USUAL_HEIGHT) / em;
    return Math.max(1, Math.min(MOST, (float) Math.floor(fit * 10) / 10));
  }

  static Font of(Font usual, float factor) {
    return factor == 1 ? usual : usual.deriveFont((float) Math.round(usual.getSize() * factor));
  }

  /** Scales every font in a tree. One that a theme or its owner has set since counts as usual. */
  static void apply(Component root, float factor) {
    if (root instanceof JComponent part && part.isFontSet()) {
      Font font = part.getFont();
      Font usual =
          font.equals(part.getClientProperty(ZOOMED)) ? (Font) part.getClientProperty(USUAL) : font;
      Font zoomed = of(usual, factor);
      part.putClientProperty(USUAL, usual);
      part.putClientProperty(ZOOMED, zoomed);
      if (!zoomed.equals(font)) {
        // As a UI resource, it still gives way to the next theme's font.
        part.setFont(new FontUIResource(zoomed));
      }
    }
    if (root instanceof Container parent) {
      for (Component child : parent.getComponents()) {
        apply(child, factor);
      }
    }
  }
}
