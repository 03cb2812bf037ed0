package org.whyboard.host.ui.card;

import static org.whyboard.host.text.Messages.UI_CARD;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.export.RuleSummary;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/** One rule: its diagram beside its words, with any reading set apart. */
final class RuleRow extends JPanel {
  private boolean chosen;

  RuleRow(RuleSummary.Rule rule, Text source, Tone tone) {
    super(new MigLayout("insets 12, gap 16, fillx, aligny top"));
    setName("rule." + rule.reason().id());
    setOpaque(false);
    String title = Language.say(rule.title());
    getAccessibleContext().setAccessibleName(title);
    Scene diagram = rule.diagram();
    if (diagram != null) {
      add(Illustration.of(diagram, UI_CARD.say("diagram", title)), "aligny top");
    }
    JPanel words = new JPanel(new MigLayout("insets 0, wrap, gapy 6", "[0:0,grow,fill]"));
    words.setOpaque(false);
    // A link from a step jumps straight here, past the section's heading.
    words.add(new PlainText(Language.say(source)).styled(TextStyle.SMALL, tone), "gapbottom 0");
    words.add(new PlainText(title).styled(TextStyle.HEADING, Tone.TEXT));
    words.add(new PlainText(Language.say(rule.text())));
    Text reading = rule.reading();
    if (reading != null) {
      words.add(
          new PlainLabel(UI_CARD.say("reading")).styled(TextStyle.STRONG, Tone.WARNING),
          "gapleft 14, gaptop 4, gapbottom 0");
      words.add(new PlainText(Language.say(reading)), "gapleft 14");
    }
    Text caption = rule.caption();
    if (caption != null) {
      words.add(Forms.hint(Language.say(caption)), "gaptop 4");
    }
    add(words, "pushx, growx, wmin 0, aligny top");
  }

  void choose(boolean isChosen) {
    chosen = isChosen;
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    float line = UIScale.scale(chosen ? 3f : 1f);
    float arc = UIScale.scale(12f);
    Shape box =
        new RoundRectangle2D.Float(
            line / 2, line / 2, getWidth() - line, getHeight() - line, arc, arc);
    g.setColor(chosen ? Tone.ACCENT.wash() : Tone.SURFACE.color());
    g.fill(box);
    g.setColor(chosen ? Tone.ACCENT.color() : Tone.LINE.color());
    g.setStroke(new BasicStroke(line));
    g.draw(box);
    g.dispose();
  }
}
