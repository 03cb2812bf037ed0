package org.teavm.classlib.java.awt;

import org.jspecify.annotations.Nullable;

/** A colour. TeaVM's own cannot be compared, which sprites must be. */
public final class TColor {
  public static final TColor BLACK = new TColor(0x000000);
  public static final TColor GRAY = new TColor(0x808080);
  public static final TColor WHITE = new TColor(0xFFFFFF);

  private final int argb;

  public TColor(int rgb) {
    argb = rgb | 0xFF000000;
  }

  public TColor(int red, int green, int blue) {
    this(red, green, blue, 255);
  }

  public TColor(int red, int green, int blue, int alpha) {
    argb = alpha << 24 | red << 16 | green << 8 | blue;
  }

  public int getRGB() {
    return argb;
  }

  public int getAlpha() {
    return argb >>> 24;
  }

  public int getRed() {
    return (argb >> 16) & 255;
  }

  public int getGreen() {
    return (argb >> 8) & 255;
  }

  public int getBlue() {
    return argb & 255;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TColor colour && colour.argb == argb;
  }

  @Override
  public int hashCode() {
    return argb;
  }
}
