package org.whyboard.host.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.util.List;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.computer.Statement;
import org.whyboard.host.computer.StatementGroup;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/**
 * What the computer says, in its own order. Each run of proved or of estimated sentences has a
 * label, and a solid or dotted line beside it.
 */
public final class StatementsView extends JPanel {
  /** The sentences are named "NAME.proved" and "NAME.estimated". Add it with {@code wmin 0}. */
  public StatementsView(String name, List<Statement> statements) {
    super(new MigLayout("insets 0, wrap, gap 0 6", "[0, grow, fill]"));
    setOpaque(false);
    for (StatementGroup group : StatementGroup.of(statements)) {
      add(new Run(name, group), "wmin 0");
    }
  }

  private static final class Run extends JPanel {
    private final boolean proved;

    Run(String name, StatementGroup group) {
      super(new MigLayout("insets 0 9 0 0, wrap, gap 0 3", "[0, grow, fill]"));
      proved = group.proved();
      setOpaque(false);
      PlainLabel label =
          new PlainLabel(Language.say(group.label())).styled(TextStyle.STRONG, tone());
      label.setIcon((proved ? Glyph.CHECK : Glyph.QUESTION).icon());
      add(label, "wmin 0");
      for (Text text : group.texts()) {
        PlainText sentence = new PlainText(Language.say(text));
        sentence.setName(name + (proved ? ".proved" : ".estimated"));
        add(sentence, "wmin 0");
      }
    }

    private Tone tone() {
      return proved ? Tone.SUCCESS : Tone.WARNING;
    }

    @Override
    protected void paintComponent(Graphics g) {
      int dot = UIScale.scale(3);
      g.setColor(tone().color());
      for (int y = 0; y < getHeight(); y += proved ? dot : dot * 2) {
        g.fillRect(0, y, dot, dot);
      }
    }
  }
}
