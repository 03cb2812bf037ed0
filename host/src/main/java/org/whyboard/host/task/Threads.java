package org.whyboard.host.task;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Where the program's threads come from. It keeps out of the common pool, where a plugin that hangs
 * would take threads from the whole process.
 */
public final class Threads {
  /**
   * Java cannot kill a thread, so these are daemons: one that hangs never keeps the program alive.
   */
  public static final ExecutorService POOL = Executors.newCachedThreadPool(new Daemons());

  private Threads() {}

  /** Returns an executor for writing files: its tasks keep their order, and finish before exit. */
  public static ExecutorService inOrder() {
    return new ThreadPoolExecutor(0, 1, 50, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>());
  }

  /** Does {@link Job#forEach} on so many threads, of which the caller's is one. */
  public static void share(int threads, int parts, IntConsumer part) {
    AtomicInteger next = new AtomicInteger();
    CountDownLatch unfinished = new CountDownLatch(parts);
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    Runnable worker =
        () -> {
          for (int i; (i = next.getAndIncrement()) < parts; unfinished.countDown()) {
            try {
              if (failure.get() == null) {
                part.accept(i);
              }
            } catch (RuntimeException | Error thrown) {
              failure.compareAndSet(null, thrown);
            }
          }
        };
    for (int helper = 1; helper < Math.min(threads, parts); helper++) {
      POOL.execute(worker);
    }
    worker.run();
    try {
      unfinished.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    if (failure.get() instanceof Error error) {
      throw error;
    } else if (failure.get() instanceof RuntimeException exception) {
      throw exception;
    }
  }

  private static final class Daemons implements ThreadFactory {
    @Override
    public Thread newThread(Runnable work) {
      Thread thread = new Thread(work, "whyboard-worker");
      thread.setDaemon(true);
      return thread;
    }
  }
}
