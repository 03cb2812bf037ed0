package org.whyboard.host.ui.computer;

import static org.whyboard.host.text.Messages.UI_COMPUTER;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Horizon;
import org.whyboard.host.computer.Solver;
import org.whyboard.host.play.Advice;
import org.whyboard.host.play.Opponent;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.Fields;
import org.whyboard.host.ui.kit.FlowPanel;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.rules.Text;

/** The side pane: who plays, the two questions, and the computer's answers and reasons. */
final class ComputerPane {
  private final Column column =
      new Column(new MigLayout("insets 10 8 10 4, wrap, hidemode 3, gap 0 6", "[0, grow, fill]"));
  private final JScrollPane scrolling = column.scrolling();
  private final JPanel players = new JPanel(new MigLayout("insets 0, fill", "[fill]"));
  private final JPanel answers =
      new JPanel(new MigLayout("insets 0, wrap, fillx, gap 0 10", "[fill]"));
  private final JSpinner depth = Spinners.of("computer.depth", 1, 1, Horizon.FURTHEST);
  private final PlainText status = Forms.hint("");
  private final JPanel working = new JPanel(new MigLayout("insets 0, fillx", "[grow, fill][]"));
  private final Session session;
  private final Seating seating;
  private final Opponent opponent;
  private @Nullable PlayersForm form;
  private List<Advice> shown = List.of();

  ComputerPane(Session session, Seating seating, Opponent opponent, Action hint, Action solve) {
    this.session = session;
    this.seating = seating;
    this.opponent = opponent;
    scrolling.setName("computer.pane");
    column.add(players, "wmin 0");
    column.add(PlayersForm.heading("ask"), "wmin 0, gaptop 6");
    column.add(new FlowPanel(FlowPanel.Align.STRETCH, 6, Buttons.of(hint), Buttons.of(solve)));
    JPanel reach = new Fields(6, 4);
    Forms.row(reach, UI_COMPUTER.say("solve.depth"), depth);
    column.add(reach, "wmin 0");
    status.setName("computer.working");
    working.add(status, "wmin 0");
    working.add(
        Buttons.of(Act.of("computer.stop", UI_COMPUTER.text("stop"), session.adviser()::stop)));
    column.add(working, "wmin 0");
    column.add(answers, "wmin 0");
    // Wrapped text finds its height over several layouts.
    answers.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            revealAnswer();
          }
        });
  }

  void revealPlayers() {
    scrolling.getVerticalScrollBar().setValue(0);
  }

  private void revealAnswer() {
    if (session.now().advice() != null && answers.getComponentCount() > 0) {
      Rectangle answer = answers.getComponent(0).getBounds();
      answer.height =
          Math.min(answer.height + UIScale.scale(8), scrolling.getViewport().getHeight());
      answers.scrollRectToVisible(answer);
    }
  }

  JComponent component() {
    return scrolling;
  }

  int depth() {
    return Spinners.read(depth, UI_COMPUTER.text("solve.depth"));
  }

  /** Shows a moment. While it must be quiet, it gives no advice. */
  void show(Snapshot now, boolean quiet) {
    if (form == null || !form.isFor(now.referee())) {
      form = new PlayersForm(session, seating, now);
      players.removeAll();
      players.add(form.component(), "wmin 0");
      depth.setValue(Solver.usualDepth(now.referee()));
      column.revalidate();
    }
    form.show(now);
    Text task = now.searching();
    working.setVisible(task != null);
    status.setText(task == null ? "" : Language.say(task));
    List<Advice> wanted = quiet ? List.of() : adviceFor(now);
    if (!wanted.equals(shown)) {
      shown = wanted;
      answers.removeAll();
      wanted.forEach(advice -> answers.add(AdviceView.of(advice, session), "wmin 0"));
      column.revalidate();
      column.repaint();
    }
  }

  /** The answer to a question, and then the computer's last round of moves, the latest first. */
  private List<Advice> adviceFor(Snapshot now) {
    List<Advice> all = new ArrayList<>(Stream.ofNullable(now.advice()).toList());
    Node node = now.home();
    for (int back = 0; back < now.referee().board().seats().size(); back++) {
      Optional<Advice> reason = opponent.reasonFor(node);
      Node from = node.parent();
      if (reason.isEmpty() || from == null) {
        break;
      }
      all.add(reason.get());
      node = from;
    }
    return all;
  }
}
