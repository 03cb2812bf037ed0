package org.whyboard.host.task;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;

/**
 * What a piece of work is handed by whoever runs it. Long work keeps asking whether it is
 * cancelled, which also shows that its plugin has not hung.
 */
public interface Job {
  /** Runs on the caller's thread, to the end. */
  Job PLAIN = () -> false;

  /** Work that needs a job. */
  interface Work<T> {
    T run(Job job) throws Exception;
  }

  boolean isCancelled();

  /** Throws a CancellationException once the work is no longer wanted. */
  default void check() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }

  /** Reports how much is done. It is cheap enough to call for every item. */
  default void report(long done, long total) {}

  /** Returns how many parts {@link #forEach} runs at once. */
  default int threads() {
    return 1;
  }

  /** Runs independent parts, numbered from 0, and throws what the first to fail has thrown. */
  default void forEach(int parts, IntConsumer part) {
    for (int i = 0; i < parts; i++) {
      part.accept(i);
    }
  }

  /** Returns this job without its other threads. */
  @SuppressWarnings("UnnecessaryMethodReference") // It leaves the overridden methods behind.
  default Job onOneThread() {
    return this::isCancelled;
  }

  /** Returns whether it cuts long searches short, so that work should do without them if it can. */
  default boolean isBrief() {
    return false;
  }

  /** Returns this job, cancelled also once some time has passed. */
  default Job within(Duration time) {
    long giveUpAt = System.nanoTime() + time.toNanos();
    Job whole = this;
    return new Job() {
      @Override
      public boolean isCancelled() {
        return whole.isCancelled() || System.nanoTime() - giveUpAt > 0;
      }

      @Override
      public boolean isBrief() {
        return whole.isBrief();
      }

      @Override
      public int threads() {
        return whole.threads();
      }

      @Override
      public void forEach(int parts, IntConsumer part) {
        whole.forEach(parts, part);
      }
    };
  }
}
