package org.whyboard.host.ui.review;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Standing;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.review.Review;
import org.whyboard.host.review.Reviewer;
import org.whyboard.host.task.Job;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/**
 * The review of the open game, and the search that makes it. It outlives the window, so that
 * changing the language loses nothing. Call it on the event thread.
 */
public final class ReviewModel {
  /** Progress is shown no more often than this, so that it can be read. */
  private static final int PACE_MILLIS = 250;

  /** A review, with the sides that its graph needs. */
  record Findings(Review review, List<List<Seat>> sides) {}

  private final Session session;
  private final WayBack wayBack = new WayBack();
  private final Timer pace = new Timer(PACE_MILLIS, event -> showProgress());
  private Runnable changed = () -> {};
  private Runnable finished = () -> {};
  private @Nullable ReviewedLine line;
  private @Nullable Findings findings;
  private @Nullable Text failure;
  private @Nullable Background search;

  /** Each search has its own, so that one that was stopped cannot write into the next. */
  private AtomicReference<@Nullable Findings> progress = new AtomicReference<>();

  /** A finished review whose game is about to be opened. */
  private @Nullable Review offered;

  public ReviewModel(Session session) {
    this.session = session;
    session.listen(this::follow);
  }

  /**
   * Says who hears of every change, and who hears that a review has run to its end with the board
   * left alone meanwhile, so that moving it disturbs nobody.
   */
  void listen(Runnable onChange, Runnable onFinish) {
    changed = onChange;
    finished = onFinish;
  }

  WayBack wayBack() {
    return wayBack;
  }

  /** Returns the line under review, or null if the board shows a record that has none. */
  @Nullable ReviewedLine line() {
    return line != null && line.record().equals(session.now().record()) ? line : null;
  }

  @Nullable Findings findings() {
    return findings;
  }

  @Nullable Text failure() {
    return failure;
  }

  boolean isWorking() {
    return search != null;
  }

  /** Returns the review if it is at rest and still true of the record on the board. */
  @Nullable Review usable() {
    ReviewedLine here = line();
    return here == null || findings == null || isWorking() || !here.isIntact()
        ? null
        : findings.review;
  }

  /** Returns whether reviewing the line on the board would only repeat this review. */
  boolean covers(Snapshot now) {
    return ReviewedLine.to(now.home().end()).equals(line)
        && (isWorking() || (findings != null && findings.review.isComplete()));
  }

  void review(Node end) {
    start(ReviewedLine.to(end), (job, report) -> Reviewer.review(end, job, report));
  }

  /** Shows a review that was made elsewhere, as soon as its game is on the board. */
  void offer(Review review) {
    offered = review;
    if (session.snapshot() != null) {
      takeOffer(review, session.now());
    }
  }

  private void takeOffer(Review review, Snapshot now) {
    ReviewedLine open = ReviewedLine.to(now.record().root().end());
    if (open.isSubjectOf(review)) {
      start(open, (job, report) -> open.takeOver(review));
    }
  }

  private void start(ReviewedLine wanted, BiFunction<Job, Consumer<Review>, Review> work) {
    clear();
    line = wanted;
    Node resting = session.now().home();
    Referee referee = wanted.record().referee();
    AtomicReference<@Nullable Findings> latest = progress;
    search =
        Background.run(
            referee.game(),
            job -> {
              List<List<Seat>> sides = Standing.sidesOf(referee);
              return new Findings(
                  work.apply(job, soFar -> latest.set(new Findings(soFar, sides))), sides);
            },
            whole -> {
              halt();
              findings = whole;
              changed.run();
              session.whenIdle(() -> finish(resting));
            },
            thrown -> {
              failure = Dialogs.describe(thrown);
              stop();
            });
    pace.start();
    changed.run();
  }

  private void finish(Node resting) {
    Snapshot now = session.now();
    if (now.node().equals(resting) && now.preview() == null && !now.isHandling()) {
      finished.run();
    }
  }

  private void showProgress() {
    Findings latest = progress.getAndSet(null);
    if (latest != null) {
      findings = latest;
      changed.run();
    }
  }

  /** Ends the search, and keeps what it has found. */
  public void stop() {
    showProgress();
    halt();
    changed.run();
  }

  void forget() {
    clear();
    changed.run();
  }

  private void clear() {
    halt();
    line = null;
    findings = null;
    failure = null;
  }

  private void halt() {
    if (search != null) {
      search.cancel();
    }
    search = null;
    pace.stop();
    progress = new AtomicReference<>();
  }

  private void follow(Snapshot now) {
    wayBack.follow(now);
    if (line != null && !line.record().equals(now.record()) && !wayBack.leadsTo(line.record())) {
      clear();
    }
    Review waiting = offered;
    if (waiting != null && now.cause() == Cause.OPENED) {
      offered = null;
      takeOffer(waiting, now);
    }
  }
}
