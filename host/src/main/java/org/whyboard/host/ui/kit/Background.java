package org.whyboard.host.ui.kit;

import java.awt.Component;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.Scheduler;
import org.whyboard.host.task.Threads;
import org.whyboard.rules.Game;
import org.whyboard.rules.Text;

/**
 * Work off the event thread. Its result or failure arrives on the event thread, unless it was
 * cancelled first.
 */
public final class Background implements Job {
  /** Runs a session's work and timers for the event thread. */
  public static final Scheduler SCHEDULER =
      new Scheduler() {
        @Override
        public <T> Runnable submit(
            Game game, Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
          return run(game, work, done, failed)::cancel;
        }

        @Override
        public Runnable after(int millis, Runnable action) {
          Timer timer = new Timer(Motion.pauseMillis(millis), event -> action.run());
          timer.setRepeats(false);
          timer.start();
          return timer::stop;
        }
      };

  private volatile boolean cancelled;
  private volatile double fraction = -1;
  private @Nullable Future<?> running;
  private Runnable onCancel = () -> {};

  private Background() {}

  /** Starts quiet work that runs a game's code. */
  public static <T> Background run(
      Game game, Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    return run(() -> PluginExecutor.call(game, work), done, failed);
  }

  /** Starts quiet work. */
  public static <T> Background run(Callable<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    Background task = new Background();
    task.start(progress -> work.call(), done, failed);
    return task;
  }

  /**
   * Starts work that shows a progress dialog with Cancel if it lasts, and a message if it fails.
   */
  public static <T> Background withProgress(
      Component parent, Text title, Work<T> work, Consumer<T> done) {
    return withProgress(parent, title, work, done, failure -> Dialogs.error(parent, failure));
  }

  /** Starts work that shows a progress dialog with Cancel if it lasts. */
  public static <T> Background withProgress(
      Component parent, Text title, Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    Background task = new Background();
    ProgressDialog dialog = new ProgressDialog(parent, title, task);
    task.start(
        work,
        result -> dialog.closeThen(() -> done.accept(result)),
        failure -> dialog.closeThen(() -> failed.accept(failure)));
    return task;
  }

  /** Interrupts the work and drops its result. */
  public void cancel() {
    cancelled = true;
    if (running != null) {
      running.cancel(true);
    }
    onCancel.run();
  }

  /** Sets what {@link #cancel} does besides, since neither result nor failure will arrive. */
  public Background onCancel(Runnable action) {
    onCancel = action;
    return this;
  }

  @Override
  public boolean isCancelled() {
    return cancelled;
  }

  @Override
  public void report(long done, long total) {
    fraction = total > 0 ? (double) done / total : -1;
  }

  /** Returns how much is done, from 0 to 1, or a negative number if that is unknown. */
  double fraction() {
    return fraction;
  }

  private <T> void start(Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    running =
        Threads.POOL.submit(
            () -> {
              try {
                T result = work.run(this);
                deliver(() -> done.accept(result));
              } catch (Exception | Error failure) {
                deliver(() -> failed.accept(failure));
              }
            });
  }

  private void deliver(Runnable outcome) {
    SwingUtilities.invokeLater(
        () -> {
          if (!cancelled) {
            outcome.run();
          }
        });
  }
}
