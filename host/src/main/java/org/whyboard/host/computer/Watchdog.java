package org.whyboard.host.computer;

import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.whyboard.host.plugin.Guard;
import org.whyboard.rules.Game;

/**
 * The {@link Guard} for searches, which may rightly take minutes. A search keeps asking whether it
 * is cancelled, so the deadline applies to the silence between two such questions.
 */
public final class Watchdog {
  private volatile boolean heard;
  private volatile boolean stopped;

  private Watchdog() {}

  /** Runs a search and waits for it. Interrupting the caller cancels the search. */
  public static <T> T run(Game game, Function<BooleanSupplier, T> search) {
    Watchdog dog = new Watchdog();
    FutureTask<T> task = new FutureTask<>(() -> search.apply(dog::isStopped));
    Cores.HELPERS.execute(task);
    try {
      Optional<T> result = Optional.empty();
      while (result.isEmpty()) {
        result = Guard.call(game, () -> dog.awaitSignOfLife(task));
      }
      return result.get();
    } finally {
      dog.stopped = true;
      task.cancel(true);
    }
  }

  private boolean isStopped() {
    if (!heard) {
      heard = true;
    }
    return stopped;
  }

  private <T> Optional<T> awaitSignOfLife(FutureTask<T> task)
      throws InterruptedException, ExecutionException {
    heard = false;
    do {
      try {
        return Optional.of(task.get(1, TimeUnit.SECONDS));
      } catch (TimeoutException stillSearching) {
        // Whether it is alive is the loop's question.
      } catch (ExecutionException e) {
        if (e.getCause() instanceof RuntimeException failure) {
          throw failure;
        }
        throw e;
      }
    } while (!heard);
    return Optional.empty();
  }
}
