package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.RoundRectangle2D;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/** A sentence of the Why panel, under its number and the link to its rule. */
final class SentenceRow extends JPanel {
  /** Where a step stands in the move that is being shown. */
  enum Standing {
    DONE,
    CURRENT,
    TO_COME
  }

  private final PlainText sentence;
  private final PlainText heading;
  private final String badge;
  private final Tone tone;
  private Standing standing = Standing.DONE;

  SentenceRow(String name, String badge, Tone tone, Text title, Runnable showRule, Text text) {
    super(new MigLayout("insets 3 9 5 4, gap 6 1", "[][grow, fill][]", "[top]"));
    this.badge = badge;
    this.tone = tone;
    setName(name);
    setOpaque(false);
    sentence = new PlainText(Language.say(text)).styled(TextStyle.LARGE, Tone.TEXT);
    sentence.setName(name + ".text");
    heading = new PlainText(Language.say(title)).styled(TextStyle.STRONG, tone);
    onPress(heading, showRule);
    JButton rule = Surfaces.link("", tone, showRule);
    rule.setName(name + ".rule");
    rule.setIcon(Glyph.BOOK.icon(14, tone));
    rule.setToolTipText(PlainLabel.literal(UI_GAME.say("why.rule", title)));
    rule.getAccessibleContext().setAccessibleName(rule.getToolTipText());
    getAccessibleContext().setAccessibleName(sentence.getText());
    add(new JLabel(new Badge()));
    add(heading, "gaptop 2");
    add(rule, "gaptop 2, wrap");
    add(sentence, "span, growx");
  }

  /** Makes the whole row a button. */
  void onPress(Runnable effect) {
    onPress(this, effect);
    onPress(sentence, effect);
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
    sentence.styled(TextStyle.LARGE, now == Standing.TO_COME ? Tone.MUTED : Tone.TEXT);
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
      return heading.getFont().getSize() * 8 / 5;
    }
  }
}
