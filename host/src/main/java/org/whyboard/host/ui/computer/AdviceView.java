package org.whyboard.host.ui.computer;

import static org.whyboard.host.text.Messages.UI_COMPUTER;

import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.play.Advice;
import org.whyboard.host.play.Session;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StatementsView;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Move;

/** Shows advice, with what is proved kept apart from what is only estimated. */
final class AdviceView {
  private static final int LONGEST_LINE_SHOWN = 12;

  private AdviceView() {}

  static JComponent of(Advice advice, Session session) {
    JPanel panel = new JPanel(new MigLayout("insets 0, wrap, fillx, gap 0 4", "[fill]"));
    panel.add(new JSeparator(), "gapbottom 4");
    PlainText title = new PlainText(Language.say(advice.title()));
    title.setName("advice.title");
    panel.add(title.styled(TextStyle.HEADING, Tone.TEXT), "wmin 0");
    panel.add(new StatementsView("advice", advice.statements()), "wmin 0, gaptop 4");
    List<Move> line = advice.line().moves();
    if (!line.isEmpty()) {
      String moves =
          line.stream()
              .limit(LONGEST_LINE_SHOWN)
              .map(Move::toString)
              .collect(Collectors.joining("  "));
      String key = line.size() > LONGEST_LINE_SHOWN ? "line.shortened" : "line";
      panel.add(Forms.hint(UI_COMPUTER.say(key, moves)), "wmin 0, gaptop 4");
      Act step =
          Act.of(
              "computer.line",
              UI_COMPUTER.text("line.step"),
              () -> session.adviser().stepThrough(advice));
      panel.add(Buttons.of(step.icon(Glyph.NEXT)), "growx 0, wmin 0");
    }
    return panel;
  }
}
