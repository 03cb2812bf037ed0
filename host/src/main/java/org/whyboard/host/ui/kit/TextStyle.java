package org.whyboard.host.ui.kit;

import java.awt.Font;
import javax.swing.UIManager;

/** The sizes and weights of text, relative to the reader's chosen size. */
public enum TextStyle {
  SMALL(0.92f, Font.PLAIN),
  BODY(1f, Font.PLAIN),
  STRONG(1f, Font.BOLD),
  LARGE(1.2f, Font.PLAIN),
  HEADING(1.2f, Font.BOLD),
  TITLE(1.55f, Font.BOLD);

  private final float factor;
  private final int weight;

  TextStyle(float factor, int weight) {
    this.factor = factor;
    this.weight = weight;
  }

  public Font font() {
    Font base = UIManager.getFont("Label.font");
    return base.deriveFont(weight, (float) Math.round(base.getSize() * factor));
  }
}
