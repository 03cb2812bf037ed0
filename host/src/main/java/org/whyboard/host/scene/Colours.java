package org.whyboard.host.scene;

import java.awt.Color;

/** Colour arithmetic. */
final class Colours {
  private Colours() {}

  /** Returns the first colour with a share, from 0 to 1, of the second stirred in. */
  static Color mix(Color base, Color added, double share) {
    return new Color(
        (int) Math.round(base.getRed() + (added.getRed() - base.getRed()) * share),
        (int) Math.round(base.getGreen() + (added.getGreen() - base.getGreen()) * share),
        (int) Math.round(base.getBlue() + (added.getBlue() - base.getBlue()) * share));
  }

  static Color translucent(Color colour, double opacity) {
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (opacity * 255));
  }

  /** Returns black or white, whichever reads better on a background. */
  static Color inkOn(Color background) {
    return luminance(background) > 0.19 ? Palette.INK : Color.WHITE;
  }

  /** Returns how far apart two colours are, where black and a full red are 255. */
  static double distance(Color one, Color other) {
    return Math.hypot(
        Math.hypot(one.getRed() - other.getRed(), one.getGreen() - other.getGreen()),
        one.getBlue() - other.getBlue());
  }

  /** Returns the relative luminance, from 0 to 1. */
  static double luminance(Color colour) {
    return 0.2126 * linear(colour.getRed())
        + 0.7152 * linear(colour.getGreen())
        + 0.0722 * linear(colour.getBlue());
  }

  private static double linear(int channel) {
    return Math.pow(channel / 255.0, 2.2);
  }
}
