package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.task.MemoryReserve;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Clipboards;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.rules.InputException;

/** Turns an uncaught exception into a notice, and keeps its details for whoever can fix it. */
final class UncaughtErrors implements Thread.UncaughtExceptionHandler {
  private final Consumer<Notice> notices;
  private final AtomicBoolean reporting = new AtomicBoolean();
  private final Thread.@Nullable UncaughtExceptionHandler earlier =
      Thread.getDefaultUncaughtExceptionHandler();

  /** While a notice is up, a fault in painting would otherwise report itself for ever. */
  private volatile String lastPlace = "";

  private volatile long lastNanos;

  UncaughtErrors(Consumer<Notice> notices) {
    this.notices = notices;
  }

  void install() {
    Thread.setDefaultUncaughtExceptionHandler(this);
  }

  void uninstall() {
    Thread.setDefaultUncaughtExceptionHandler(earlier);
  }

  @Override
  public void uncaughtException(Thread thread, Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      MemoryReserve.release();
    }
    String place = failure.getClass().getName() + Stream.of(failure.getStackTrace()).findFirst();
    boolean echo =
        place.equals(lastPlace) && System.nanoTime() - lastNanos < TimeUnit.SECONDS.toNanos(2);
    lastPlace = place;
    lastNanos = System.nanoTime();
    if (echo) {
      return;
    }
    StringWriter details = new StringWriter();
    failure.printStackTrace(new PrintWriter(details));
    if (earlier == null) {
      System.err.print(details);
    } else {
      earlier.uncaughtException(thread, failure);
    }
    if (reporting.compareAndSet(false, true)) {
      SwingUtilities.invokeLater(() -> report(failure, details.toString()));
    }
  }

  private void report(Throwable failure, String details) {
    reporting.set(false);
    if (failure instanceof InputException input) {
      notices.accept(Notice.warning(input.text()));
    } else {
      Act copy =
          Act.of(
              "uncaught.copy", UI_APP.text("uncaught.copy"), () -> Clipboards.copy(null, details));
      notices.accept(
          Notice.warning(
              UI_APP.text(failure instanceof OutOfMemoryError ? "uncaught.memory" : "uncaught"),
              copy));
    }
  }
}
