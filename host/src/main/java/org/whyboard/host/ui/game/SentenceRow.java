package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.whyboard.host.play.Explanation;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.Surfaces;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** A sentence of the Why panel, with its number, its piles and the link to its rule. */
final class SentenceRow extends JPanel {
  /** Where a step stands in the move that is being shown. */
  enum Standing {
    DONE,
    CURRENT,
    TO_COME
  }

  /** The least width of a sentence beside its pictures, in multiples of its font's size. */
  private static final int NARROWEST = 10;

  private final PlainText sentence;
  private final PlainText heading;
  private final JLabel number = new JLabel(new Badge());
  private final JButton rule;
  private final List<PileChangeView> pictures = new ArrayList<>();
  private final String badge;
  private final Tone tone;
  private Standing standing = Standing.DONE;
  private Density density = Density.TITLED;

  SentenceRow(Referee referee, Explanation.Sentence said, Tone tone, Runnable showRule) {
    super(null);
    this.badge = said.badge();
    this.tone = tone;
    setName(said.id());
    setOpaque(false);
    Text title = referee.name(said.rule());
    sentence = new PlainText(Language.say(said.text())).styled(density.sentence, Tone.TEXT);
    sentence.setName(said.id() + ".text");
    heading = new PlainText(Language.say(title)).styled(TextStyle.STRONG, tone);
    onPress(heading, showRule);
    rule = Surfaces.link("", tone, showRule);
    rule.setName(said.id() + ".rule");
    rule.setIcon(Glyph.BOOK.icon(14, tone));
    rule.setToolTipText(PlainLabel.literal(UI_GAME.say("why.rule", title)));
    rule.getAccessibleContext().setAccessibleName(rule.getToolTipText());
    getAccessibleContext().setAccessibleName(sentence.getText());
    List.of(number, heading, sentence, rule).forEach(this::add);
  }

  void addPicture(PileChangeView picture) {
    pictures.add(picture);
    add(picture);
  }

  void setDensity(Density wanted) {
    density = wanted;
    heading.setVisible(wanted == Density.TITLED);
    sentence.styled(wanted.sentence, Tone.TEXT);
    pictures.forEach(picture -> picture.setVisible(wanted.hasPictures()));
    shownPictures().forEach(picture -> picture.setPieceWidth(wanted.pieceWidth));
    stand(standing);
    invalidate();
  }

  private List<PileChangeView> shownPictures() {
    return density.hasPictures() ? pictures : List.of();
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(1, arrange());
  }

  @Override
  public void doLayout() {
    arrange();
  }

  /** Places everything for the present width, and returns the height that this takes. */
  private int arrange() {
    int gap = UIScale.scale(5);
    int top = UIScale.scale(density.padding);
    number.setSize(number.getPreferredSize());
    number.setLocation(gap, top);
    rule.setSize(UIScale.scale(22), number.getHeight());
    rule.setLocation(getWidth() - rule.getWidth() - UIScale.scale(2), top);
    int left = number.getWidth() + 2 * gap;
    int right = rule.getX();
    int y = top;
    if (heading.isVisible()) {
      int title = place(heading, left, top + UIScale.scale(2), right - left);
      y = Math.max(title, top + number.getHeight());
      left = gap + UIScale.scale(2);
      right = getWidth() - gap;
    }
    return Math.max(arrangeBody(left, y, right), top + number.getHeight()) + top;
  }

  /** Puts the pictures beside the sentence, or under it where they would squeeze it. */
  private int arrangeBody(int left, int top, int right) {
    int wide =
        shownPictures().stream().mapToInt(each -> each.getPreferredSize().width).max().orElse(0);
    boolean beside = right - left - wide >= NARROWEST * sentence.getFont().getSize();
    int end =
        place(
            sentence, left, top, right - left - (beside && wide > 0 ? wide + UIScale.scale(2) : 0));
    int y = beside ? top : end;
    for (PileChangeView picture : shownPictures()) {
      picture.setSize(picture.getPreferredSize());
      picture.setLocation(beside ? right - picture.getWidth() : left, y);
      y += picture.getHeight();
    }
    return Math.max(end, y);
  }

  private static int place(PlainText text, int x, int y, int width) {
    int height = StackLayout.heightAt(text, width);
    text.setBounds(x, y, text.getWidth(), height);
    return y + height;
  }

  /** Makes the whole row a button. */
  void onPress(Runnable effect) {
    onPress(this, effect);
    onPress(sentence, effect);
    pictures.forEach(picture -> onPress(picture, effect));
  }

  private static void onPress(JComponent part, Runnable effect) {
    part.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    part.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            effect.run();
          }
        });
  }

  void stand(Standing now) {
    standing = now;
    sentence.setForeground((now == Standing.TO_COME ? Tone.MUTED : Tone.TEXT).color());
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    if (standing == Standing.CURRENT) {
      Surfaces.paint(graphics, this, tone.wash(), tone);
    }
  }

  /** Filled once its step has happened, and an outline until then. */
  private final class Badge implements Icon {
    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
      Graphics2D g = (Graphics2D) graphics.create();
      FlatUIUtils.setRenderingHints(g);
      int height = getIconHeight() - 2;
      RoundRectangle2D shape =
          new RoundRectangle2D.Float(x + 1f, y + 1f, getIconWidth() - 2f, height, height, height);
      boolean outline = standing == Standing.TO_COME;
      g.setColor((outline ? Tone.MUTED : tone).color());
      g.setStroke(new BasicStroke(UIScale.scale(1.2f)));
      g.draw(shape);
      if (!outline) {
        g.fill(shape);
        g.setColor(Tone.SURFACE.color());
      }
      g.setFont(heading.getFont());
      FontMetrics metrics = g.getFontMetrics();
      FlatUIUtils.drawString(
          SentenceRow.this,
          g,
          badge,
          x + (getIconWidth() - metrics.stringWidth(badge) + 1) / 2,
          y + (getIconHeight() + metrics.getAscent() - metrics.getDescent()) / 2);
      g.dispose();
    }

    @Override
    public int getIconWidth() {
      int text = getFontMetrics(heading.getFont()).stringWidth(badge);
      return Math.max(getIconHeight(), text + getIconHeight() / 2);
    }

    @Override
    public int getIconHeight() {
      return heading.getFont().getSize() * 3 / 2;
    }
  }
}
