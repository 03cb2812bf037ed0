package org.whyboard.host.ui.card;

import static org.whyboard.host.text.Messages.UI_CARD;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Rectangle;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.export.RuleSummary;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.Surfaces;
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
    Color fill = chosen ? Tone.ACCENT.wash() : Tone.SURFACE.color();
    Tone edge = chosen ? Tone.ACCENT : Tone.LINE;
    Surfaces.paint(graphics, new Rectangle(getSize()), fill, edge, chosen ? 3 : 1);
  }
}
