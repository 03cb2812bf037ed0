package org.whyboard.host.ui.present;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JLabel;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.text.LongText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** Plain text as large as fits its box, up to a size. Screen readers hear of each change. */
final class BigText extends JLabel {
  /** What stands before each line of the text. */
  enum Marker {
    NONE,
    BULLET,
    NUMBER,
    TICK
  }

  /** The room for a marker, in multiples of the font's size. */
  private static final float GUTTER = 1.55f;

  /** More would not fit a slide at any size, and fitting lays the text out many times. */
  private static final int LONGEST = 2000;

  private static final float SMALLEST = 9;
  private static final float LEADING = 1.04f;

  /** Room for a letter such as j, which reaches to the left of where it starts. */
  private static final float OVERHANG = 0.05f;

  private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

  private final Supplier<Color> ink;
  private TextStyle weight;
  private Marker marker = Marker.NONE;
  private Color markerColour = Color.BLACK;
  private float largest = 32;
  private boolean title;

  private record Row(TextLayout layout, float baseline, boolean first) {}

  private record Block(List<Row> rows, int height, float size) {}

  BigText(String name, TextStyle weight, Tone tone) {
    this(name, weight, tone::color);
  }

  BigText(String name, TextStyle weight, Supplier<Color> ink) {
    this.weight = weight;
    this.ink = ink;
    setName(name);
    putClientProperty("html.disable", true);
  }

  @Override
  public void setText(@Nullable String text) {
    super.setText(text == null ? null : LongText.shortened(text, LONGEST));
  }

  void setLargest(float size) {
    largest = size;
  }

  /** A title that needs a second line starts it after its colon. */
  void setTitle(boolean isTitle) {
    title = isTitle;
  }

  void setWeight(TextStyle style) {
    weight = style;
  }

  /** Makes it a list. The colour must take white. */
  void setMarker(Marker kind, Color colour) {
    marker = kind;
    markerColour = colour;
  }

  /** Returns the height that the text takes at a width, when it may take at most so much. */
  int heightWithin(int width, int most) {
    return Math.min(most, fit(width, most).height);
  }

  /** Returns the size at which the text is drawn now. */
  float fontSize() {
    return fit(getWidth(), getHeight()).size;
  }

  private Block fit(int width, int height) {
    float size = largest;
    Block block = wrap(size, width);
    while (size > SMALLEST && (block.height > height || splitsAWord(size, width))) {
      size *= 0.95f;
      block = wrap(size, width);
    }
    return block;
  }

  private Font font(float size) {
    return weight.at(size);
  }

  private boolean splitsAWord(float size, int width) {
    Font font = font(size);
    return size > largest / 2
        && Stream.of(getText().split("\\s+", -1))
            .anyMatch(word -> font.getStringBounds(word, SMOOTH).getWidth() > width - indent(size));
  }

  private float indent(float size) {
    return size * (marker == Marker.NONE ? OVERHANG : GUTTER);
  }

  private Block wrap(float size, int width) {
    List<Row> rows = new ArrayList<>();
    float y = 0;
    for (String paragraph : getText().lines().filter(line -> !line.isBlank()).toList()) {
      y += rows.isEmpty() ? 0 : size * 0.45f;
      AttributedString styled = new AttributedString(paragraph);
      styled.addAttribute(TextAttribute.FONT, font(size));
      LineBreakMeasurer breaks = new LineBreakMeasurer(styled.getIterator(), SMOOTH);
      while (breaks.getPosition() < paragraph.length()) {
        boolean first = breaks.getPosition() == 0;
        float room = Math.max(1, width - indent(size));
        int end = unbrokenEnd(paragraph, breaks.getPosition(), breaks.nextOffset(room));
        TextLayout line = breaks.nextLayout(room, end, false);
        rows.add(new Row(line, y + line.getAscent(), first));
        y += (line.getAscent() + line.getDescent()) * LEADING;
      }
    }
    return new Block(rows, (int) Math.ceil(y), size);
  }

  /** Breaks only at spaces where it can, so that a move such as f4-f1 stays on one line. */
  private int unbrokenEnd(String text, int start, int limit) {
    int colon = title ? text.lastIndexOf(": ", limit - 1) : -1;
    int space = colon > start ? colon + 1 : text.lastIndexOf(' ', limit);
    return limit >= text.length() || space <= start ? text.length() : space + 1;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    Block block = fit(getWidth(), getHeight());
    int number = 0;
    for (Row row : block.rows) {
      g.setColor(ink.get());
      row.layout.draw(g, indent(block.size), row.baseline);
      if (row.first && marker != Marker.NONE) {
        mark((Graphics2D) g.create(), ++number, block.size, row.baseline);
      }
    }
    g.dispose();
  }

  /** Draws in multiples of the font's size, around the middle of the line's capitals. */
  private void mark(Graphics2D g, int number, float size, float baseline) {
    g.translate(size * 0.58, baseline - size * 0.37);
    g.scale(size, size);
    double radius = marker == Marker.BULLET ? 0.17 : 0.55;
    g.setColor(marker == Marker.BULLET ? ink.get() : markerColour);
    g.fill(new Ellipse2D.Double(-radius, -radius, radius * 2, radius * 2));
    g.setColor(Color.WHITE);
    if (marker == Marker.NUMBER) {
      Font font = TextStyle.STRONG.at(100);
      Shape digits = font.createGlyphVector(SMOOTH, String.valueOf(number)).getOutline();
      g.scale(0.0075, 0.0075);
      g.translate(-digits.getBounds2D().getCenterX(), -digits.getBounds2D().getCenterY());
      g.fill(digits);
    } else if (marker == Marker.TICK) {
      g.setStroke(new BasicStroke(0.14f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
      g.draw(new Line2D.Double(-0.26, 0.03, -0.07, 0.22));
      g.draw(new Line2D.Double(-0.07, 0.22, 0.27, -0.19));
    }
    g.dispose();
  }
}
