package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.marking.ClassReview;
import org.whyboard.host.marking.Marking;
import org.whyboard.host.marking.ReviewedCopies;
import org.whyboard.host.review.Review;
import org.whyboard.host.task.Job;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.host.ui.kit.FlowPanel;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.rules.Text;

/** Reviews the marked games in the background, and hands the reviews back to the class. */
final class ClassReviewBar {
  private static final int STEPS = 1000;

  private final ClassReview reviews;
  private final Runnable changed;
  private final Consumer<String> tell;
  private final JPanel panel;
  private final PlainLabel status = new PlainLabel("");
  private final JProgressBar progress = new JProgressBar(0, STEPS);
  private final JButton start = button("marking.review", "review.start", this::startOrStop);
  private final JButton print;
  private final JButton save = button("marking.copies", "review.save", this::saveCopies);
  private Marking marking = Marking.NONE;
  private @Nullable Run running;

  /**
   * Makes the bar.
   *
   * @param changed hears whenever a game's review has ended
   * @param tell shows a sentence about what was saved
   */
  ClassReviewBar(
      ClassReview reviews,
      Consumer<List<Review>> printPages,
      Runnable changed,
      Consumer<String> tell) {
    this.tell = tell;
    this.reviews = reviews;
    this.changed = changed;
    print =
        button("marking.print", "review.print", () -> printPages.accept(reviews.reviews(marking)));
    status.setName("marking.review.status");
    progress.getAccessibleContext().setAccessibleName(UI_RECORDS.say("review.progress"));
    progress.setPreferredSize(UIScale.scale(new Dimension(200, 8)));
    start.setToolTipText(UI_RECORDS.say("review.offer"));
    panel = new FlowPanel(FlowPanel.Align.LEFT, 8, start, progress, print, save, status);
  }

  JComponent component() {
    return panel;
  }

  /** Takes the games as they were last checked. A review that was under way goes on with them. */
  void show(Marking checked) {
    boolean resume = running != null;
    stop();
    marking = checked;
    reviews.keepFor(checked);
    if (resume && !reviews.waiting(checked).isEmpty()) {
      startOrStop();
    }
    refresh();
  }

  /** Keeps the games that are finished. */
  void stop() {
    if (running != null) {
      running.cancel();
      running = null;
      refresh();
      changed.run();
    }
  }

  private void startOrStop() {
    if (running != null) {
      stop();
      return;
    }
    progress.setValue(0);
    running = new Run(marking);
    refresh();
  }

  private void refresh() {
    boolean some = !reviews.reviews(marking).isEmpty();
    boolean more = !reviews.waiting(marking).isEmpty();
    boolean idle = running == null;
    panel.setVisible(some || more);
    progress.setVisible(!idle);
    start.setText(
        UI_RECORDS.say(!idle ? "review.stop" : some && more ? "review.rest" : "review.start"));
    start.setVisible(more || !idle);
    print.setVisible(some && idle);
    save.setVisible(some && idle);
    status.setText(idle && reviews.isEmpty() ? "" : reviews.summary(marking));
  }

  private void saveCopies() {
    Text title = UI_RECORDS.text("review.save.title");
    Path folder = FileDialogs.folder(panel, title, UI_RECORDS.text("review.save.here"));
    Marking checked = marking;
    if (folder != null) {
      Background.withProgress(
          panel,
          UI_RECORDS.text("review.saving"),
          job -> ReviewedCopies.save(checked, reviews, folder, job),
          saved -> tell.accept(UI_RECORDS.say("review.saved", saved.size(), folder)));
    }
  }

  private static JButton button(String name, String key, Runnable effect) {
    return Buttons.of(Act.of(name, UI_RECORDS.text(key), effect));
  }

  /** One press of the button. It moves the bar only for as long as it is the latest. */
  private final class Run implements Job {
    private final Background work;
    private volatile boolean cancelled;
    private String shown = "";

    Run(Marking checked) {
      work =
          Background.run(
              () -> {
                reviews.run(checked, this);
                return checked;
              },
              all -> finish(),
              failure -> {
                stop();
                Dialogs.error(panel, failure);
              });
    }

    /** The button that has the focus is about to go. */
    private void finish() {
      boolean focused = start.isFocusOwner();
      stop();
      if (focused && !start.isVisible()) {
        print.requestFocusInWindow();
      }
    }

    void cancel() {
      cancelled = true;
      work.cancel();
    }

    @Override
    public boolean isCancelled() {
      return cancelled;
    }

    @Override
    public void report(long done, long total) {
      SwingUtilities.invokeLater(() -> advance((int) (STEPS * done / Math.max(1, total))));
    }

    private void advance(int steps) {
      if (cancelled) {
        return;
      }
      progress.setValue(Math.max(steps, progress.getValue()));
      String count = reviews.summary(marking);
      if (!count.equals(shown)) {
        shown = count;
        refresh();
        changed.run();
      }
    }
  }
}
