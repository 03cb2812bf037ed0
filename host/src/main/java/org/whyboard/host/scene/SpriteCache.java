package org.whyboard.host.scene;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Sprites as images at the screen's own resolution. The least recently used give way. */
final class SpriteCache {
  /** Room for the board and all that stands on it, as a multiple of the board's own image. */
  private static final double BUDGET_BOARDS = 3.5;

  private record Raster(BufferedImage image, int left, int top) {
    long pixels() {
      return (long) image.getWidth() * image.getHeight();
    }
  }

  private final Map<Sprite, Raster> rasters = new LinkedHashMap<>(64, 0.75f, true);
  private double scale;
  private long pixels;
  private long largest;

  /** Paints a sprite, or returns false if the graphics are turned or stretched and so cannot. */
  boolean paint(Graphics2D graphics, Sprite sprite, double x, double y, double cellSize) {
    AffineTransform device = graphics.getTransform();
    int upright = AffineTransform.TYPE_TRANSLATION | AffineTransform.TYPE_UNIFORM_SCALE;
    if ((device.getType() & ~upright) != 0) {
      return false;
    }
    Raster raster = raster(sprite, cellSize * device.getScaleX());
    Point2D origin = device.transform(new Point2D.Double(x, y), null);
    graphics.setTransform(new AffineTransform());
    graphics.drawImage(
        raster.image,
        (int) Math.round(origin.getX()) + raster.left,
        (int) Math.round(origin.getY()) + raster.top,
        null);
    graphics.setTransform(device);
    return true;
  }

  long pixels() {
    return pixels;
  }

  private Raster raster(Sprite sprite, double wanted) {
    if (wanted != scale) {
      rasters.clear();
      pixels = 0;
      largest = 0;
      scale = wanted;
    }
    Raster raster = rasters.get(sprite);
    if (raster == null) {
      raster = draw(sprite.figure());
      pixels += raster.pixels();
      largest = Math.max(largest, raster.pixels());
      double budget = BUDGET_BOARDS * largest;
      for (Iterator<Raster> old = rasters.values().iterator(); pixels > budget && old.hasNext(); ) {
        pixels -= old.next().pixels();
        old.remove();
      }
      rasters.put(sprite, raster);
    }
    return raster;
  }

  private Raster draw(Figure figure) {
    Rectangle box = Shapes.placed(figure.bounds(), 0, 0, scale).getBounds();
    box.grow(1, 1);
    BufferedImage image = new BufferedImage(box.width, box.height, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D graphics = image.createGraphics();
    figure.paint(graphics, -box.x, -box.y, scale);
    graphics.dispose();
    return new Raster(image, box.x, box.y);
  }
}
