package org.whyboard.host.ui.present;

import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JLabel;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.text.LongText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** Plain text as large as fits its box, up to a size. Screen readers hear of each change. */
final class BigText extends JLabel {
  /** A line that starts with this has the rest of its text indented. */
  static final String BULLET = "• ";

  /** More would not fit a slide at any size, and fitting lays the text out many times. */
  private static final int LONGEST = 2000;

  private static final float SMALLEST = 9;
  private static final float LEADING = 1.04f;

  /** Room for a letter such as j, which reaches to the left of where it starts. */
  private static final float OVERHANG = 0.05f;

  private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

  private final int weight;
  private final Tone tone;
  private float largest = 32;

  private record Row(TextLayout layout, float indent, float baseline) {}

  private record Block(List<Row> rows, int height, float size) {}

  BigText(String name, int weight, Tone tone) {
    this.weight = weight;
    this.tone = tone;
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
    return TextStyle.BODY.font().deriveFont(weight, size);
  }

  private boolean splitsAWord(float size, int width) {
    Font font = font(size);
    return size > largest / 2
        && Stream.of(getText().split("\\s+", -1))
            .anyMatch(
                word -> font.getStringBounds(word, SMOOTH).getWidth() > width - size * OVERHANG);
  }

  private Block wrap(float size, int width) {
    List<Row> rows = new ArrayList<>();
    float y = 0;
    for (String paragraph : getText().lines().filter(line -> !line.isBlank()).toList()) {
      y += rows.isEmpty() ? 0 : size * 0.45f;
      AttributedString styled = new AttributedString(paragraph);
      styled.addAttribute(TextAttribute.FONT, font(size));
      LineBreakMeasurer breaks = new LineBreakMeasurer(styled.getIterator(), SMOOTH);
      boolean bulleted = paragraph.startsWith(BULLET);
      float hang = bulleted ? (float) font(size).getStringBounds(BULLET, SMOOTH).getWidth() : 0;
      while (breaks.getPosition() < paragraph.length()) {
        float indent = size * OVERHANG + (breaks.getPosition() == 0 ? 0 : hang);
        float room = Math.max(1, width - indent);
        int end = unbrokenEnd(paragraph, breaks.getPosition(), breaks.nextOffset(room));
        TextLayout line = breaks.nextLayout(room, end, false);
        rows.add(new Row(line, indent, y + line.getAscent()));
        y += (line.getAscent() + line.getDescent()) * LEADING;
      }
    }
    return new Block(rows, (int) Math.ceil(y), size);
  }

  /** Breaks only at spaces where it can, so that a move such as f4-f1 stays on one line. */
  private static int unbrokenEnd(String text, int start, int limit) {
    int space = text.lastIndexOf(' ', limit);
    return limit >= text.length() || space <= start ? text.length() : space + 1;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    g.setColor(tone.color());
    fit(getWidth(), getHeight()).rows.forEach(row -> row.layout.draw(g, row.indent, row.baseline));
    g.dispose();
  }
}
