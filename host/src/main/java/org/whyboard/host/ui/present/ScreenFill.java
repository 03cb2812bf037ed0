package org.whyboard.host.ui.present;

import java.awt.Insets;
import java.awt.Rectangle;
import org.whyboard.host.store.Platform;

/**
 * How the class's window fills its display.
 *
 * @param exclusive whether it asks for true full screen, which is what covers Linux's panels
 */
record ScreenFill(boolean exclusive, Rectangle bounds) {
  /**
   * Windows minimises a true full-screen window when the teacher clicks the laptop. On a Mac it
   * hides menus, and some JDKs paint it black; there the menu bar and the Dock keep their edges.
   */
  static ScreenFill on(Platform platform, Rectangle display, Insets edges) {
    if (!platform.isMac()) {
      return new ScreenFill(!platform.isWindows(), display);
    }
    return new ScreenFill(
        false,
        new Rectangle(
            display.x + edges.left,
            display.y + edges.top,
            display.width - edges.left - edges.right,
            display.height - edges.top - edges.bottom));
  }
}
