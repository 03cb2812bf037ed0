package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.play.Titles;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.Recovery;
import org.whyboard.host.record.UnsavedWork;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.task.Threads;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.rules.InputException;

/** Keeps a copy of unsaved work on disk, and offers what an earlier run left behind. */
final class SafetyCopies {
  /** A run of moves or keystrokes is written once. */
  private static final int DELAY_MILLIS = 700;

  private final App app;
  private final Recovery recovery;
  private final Timer delay = new Timer(DELAY_MILLIS, event -> keep());
  private final Runnable stopListening;

  /** One thread, so that an old copy never overtakes a newer one, or the order to delete it. */
  private final ExecutorService disk = Threads.inOrder();

  private final AtomicBoolean warned = new AtomicBoolean();
  private final Map<Path, Runnable> offers = new HashMap<>();
  private boolean kept;
  private int revision = -1;

  SafetyCopies(App app) {
    this.app = app;
    recovery = new Recovery(app.dataFolder);
    delay.setRepeats(false);
    stopListening = app.session.listen(this::follow);
  }

  void offerLeftovers() {
    disk.execute(
        () -> {
          for (Recovery.Lost lost : recovery.lost()) {
            offer(lost);
          }
        });
  }

  /** Deletes the copy, because the work has been saved or given up. */
  void discard() {
    delay.stop();
    if (kept) {
      kept = false;
      disk.execute(recovery::clear);
    }
  }

  /** Finishes with the disk. A copy that was not discarded is offered at the next start. */
  void stop() {
    stopListening.run();
    delay.stop();
    disk.execute(recovery::close);
    disk.shutdown();
    try {
      disk.awaitTermination(5, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void follow(Snapshot now) {
    if (!app.session.hasUnsavedWork()) {
      discard();
    } else if ((!kept || now.revision() != revision || now.cause() == Cause.EDITED)
        && !delay.isRunning()) {
      delay.start();
    }
    revision = now.revision();
  }

  private void keep() {
    Supplier<UnsavedWork> draft = app.session.document().draft(app.session.now().home());
    kept = true;
    disk.execute(() -> store(draft.get()));
  }

  private boolean store(UnsavedWork draft) {
    try {
      recovery.keep(draft);
      return true;
    } catch (InputException noRoom) {
      if (warned.compareAndSet(false, true)) {
        tell(Notice.warning(UI_APP.text("recovery.failed", app.dataFolder.recovery())));
      }
      return false;
    }
  }

  private void offer(Recovery.Lost lost) {
    Path origin = lost.draft().origin();
    if (origin != null) {
      AtomicFile.clearUpBeside(origin);
    }
    Act discard =
        Act.of(
            "recovery.discard",
            UI_APP.text("recovery.discard"),
            () -> {
              withdraw(lost);
              disk.execute(() -> recovery.discard(lost));
            });
    Notice notice = describe(lost, discard);
    SwingUtilities.invokeLater(() -> offers.put(lost.file(), app.window().notices.offer(notice)));
  }

  private Notice describe(Recovery.Lost lost, Act discard) {
    String time =
        DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
            .withLocale(Language.current())
            .format(lost.time().atZone(ZoneId.systemDefault()));
    try {
      RecordFile work = RecordFile.ofText(time, lost.draft().text());
      String title = Titles.of(work.tags(0), true);
      Act restore =
          Act.of("recovery.restore", UI_APP.text("recovery.restore"), () -> restore(lost, work));
      return Notice.info(
          UI_APP.text(title.isEmpty() ? "recovery.found" : "recovery.found.titled", time, title),
          restore,
          discard);
    } catch (InputException damaged) {
      return Notice.warning(UI_APP.text("recovery.damaged", lost.file()), discard);
    }
  }

  private void withdraw(Recovery.Lost lost) {
    offers.getOrDefault(lost.file(), () -> {}).run();
  }

  /** It comes back without its file, which may have changed since: Save asks where it goes. */
  private void restore(Recovery.Lost lost, RecordFile work) {
    UnsavedWork draft = lost.draft();
    Runnable restored =
        () -> {
          withdraw(lost);
          app.session.document().markRecovered();
          kept = true;
          disk.execute(
              () -> {
                if (store(draft)) {
                  recovery.discard(lost);
                }
              });
        };
    if (draft.origin() != null) {
      FileDialogs.startIn(draft.origin().resolveSibling(""));
    }
    app.window()
        .features()
        .opener
        .restore(work, Math.min(draft.index(), work.size() - 1), draft.ply(), restored);
  }

  private void tell(Notice notice) {
    SwingUtilities.invokeLater(() -> app.window().notices.show(notice));
  }
}
