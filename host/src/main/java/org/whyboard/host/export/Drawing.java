package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.StepGroup;
import org.whyboard.host.scene.Geometry;
import org.whyboard.host.scene.Painter;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Step;

/** One or more boards with their captions, for an image file, the clipboard or a printer. */
public final class Drawing {
  private static final int DIAGRAM = 600;
  private static final int PANEL = 360;
  private static final int GAP = 24;
  private static final int MOST_COLUMNS = 4;
  private static final double MOST_PIXELS = 10_000_000;
  private static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

  record Panel(Scene scene, Rectangle2D box) {}

  record Caption(String line, Typeface typeface, int size, double x, double baseline) {}

  private final String title;
  private final Palette palette;
  private final List<Panel> panels = new ArrayList<>();
  private final List<Caption> captions = new ArrayList<>();
  private int width;
  private int height;

  private Drawing(String title, Palette palette) {
    this.title = title;
    this.palette = palette;
  }

  /** Returns a single board. */
  public static Drawing diagram(Scene scene, Palette palette) {
    Drawing drawing =
        new Drawing(EXPORT.say("picture.title", scene.position().toString()), palette);
    Rectangle2D box = fitted(scene, 6, 6, DIAGRAM);
    drawing.panels.add(new Panel(scene, box));
    drawing.width = (int) Math.ceil(box.getMaxX()) + 6;
    drawing.height = (int) Math.ceil(box.getMaxY()) + 6;
    return drawing;
  }

  /**
   * Returns a move as the board before it and the board after each step, with their sentences.
   *
   * @throws InputException if there are no steps
   */
  public static Drawing strip(
      String title, Referee referee, List<Step> steps, @Nullable Seat facing, Palette palette) {
    if (steps.isEmpty()) {
      throw new InputException(EXPORT.text("strip.none"));
    }
    Drawing strip = new Drawing(title, palette);
    List<StepGroup> sentences = StepGroup.of(steps);
    int count = sentences.size() + 1;
    int rows = (count + MOST_COLUMNS - 1) / MOST_COLUMNS;
    int columns = (count + rows - 1) / rows;
    strip.width = GAP + columns * (PANEL + GAP);
    double bottom = strip.write(title, Typeface.BOLD, 24, GAP, GAP / 2.0, strip.width - 2 * GAP);
    double top = 0;
    Position before = steps.get(0).before();
    for (int i = 0; i < count; i++) {
      top = i % columns == 0 ? bottom + GAP : top;
      Scene scene =
          (i == 0 ? Scene.of(before) : Scene.of(steps, sentences.get(i - 1).last()))
              .turnedTo(facing);
      String words =
          i == 0
              ? EXPORT.say("strip.before", referee.name(before.toMove()))
              : EXPORT.say("strip.step", i, sentences.get(i - 1).text());
      Rectangle2D box = fitted(scene, GAP + i % columns * (PANEL + GAP), top, PANEL);
      strip.panels.add(new Panel(scene, box));
      double end = strip.write(words, Typeface.REGULAR, 17, box.getX(), box.getMaxY() + 6, PANEL);
      bottom = Math.max(bottom, end);
    }
    strip.height = (int) Math.ceil(bottom) + GAP;
    return strip;
  }

  private static Rectangle2D fitted(Scene scene, double x, double y, double side) {
    Rectangle2D board = Geometry.of(scene, new Rectangle2D.Double(0, 0, side, side)).bounds();
    return new Rectangle2D.Double(x, y, board.getWidth(), board.getHeight());
  }

  /** Adds wrapped text, and returns where it ends. */
  private double write(String text, Typeface face, int size, double x, double top, double room) {
    Font font = face.at(size);
    double baseline = top;
    for (String line : Lines.wrap(text, room, s -> font.getStringBounds(s, CONTEXT).getWidth())) {
      baseline += size * 1.35;
      captions.add(new Caption(line, face, size, x, baseline));
    }
    return baseline;
  }

  public Dimension size() {
    return new Dimension(width, height);
  }

  /** Draws it at its own size, on white. */
  public void paint(Graphics2D graphics) {
    graphics.setColor(Color.WHITE);
    graphics.fillRect(0, 0, width, height);
    panels.forEach(panel -> Painter.of(palette).paint(graphics, panel.scene(), panel.box()));
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setColor(Color.BLACK);
    for (Caption caption : captions) {
      graphics.fill(
          caption
              .typeface()
              .at(caption.size())
              .createGlyphVector(CONTEXT, caption.line())
              .getOutline((float) caption.x(), (float) caption.baseline()));
    }
  }

  /** Returns it at twice its size, or less if the image would be huge. */
  public BufferedImage image() {
    double scale = Math.min(2, Math.sqrt(MOST_PIXELS / width / height));
    BufferedImage image =
        new BufferedImage(
            (int) (width * scale), (int) (height * scale), BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.scale(scale, scale);
    paint(graphics);
    graphics.dispose();
    return image;
  }

  public byte[] png() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image(), "png", out);
    }
    return bytes.toByteArray();
  }

  public byte[] svg() {
    return SvgFile.write(title, size(), panels, captions, palette).getBytes(StandardCharsets.UTF_8);
  }
}
