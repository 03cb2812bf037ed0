package org.whyboard.host.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.Painter;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.ui.board.ScreenPalette;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.rules.Position;

/** A picture of a game's start. It is drawn off the event thread, at the screen's own sharpness. */
public final class PositionPreview extends JPanel {
  private @Nullable Position position;
  private @Nullable BufferedImage picture;
  private @Nullable Background drawing;

  /** The size in pixels and the colours of the latest drawing. */
  private Dimension pixels = new Dimension();

  private @Nullable Palette palette;

  public PositionPreview(String name, String spoken, int side) {
    setName(name);
    getAccessibleContext().setAccessibleName(spoken);
    setPreferredSize(UIScale.scale(new Dimension(side, side)));
  }

  public void display(@Nullable Position start) {
    position = start;
    pixels = new Dimension();
    repaint();
  }

  /** Returns whether the picture of the position has arrived. */
  public boolean isDrawn() {
    return picture != null && drawing == null;
  }

  @Override
  protected void paintComponent(Graphics g) {
    super.paintComponent(g);
    if (position == null) {
      return;
    }
    double scale = Math.max(1, ((Graphics2D) g).getTransform().getScaleX());
    Dimension wanted = new Dimension((int) (getWidth() * scale), (int) (getHeight() * scale));
    if (!wanted.equals(pixels) || palette != ScreenPalette.palette()) {
      draw(position, wanted, ScreenPalette.palette());
    }
    if (picture != null) {
      // Until the next one comes, an earlier picture is fitted in without being stretched.
      double fit =
          Math.min(
              (double) getWidth() / picture.getWidth(), (double) getHeight() / picture.getHeight());
      int width = (int) Math.round(picture.getWidth() * fit);
      int height = (int) Math.round(picture.getHeight() * fit);
      g.drawImage(
          picture, (getWidth() - width) / 2, (getHeight() - height) / 2, width, height, null);
    }
  }

  /** Draws a position. Any thread may. */
  public static BufferedImage picture(Position shown, Dimension size, Palette colours) {
    BufferedImage image =
        new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D pen = image.createGraphics();
    Painter.of(colours).paint(pen, Scene.of(shown), new Rectangle(size));
    pen.dispose();
    return image;
  }

  private void draw(Position shown, Dimension size, Palette colours) {
    pixels = size;
    palette = colours;
    if (drawing != null) {
      drawing.cancel();
    }
    drawing =
        Background.run(
            () -> picture(shown, size, colours),
            image -> {
              picture = image;
              drawing = null;
              repaint();
            },
            failure -> {
              throw new IllegalStateException(failure);
            });
  }
}
