package org.whyboard.host.testing;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JRootPane;
import javax.swing.RootPaneContainer;

/** Pictures of windows, for people to look at. */
public final class Screenshots {
  private Screenshots() {}

  /** Paints a window and those that it owns. Call it on the event thread. */
  public static BufferedImage of(Window window) {
    BufferedImage image =
        new BufferedImage(window.getWidth(), window.getHeight(), BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.setColor(Color.GRAY);
    g.fillRect(0, 0, image.getWidth(), image.getHeight());
    g.translate(-window.getX(), -window.getY());
    paint(g, window);
    g.dispose();
    return image;
  }

  public static Path save(String name, BufferedImage image) {
    Path file = Path.of("target", "screenshots", name + ".png").toAbsolutePath();
    try {
      Files.createDirectories(file.getParent());
      ImageIO.write(image, "png", file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file;
  }

  private static void paint(Graphics2D g, Window window) {
    if (window.isShowing() && window instanceof RootPaneContainer holder) {
      JRootPane root = holder.getRootPane();
      g.setColor(Color.GRAY);
      g.fill(window.getBounds());
      Graphics inside =
          g.create(
              window.getX() + root.getX(),
              window.getY() + root.getY(),
              root.getWidth(),
              root.getHeight());
      root.printAll(inside);
      inside.dispose();
      Stream.of(window.getOwnedWindows()).forEach(owned -> paint(g, owned));
    }
  }
}
