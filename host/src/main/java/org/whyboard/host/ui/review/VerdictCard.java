package org.whyboard.host.ui.review;

import static org.whyboard.host.text.Messages.UI_REVIEW;

import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Insets;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.record.Node;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.FigureIcon;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.FlowPanel;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StatementsView;
import org.whyboard.host.ui.kit.Surfaces;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** One move that mattered: its mark and headline, and once it is chosen the reasons and lines. */
final class VerdictCard extends JPanel {
  private final Verdict verdict;
  private final JPanel details =
      new JPanel(new MigLayout("insets 2 4 3 2, wrap, gap 0 4", "[0, grow, fill]"));
  private final PlainLabel turning =
      new PlainLabel(UI_REVIEW.say("turning")).styled(TextStyle.STRONG, Tone.DANGER);

  VerdictCard(Verdict verdict, Moments moments) {
    super(new MigLayout("insets 2 4 5 4, wrap, hidemode 3, gap 0 1", "[0, grow, fill]"));
    this.verdict = verdict;
    setName("verdict." + verdict.ply());
    setOpaque(false);
    Runnable choose = () -> moments.goTo(verdict.ply());
    PlainText headline =
        new PlainText(Language.say(verdict.headline())).styled(TextStyle.STRONG, Tone.TEXT);
    headline.setName("verdict.headline");
    turning.setName("verdict.turning");
    add(
        new FlowPanel(
            FlowPanel.Align.LEFT, 2, moveButton(moments.nodeOf(verdict), choose), turning));
    add(headline, "wmin 0, gapleft 4");
    MouseAdapter click =
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            choose.run();
          }
        };
    for (JComponent part : List.of(this, headline)) {
      part.addMouseListener(click);
      part.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    }
    details.setOpaque(false);
    details.setVisible(false);
    details.add(new StatementsView("verdict", verdict.statements()), "wmin 0, gapbottom 3");
    addLines(moments);
    add(details, "wmin 0");
  }

  private AbstractButton moveButton(Node node, Runnable choose) {
    String move = Moments.name(node) + " " + verdict.mark();
    AbstractButton button = Buttons.flat(Act.of(getName(), Text.verbatim(move), choose), true);
    Referee referee = node.record().referee();
    String words = UI_REVIEW.say("verdict", move, referee.name(verdict.seat()), verdict.headline());
    button.setIcon(FigureIcon.pieces(referee.board(), List.of(verdict.seat())));
    button.setMargin(new Insets(1, 2, 1, 4));
    button.setToolTipText(PlainLabel.literal(words));
    button.getAccessibleContext().setAccessibleName(words);
    return button;
  }

  private void addLines(Moments moments) {
    Line better = verdict.better();
    if (verdict.reply().plies() > 0) {
      addLine("reply", verdict.reply(), Tone.DANGER, () -> moments.stepThroughReply(verdict));
    }
    if (better != null) {
      addLine("better", better, Tone.SUCCESS, () -> moments.stepThroughBetter(verdict, better));
    }
  }

  /** The button's sign has the colour of the move's arrow, and its words name the move too. */
  private void addLine(String name, Line line, Tone tone, Runnable step) {
    Move first = line.moves().get(0);
    String move = first.hops() > 2 ? first.from() + "…" + first.to() : first.toString();
    Text label = UI_REVIEW.text("step." + name, move);
    JButton button = Buttons.of(Act.of("verdict." + name, label, step));
    button.setIcon(Glyph.PLAY.icon(16, verdict.isMistake() ? tone : Tone.TEXT));
    button.setHorizontalAlignment(SwingConstants.LEADING);
    button.setToolTipText(UI_REVIEW.say("step.tip", line.plies()));
    button.setRequestFocusEnabled(false);
    details.add(button, "wmin 0");
  }

  Verdict verdict() {
    return verdict;
  }

  void show(boolean isTurningPoint, boolean chosen) {
    turning.setVisible(isTurningPoint);
    details.setVisible(chosen);
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Surfaces.paint(
        graphics, this, Tone.SURFACE.color(), details.isVisible() ? Tone.ACCENT : Tone.LINE);
  }
}
