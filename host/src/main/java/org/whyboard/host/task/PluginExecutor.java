package org.whyboard.host.task;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.whyboard.rules.Game;

/**
 * Runs a plugin's code on another thread, and waits for it. The deadline is for silence: work that
 * keeps asking its {@link Job} whether it is cancelled may take as long as it needs.
 *
 * <p>InputException passes through, since it is how rules refuse bad input. Anything else that is
 * thrown, and a missed deadline, becomes a {@link PluginFault}. Interrupting the caller cancels the
 * work and throws CancellationException.
 */
public final class PluginExecutor {
  /** A class loader that can say which plugin its games come from. */
  public interface Named {
    String pluginId();
  }

  /** Far more than any one question to the rules takes, even on an old, busy computer. */
  public static final Duration DEADLINE = Duration.ofSeconds(10);

  /** How often within a deadline the caller looks for a sign of life. */
  private static final int LOOKS = 10;

  private static final List<Consumer<PluginFault>> LISTENERS = new CopyOnWriteArrayList<>();

  private PluginExecutor() {}

  public static <T> T call(Game game, Job.Work<T> work) {
    return call(game, DEADLINE, work);
  }

  public static <T> T call(Game game, Duration deadline, Job.Work<T> work) {
    try {
      return quietly(pluginOf(game), deadline, work);
    } catch (PluginFault fault) {
      for (Consumer<PluginFault> listener : LISTENERS) {
        listener.accept(fault);
      }
      throw fault;
    }
  }

  /** Tells a listener, on any thread, of every fault in a game. Run the result to stop. */
  public static Runnable onFault(Consumer<PluginFault> listener) {
    LISTENERS.add(listener);
    return () -> LISTENERS.remove(listener);
  }

  /** Like {@link #call}, but tells no listener. */
  public static <T> T quietly(String pluginId, Duration deadline, Job.Work<T> work) {
    if (!MemoryReserve.restore()) {
      throw PluginFault.outOfMemory(pluginId);
    }
    Watched<T> job = new Watched<>(work);
    Future<T> answer = Threads.POOL.submit(job);
    try {
      for (int silent = 0; silent < LOOKS; silent = job.wasHeard() ? 0 : silent + 1) {
        if (job.ended.await(deadline.toNanos() / LOOKS, TimeUnit.NANOSECONDS)) {
          return answer.get();
        }
      }
      throw PluginFault.hung(pluginId, deadline);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      throw PluginFault.blame(pluginId, e.getCause() == null ? e : e.getCause());
    } finally {
      job.cancelled = true;
      answer.cancel(true);
    }
  }

  private static String pluginOf(Game game) {
    return game.getClass().getClassLoader() instanceof Named loader
        ? loader.pluginId()
        : game.getClass().getName();
  }

  private static final class Watched<T> implements Job, Callable<T> {
    private final Job.Work<T> work;
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean heard;
    private volatile boolean cancelled;

    Watched(Job.Work<T> work) {
      this.work = work;
    }

    @Override
    public T call() throws Exception {
      try {
        return work.run(this);
      } catch (OutOfMemoryError full) {
        MemoryReserve.release();
        throw full;
      } finally {
        ended.countDown();
      }
    }

    @Override
    public boolean isCancelled() {
      // Writing every time would make the cores of a search fight over this field.
      if (!heard) {
        heard = true;
      }
      return cancelled;
    }

    boolean wasHeard() {
      boolean answer = heard;
      heard = false;
      return answer;
    }

    @Override
    public int threads() {
      return Runtime.getRuntime().availableProcessors();
    }

    @Override
    public void forEach(int parts, IntConsumer part) {
      Threads.share(threads(), parts, part);
    }
  }
}
