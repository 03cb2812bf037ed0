package org.whyboard.host.scene;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Paints scenes. One that is {@link #forScreen} belongs to one component and one thread. */
public final class Painter {
  private final Palette palette;
  private final @Nullable SpriteCache cache;

  private Painter(Palette palette, @Nullable SpriteCache cache) {
    this.palette = palette;
    this.cache = cache;
  }

  /** Returns a painter that draws every shape anew: for files, printers and still diagrams. */
  public static Painter of(Palette palette) {
    return new Painter(palette, null);
  }

  /** Returns a painter that remembers the board and the piles as pixels, for fast frames. */
  public static Painter forScreen(Palette palette) {
    return new Painter(palette, new SpriteCache());
  }

  public Palette palette() {
    return palette;
  }

  /** Paints a scene as large as fits, in the middle of a rectangle, where {@link Geometry} says. */
  public void paint(Graphics2D graphics, Scene scene, Rectangle2D bounds) {
    Geometry geometry = Geometry.of(scene, bounds);
    for (Sprite.Placed part : new Picture(scene, palette).parts()) {
      double x = geometry.x(part.x());
      double y = geometry.y(part.y());
      if (cache == null || !cache.paint(graphics, part.sprite(), x, y, geometry.cellSize())) {
        part.sprite().figure().paint(graphics, x, y, geometry.cellSize());
      }
    }
  }
}
