package org.whyboard.host.ui.soak;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import javax.swing.SwingUtilities;

/** Measures how long the event thread keeps an event waiting, and prints where it was held up. */
final class Pulse implements AutoCloseable {
  private static final long NOTICEABLE_MILLIS = 1000;

  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private volatile long longestMillis;

  Pulse() {
    timer.scheduleWithFixedDelay(this::feel, 0, 50, TimeUnit.MILLISECONDS);
  }

  long longestMillis() {
    return longestMillis;
  }

  private void feel() {
    long start = System.nanoTime();
    CompletableFuture<Void> beat =
        CompletableFuture.runAsync(() -> {}, SwingUtilities::invokeLater);
    try {
      beat.get(NOTICEABLE_MILLIS, TimeUnit.MILLISECONDS);
    } catch (TimeoutException late) {
      System.out.println("The event thread is held up at" + eventThread());
      beat.join();
    } catch (InterruptedException | ExecutionException stopped) {
      return;
    }
    longestMillis = Math.max(longestMillis, (System.nanoTime() - start) / 1_000_000);
  }

  private static String eventThread() {
    return Thread.getAllStackTraces().entrySet().stream()
        .filter(thread -> thread.getKey().getName().startsWith("AWT-EventQueue"))
        .flatMap(thread -> Arrays.stream(thread.getValue()))
        .map(Object::toString)
        .filter(frame -> frame.contains("org.whyboard"))
        .limit(6)
        .collect(Collectors.joining("\n  ", "\n  ", ""));
  }

  @Override
  public void close() {
    timer.shutdownNow();
  }
}
