package org.whyboard.host.ui.board;

import org.whyboard.host.scene.Palette;
import org.whyboard.host.ui.kit.Themes;

/** Connects the window's theme to the painter. */
public final class ScreenPalette {
  private ScreenPalette() {}

  /** Returns the palette for the theme in force. */
  public static Palette palette() {
    return switch (Themes.current()) {
      case LIGHT -> Palette.LIGHT;
      case DARK -> Palette.DARK;
      case HIGH_CONTRAST -> Palette.HIGH_CONTRAST;
    };
  }
}
