package org.whyboard.host.ui.kit;

import java.awt.Font;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The sizes and weights of text, relative to the reader's chosen size. */
public enum TextStyle {
  SMALL(0.92f, Font.PLAIN),
  BODY(1f, Font.PLAIN),
  STRONG(1f, Font.BOLD),
  LARGE(1.2f, Font.PLAIN),
  HEADING(1.2f, Font.BOLD),
  TITLE(1.55f, Font.BOLD);

  /** The look's font in both weights. */
  private record Faces(Font base, Font plain, Font bold) {}

  private static volatile @Nullable Faces faces;

  private final float factor;
  private final int weight;

  TextStyle(float factor, int weight) {
    this.factor = factor;
    this.weight = weight;
  }

  /** Returns the size of the usual text, in which widths are measured. */
  public static int em() {
    return BODY.face().getSize();
  }

  public Font font() {
    Font face = face();
    return face.deriveFont((float) Math.round(face.getSize() * factor));
  }

  /** Returns this style's weight at a size in pixels. */
  public Font at(float size) {
    return face().deriveFont(size);
  }

  /**
   * Each change of weight makes Java a new font with empty glyph caches, where a change of size
   * shares them. So the weight is changed once.
   */
  private Font face() {
    Font base = UIManager.getFont("Label.font");
    Faces known = faces;
    if (known == null || !known.base.equals(base)) {
      known = new Faces(base, base.deriveFont(Font.PLAIN), base.deriveFont(Font.BOLD));
      faces = known;
    }
    return weight == Font.BOLD ? known.bold : known.plain;
  }
}
