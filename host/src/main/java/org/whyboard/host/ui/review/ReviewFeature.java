package org.whyboard.host.ui.review;

import static org.whyboard.host.text.Messages.UI_REVIEW;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.review.Review;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.ActionRegistry;
import org.whyboard.host.ui.shell.Documents;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.host.ui.shell.SidePanes;

/** "Review this game": a pane beside the board, and a strip above it that leads back to it. */
public final class ReviewFeature implements Feature {
  private static final String PANE = "review";

  private final Session session;
  private final ReviewModel model;
  private final SidePanes panes;
  private final Notices notices;
  private final ReviewActions actions;
  private final WayBackStrip strip;
  private final Act start =
      Act.of("review.start", UI_REVIEW.text("action.start"), this::startWhenIdle)
          .icon(Glyph.REVIEW)
          .key("shift F12");
  private @Nullable ReviewPane pane;

  /** The line that the pane was made for. */
  private @Nullable ReviewedLine listed;

  private Runnable withdrawNotice = () -> {};

  /** The revision of the record that the notice is true of. */
  private int toldAt;

  /**
   * Creates the feature.
   *
   * @param print shows a review's page, to print or save
   * @param save saves the open document
   */
  public ReviewFeature(
      JFrame frame,
      Session session,
      ReviewModel model,
      Documents documents,
      SidePanes panes,
      Notices notices,
      Consumer<List<Review>> print,
      Runnable save) {
    this.session = session;
    this.model = model;
    this.panes = panes;
    this.notices = notices;
    actions = new ReviewActions(frame, session, model, documents, print);
    Act keep = Act.of("review.save", UI_REVIEW.text("action.save"), save).icon(Glyph.SAVE);
    strip = new WayBackStrip(keep, actions.back);
    model.listen(this::refresh, this::showTurningPoint);
  }

  public JComponent strip() {
    return strip;
  }

  /** Shows a finished review, now or when its game is next opened. */
  public void show(Review review) {
    model.offer(review);
  }

  @Override
  public void addActions(ActionRegistry registry) {
    registry.add(Menu.COMPUTER, start, actions.learn, actions.copy, actions.print, actions.back);
    registry.addTool(start, false);
    Stream.of(start, actions.learn, actions.copy, actions.print, actions.back)
        .forEach(act -> act.setEnabled(false));
  }

  @Override
  public void follow(Snapshot now) {
    if (now.cause() == Cause.OPENED || now.revision() != toldAt || now.presentation() != null) {
      withdrawNotice.run();
    }
    if (hasJustEnded(now)) {
      tell(Notice.info(UI_REVIEW.text("offer"), start));
    }
    refresh();
  }

  private boolean hasJustEnded(Snapshot now) {
    return now.cause() == Cause.PLAYED
        && now.state().outcome() != null
        && now.presentation() == null
        && now.preview() == null
        && now.node().isMainLine()
        && model.line() == null;
  }

  private void tell(Notice notice) {
    withdrawNotice.run();
    withdrawNotice = notices.show(notice);
    toldAt = session.now().revision();
  }

  private void startWhenIdle() {
    session.whenIdle(() -> start(session.now()));
  }

  private void start(Snapshot now) {
    Node end = now.home().end();
    withdrawNotice.run();
    if (end.ply() == 0) {
      tell(Notice.info(UI_REVIEW.text("no-moves")));
    } else if (!model.covers(now)) {
      model.review(end);
    }
    if (pane != null && !pane.isShowing()) {
      panes.show(PANE, UI_REVIEW.text("pane"), pane);
    }
  }

  private void showTurningPoint() {
    if (pane != null && pane.isShowing()) {
      pane.chooseTurningPoint();
    }
  }

  private void refresh() {
    Snapshot now = session.snapshot();
    if (now == null) {
      return;
    }
    ReviewedLine line = model.line();
    if (!Objects.equals(line, listed)) {
      listed = line;
      pane = line == null ? null : new ReviewPane(session, model, line, actions, start);
      if (pane == null) {
        panes.remove(PANE);
      } else {
        panes.show(PANE, UI_REVIEW.text("pane"), pane);
      }
    }
    start.setEnabled(now.presentation() == null);
    actions.enable(now);
    strip.show(model.wayBack().kind());
    if (pane != null) {
      pane.show(now);
    }
  }

  @Override
  public void dispose() {
    actions.cancel();
    model.listen(() -> {}, () -> {});
  }
}
