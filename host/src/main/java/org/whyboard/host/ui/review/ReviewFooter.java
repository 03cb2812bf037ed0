package org.whyboard.host.ui.review;

import static org.whyboard.host.text.Messages.UI_REVIEW;

import java.awt.Graphics;
import java.awt.Insets;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.review.MistakePuzzles;
import org.whyboard.host.review.Review;
import org.whyboard.host.ui.board.FigureIcon;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.FlowPanel;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** How far a review has got, and what can be done with it. */
final class ReviewFooter extends JPanel {
  private final ReviewModel model;
  private final ReviewActions actions;
  private final PlainText status = new PlainText("");
  private final JProgressBar bar = new JProgressBar();
  private final JPanel working = new JPanel(new MigLayout("insets 0", "[0, grow, fill][]"));
  private final JButton again;
  private final JButton learn;
  private final FlowPanel seats = new FlowPanel(FlowPanel.Align.STRETCH, 4);
  private final FlowPanel outputs;
  private List<Seat> listed = List.of();

  ReviewFooter(ReviewModel model, ReviewActions actions, Act start) {
    super(new MigLayout("insets 6 8 8 8, wrap, hidemode 3, gap 0 4", "[0, grow, fill]"));
    this.model = model;
    this.actions = actions;
    status.setName("review.status");
    bar.setName("review.progress");
    bar.getAccessibleContext().setAccessibleName(UI_REVIEW.say("pane"));
    working.add(bar, "wmin 0");
    working.add(button(Act.of("review.stop", UI_REVIEW.text("action.stop"), model::stop), null));
    again = button(Act.of("review.again", UI_REVIEW.text("action.again"), start::run), null);
    learn = button(actions.learn, null);
    outputs =
        new FlowPanel(
            FlowPanel.Align.STRETCH,
            6,
            button(actions.copy, "button.copy"),
            button(actions.print, "button.print"));
    Stream.of(status, working, again, learn, seats, outputs).forEach(part -> add(part, "wmin 0"));
  }

  @Override
  protected void paintBorder(Graphics g) {
    g.setColor(Tone.LINE.color());
    g.fillRect(0, 0, getWidth(), 1);
  }

  /** Returns a button that leaves the keys with the board, under a shorter label if it has one. */
  private static JButton button(Act action, @Nullable String shortLabel) {
    JButton button = Buttons.of(action);
    button.setRequestFocusEnabled(false);
    if (shortLabel != null) {
      button.setToolTipText(button.getText());
      button.setText(UI_REVIEW.say(shortLabel));
    }
    return button;
  }

  void show(Snapshot now, ReviewedLine line) {
    boolean quiet = now.presentation() != null;
    ReviewModel.Findings found = model.findings();
    int judged = found == null ? 0 : found.review().judged();
    String words = statusOf(now, line, judged);
    if (!words.equals(status.getText())) {
      status.setText(words);
    }
    status.setVisible(!words.isEmpty());
    working.setVisible(model.isWorking());
    bar.setMaximum(line.end().ply());
    bar.setValue(judged);
    again.setVisible(!quiet && !model.isWorking() && !model.covers(now));
    Review usable = quiet ? null : model.usable();
    outputs.setVisible(usable != null);
    learn.setVisible(actions.learn.isEnabled());
    showSeats(now.referee(), usable == null ? List.of() : MistakePuzzles.seats(usable));
  }

  private String statusOf(Snapshot now, ReviewedLine line, int judged) {
    int plies = line.end().ply();
    Text failure = model.failure();
    if (now.presentation() != null) {
      return UI_REVIEW.say("status.hidden");
    } else if (!line.isIntact()) {
      return UI_REVIEW.say("status.changed");
    } else if (model.isWorking()) {
      return UI_REVIEW.say("status.working", judged, plies);
    } else if (failure != null) {
      return UI_REVIEW.say("status.failed", judged, plies, failure);
    } else if (judged < plies) {
      return UI_REVIEW.say("status.stopped", judged, plies);
    }
    return model.covers(now) ? "" : UI_REVIEW.say("status.elsewhere");
  }

  private void showSeats(Referee referee, List<Seat> erred) {
    seats.setVisible(erred.size() > 1);
    if (!erred.equals(listed)) {
      listed = erred;
      seats.removeAll();
      seats.add(new PlainLabel(UI_REVIEW.say("learn.only")).styled(TextStyle.BODY, Tone.MUTED));
      for (Seat seat : erred) {
        AbstractButton button = button(actions.learnFor(seat, referee.name(seat)), null);
        button.setHideActionText(erred.size() > 2); // One row holds no more names than two.
        String words = UI_REVIEW.say("learn.seat", referee.name(seat));
        button.setIcon(FigureIcon.pieces(referee.board(), List.of(seat)));
        button.setMargin(new Insets(0, 4, 0, 4));
        button.setToolTipText(PlainLabel.literal(words));
        button.getAccessibleContext().setAccessibleName(words);
        seats.add(button);
      }
      revalidate();
    }
  }
}
