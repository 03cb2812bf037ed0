package org.whyboard.host.testing;

import java.util.function.IntConsumer;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.Threads;

/** Jobs for tests that call a search directly. */
public final class Jobs {
  private Jobs() {}

  public static Job onThreads(int count) {
    return new Job() {
      @Override
      public boolean isCancelled() {
        return false;
      }

      @Override
      public int threads() {
        return count;
      }

      @Override
      public void forEach(int parts, IntConsumer part) {
        Threads.share(count, parts, part);
      }
    };
  }
}
