package org.whyboard.host.ui.present;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.whyboard.host.computer.Statement;
import org.whyboard.host.computer.StatementGroup;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/**
 * The computer's statements on a slide, all at the largest size that fits. As in the window, each
 * run of proved or of estimated ones has a label, and a solid or dotted line beside it.
 */
final class SlideStatements extends JPanel {
  private static final float SMALLEST = 9;

  // In multiples of the font's size.
  private static final float INDENT = 0.6f;
  private static final float LABEL = 1.35f;
  private static final float GAP = 0.5f;

  private record Run(boolean proved, PlainLabel label, BigText text) {
    Tone tone() {
      return proved ? Tone.SUCCESS : Tone.WARNING;
    }
  }

  private final List<Run> runs = new ArrayList<>();

  SlideStatements() {
    super(null);
    setOpaque(false);
  }

  void show(List<Statement> statements) {
    removeAll();
    runs.clear();
    StatementGroup.of(statements).forEach(this::addRun);
  }

  private void addRun(StatementGroup group) {
    boolean proved = group.proved();
    String id = proved ? "proved" : "estimated";
    Run run =
        new Run(
            proved,
            new PlainLabel(Language.say(group.label())),
            new BigText("slide." + id, TextStyle.BODY, Tone.TEXT));
    run.label.styled(TextStyle.STRONG, run.tone());
    run.text.setText(Language.join("\n", group.texts()));
    runs.add(run);
    add(run.label);
    add(run.text);
  }

  boolean isEmpty() {
    return runs.isEmpty();
  }

  Stream<JLabel> labels() {
    return runs.stream().flatMap(run -> Stream.of(run.label, run.text));
  }

  /** Lays the statements out in a width, and returns how much of a height they take. */
  int fit(float largest, int width, int most) {
    float size = largest;
    int height = arrange(size, width);
    while (size > SMALLEST && height > most) {
      size *= 0.95f;
      height = arrange(size, width);
    }
    return Math.min(height, most);
  }

  private int arrange(float size, int width) {
    int indent = Math.round(size * INDENT);
    int y = 0;
    for (Run run : runs) {
      y += y == 0 ? 0 : Math.round(size * GAP);
      Glyph glyph = run.proved ? Glyph.CHECK : Glyph.QUESTION;
      run.label.setFont(TextStyle.STRONG.at(size * 0.85f));
      run.label.setIcon(glyph.icon(UIScale.unscale(Math.round(size * 0.85f)), run.tone()));
      run.label.setBounds(indent, y, width - indent, Math.round(size * LABEL));
      y += run.label.getHeight();
      run.text.setLargest(size);
      int height = run.text.heightWithin(width - indent, Integer.MAX_VALUE);
      run.text.setBounds(indent, y, width - indent, height);
      y += height;
    }
    return y;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    for (Run run : runs) {
      int dot = Math.max(2, run.label.getX() / 3);
      int bottom = run.text.getY() + run.text.getHeight();
      graphics.setColor(run.tone().color());
      for (int y = run.label.getY(); y + dot <= bottom; y += run.proved ? dot : dot * 2) {
        graphics.fillRect(0, y, dot, dot);
      }
    }
  }
}
