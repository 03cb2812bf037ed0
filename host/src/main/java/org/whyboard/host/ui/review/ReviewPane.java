package org.whyboard.host.ui.review;

import static org.whyboard.host.text.Messages.UI_REVIEW;

import java.awt.BorderLayout;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.review.Review;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/**
 * The side pane. The graph stays at the top and the progress at the bottom, so that only the list
 * between them changes while the review works.
 */
final class ReviewPane extends JPanel {
  /** In a lower pane the graph and the buttons scroll too, or the verdicts would have no room. */
  private static final int LOWEST_WITH_FIXED_ENDS_IN_EMS = 36;

  private final Session session;
  private final ReviewModel model;
  private final ReviewedLine line;
  private final Moments moments;
  private final JPanel head =
      new JPanel(new MigLayout("insets 4 8 4 6, hidemode 3, gap 0 2", "[0, grow, fill][]"));
  private final JPanel middle =
      new JPanel(new MigLayout("insets 2 8 6 6, wrap, hidemode 3, gap 0 8", "[0, grow, fill]"));
  private final Column column = new Column(new BorderLayout());
  private final VerdictList verdicts;
  private final PlainText summary = new PlainText("");
  private final ReviewFooter footer;
  private @Nullable GraphView graph;

  ReviewPane(
      Session session, ReviewModel model, ReviewedLine line, ReviewActions actions, Act start) {
    super(new BorderLayout());
    this.session = session;
    this.model = model;
    this.line = line;
    setName("review");
    moments = new Moments(session, line);
    verdicts = new VerdictList(moments);
    footer = new ReviewFooter(model, actions, start);
    head.add(new PlainLabel(UI_REVIEW.say("graph")).styled(TextStyle.STRONG, Tone.TEXT), "wmin 0");
    Act close = Act.of("review.close", UI_REVIEW.text("action.close"), model::forget);
    head.add(Buttons.flat(close.icon(Glyph.CLOSE), false), "wrap");
    summary.setName("review.summary");
    middle.add(verdicts, "wmin 0");
    middle.add(summary, "wmin 0, gapleft 2");
    column.add(middle);
    add(column.scrolling());
    add(head, BorderLayout.NORTH);
    add(footer, BorderLayout.SOUTH);
    addHierarchyListener(event -> SwingUtilities.invokeLater(this::drawArrows));
  }

  @Override
  public void doLayout() {
    boolean low = getHeight() < LOWEST_WITH_FIXED_ENDS_IN_EMS * TextStyle.em();
    place(head, low, BorderLayout.NORTH);
    place(footer, low && !model.isWorking(), BorderLayout.SOUTH);
    super.doLayout();
  }

  private void place(JComponent part, boolean scrolls, String end) {
    JPanel parent = scrolls ? column : this;
    if (!parent.equals(part.getParent())) {
      parent.add(part, end);
      SwingUtilities.invokeLater(column::revalidate);
    }
  }

  /** Shows a moment. During a presentation, a question or a puzzle it gives nothing away. */
  void show(Snapshot now) {
    ReviewModel.Findings found = shownAt(now);
    middle.setVisible(found != null);
    if (found != null) {
      Review review = found.review();
      int ply = line.plyAt(now.home());
      if (graph == null) {
        graph = new GraphView(found, moments::goTo);
        head.add(graph, "span, growx, wmin 0");
        head.revalidate();
      }
      graph.show(found, ply, now.preview() == null && ply == now.node().ply());
      verdicts.show(review, ply == now.home().ply() ? ply : -1);
      verdicts.setVisible(!review.verdicts().isEmpty());
      showSummary(review.isComplete() ? review.summary() : List.of());
    }
    if (graph != null) {
      graph.setVisible(found != null);
    }
    footer.show(now, line);
    SwingUtilities.invokeLater(this::drawArrows);
  }

  private ReviewModel.@Nullable Findings shownAt(Snapshot now) {
    return line.equals(model.line()) && now.presentation() == null && line.isIntact()
        ? model.findings()
        : null;
  }

  private void showSummary(List<Text> sentences) {
    String words = Language.join(" ", sentences);
    if (!words.equals(summary.getText())) {
      summary.setText(words);
    }
  }

  void chooseTurningPoint() {
    ReviewModel.Findings found = shownAt(session.now());
    Verdict turning = found == null ? null : found.review().turningPoint();
    if (turning != null) {
      moments.goTo(turning.ply());
    }
  }

  private void drawArrows() {
    Snapshot now = session.now();
    ReviewModel.Findings found = shownAt(now);
    boolean atRest =
        now.preview() == null && now.stepsDone() == now.steps().size() && !now.isHandling();
    moments.draw(
        found == null || !atRest || !isShowing()
            ? null
            : found.review().verdicts().stream()
                .filter(verdict -> moments.nodeOf(verdict).equals(now.node()))
                .findFirst()
                .orElse(null));
  }
}
