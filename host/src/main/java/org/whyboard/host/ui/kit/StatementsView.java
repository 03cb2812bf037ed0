package org.whyboard.host.ui.kit;

import static org.whyboard.host.text.Messages.UI_KIT;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.util.List;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.computer.Statement;
import org.whyboard.host.text.Language;

/**
 * What the computer says, in its own order. Each run of proved or of estimated sentences has a
 * label, and a solid or dotted line beside it.
 */
public final class StatementsView extends JPanel {
  /** The sentences are named "NAME.proved" and "NAME.estimated". Add it with {@code wmin 0}. */
  public StatementsView(String name, List<Statement> statements) {
    super(new MigLayout("insets 0, wrap, gap 0 6", "[0, grow, fill]"));
    setOpaque(false);
    Run run = null;
    for (Statement statement : statements) {
      if (run == null || run.proved != statement.proved()) {
        run = new Run(statement.proved());
        add(run, "wmin 0");
      }
      PlainText sentence = new PlainText(Language.say(statement.text()));
      sentence.setName(name + "." + run.id());
      run.add(sentence, "wmin 0");
    }
  }

  private static final class Run extends JPanel {
    private final boolean proved;

    Run(boolean proved) {
      super(new MigLayout("insets 0 9 0 0, wrap, gap 0 3", "[0, grow, fill]"));
      this.proved = proved;
      setOpaque(false);
      PlainLabel label = new PlainLabel(UI_KIT.say(id())).styled(TextStyle.STRONG, tone());
      label.setIcon((proved ? Glyph.CHECK : Glyph.QUESTION).icon());
      add(label, "wmin 0");
    }

    String id() {
      return proved ? "proved" : "estimated";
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
