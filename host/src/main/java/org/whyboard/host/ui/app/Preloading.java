package org.whyboard.host.ui.app;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.scene.Painter;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.ui.kit.Themes;

/**
 * Does on other threads the loading that would otherwise hold up the event thread on its way to the
 * first board. Nothing here touches a component, and nothing depends on it having finished.
 */
final class Preloading {
  private static final int REHEARSAL_PIXELS = 160;

  private Preloading() {}

  static void start() {
    Thread loader = new Thread(Themes::loadFont, "whyboard-font");
    loader.setDaemon(true);
    loader.start();
  }

  /** Paints the board once, unseen, which loads the painter and Java's rasteriser. */
  static void rehearse(GameRecord record) {
    Themes.loadFont();
    BufferedImage image =
        new BufferedImage(REHEARSAL_PIXELS, REHEARSAL_PIXELS, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D g = image.createGraphics();
    Painter.forScreen(Palette.LIGHT)
        .paint(
            g,
            Scene.of(record.start().position()),
            new Rectangle(REHEARSAL_PIXELS, REHEARSAL_PIXELS));
    g.dispose();
  }
}
