package org.whyboard.host.computer;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/**
 * Shares independent tasks among threads. It keeps out of the common pool, where a plugin that
 * hangs would take threads from the whole program.
 */
record Cores(int count) {
  static final Cores ONE = new Cores(1);
  static final Cores ALL = new Cores(Runtime.getRuntime().availableProcessors());

  static final Executor HELPERS =
      Executors.newCachedThreadPool(
          work -> {
            Thread thread = new Thread(work, "whyboard-search");
            thread.setDaemon(true);
            return thread;
          });

  /** Runs the tasks numbered from 0, and throws what the first to fail has thrown. */
  void each(int tasks, IntConsumer task) {
    if (count == 1 || tasks < 2) {
      for (int i = 0; i < tasks; i++) {
        task.accept(i);
      }
      return;
    }
    AtomicInteger next = new AtomicInteger();
    AtomicInteger finished = new AtomicInteger();
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Runnable worker =
        () -> {
          try {
            for (int i; !done.isDone() && (i = next.getAndIncrement()) < tasks; ) {
              task.accept(i);
              if (finished.incrementAndGet() == tasks) {
                done.complete(true);
              }
            }
          } catch (RuntimeException | Error failure) {
            done.completeExceptionally(failure);
          }
        };
    for (int helper = 1; helper < Math.min(count, tasks); helper++) {
      HELPERS.execute(worker);
    }
    worker.run();
    await(done);
  }

  private static void await(CompletableFuture<Boolean> done) {
    try {
      done.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      done.cancel(false);
      throw new CancellationException();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    }
  }
}
