package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A small vector drawing, measured in cells. It is all that a screen or a file has to draw. */
public final class Figure {
  /**
   * One shape in one colour.
   *
   * @param width of the line, with round ends and joins, that follows the shape; 0 fills it
   */
  public record Layer(Shape shape, Color colour, double width) {}

  private final List<Layer> layers = new ArrayList<>();
  private @Nullable Rectangle2D room;

  Figure() {}

  /** Returns the layers from back to front. */
  List<Layer> layers() {
    return Collections.unmodifiableList(layers);
  }

  /** Returns a rectangle that holds the whole drawing. */
  public Rectangle2D bounds() {
    Rectangle2D all = room;
    for (Layer layer : layers) {
      Rectangle2D box = Shapes.grown(Curves.bounds(layer.shape), layer.width / 2);
      all = all == null ? box : all.createUnion(box);
    }
    return all == null ? new Rectangle2D.Double() : all;
  }

  /** Draws it as large as fits, in the middle of a rectangle. */
  public void paint(Graphics2D graphics, Rectangle2D into) {
    Rectangle2D box = bounds();
    if (box.isEmpty()) {
      return;
    }
    double scale = Math.min(into.getWidth() / box.getWidth(), into.getHeight() / box.getHeight());
    double x = into.getCenterX() - box.getCenterX() * scale;
    paint(graphics, x, into.getCenterY() - box.getCenterY() * scale, scale);
  }

  /** Draws it with its origin at a point. */
  void paint(Graphics2D graphics, double x, double y, double scale) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.translate(x, y);
    g.scale(scale, scale);
    for (Layer layer : layers) {
      g.setColor(layer.colour);
      if (layer.width == 0) {
        g.fill(layer.shape);
      } else {
        g.setStroke(Shapes.pen(layer.width));
        g.draw(layer.shape);
      }
    }
    g.dispose();
  }

  /** Makes it take up at least some room, however little it draws. */
  Figure keeping(Shape shape) {
    room = Curves.bounds(shape);
    return this;
  }

  Figure fill(Shape shape, Color colour) {
    return line(shape, colour, 0);
  }

  Figure line(Shape shape, Color colour, double width) {
    layers.add(new Layer(shape, colour, width));
    return this;
  }

  /** Fills a shape and draws a border around the outside of it. */
  Figure bordered(Shape shape, Color colour, Color border, double width) {
    return line(shape, border, width * 2).fill(shape, colour);
  }

  /** Draws a line with a white edge, so that it shows on any square. */
  Figure haloed(Shape shape, Color colour, double width) {
    return line(shape, Color.WHITE, width + 0.045).line(shape, colour, width);
  }

  /** Returns this drawing squeezed from the sides to a share of its width. */
  Figure narrowed(double share) {
    AffineTransform squeeze = AffineTransform.getScaleInstance(share, 1);
    Figure narrow = new Figure();
    for (Layer layer : layers) {
      narrow.line(squeeze.createTransformedShape(layer.shape), layer.colour, layer.width);
    }
    return narrow;
  }

  Figure add(Figure other, double x, double y, double scale) {
    for (Layer layer : other.layers) {
      line(Shapes.placed(layer.shape, x, y, scale), layer.colour, layer.width * scale);
    }
    return this;
  }
}
