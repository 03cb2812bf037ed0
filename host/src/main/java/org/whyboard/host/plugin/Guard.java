package org.whyboard.host.plugin;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.plugin.jar.RunningPlugin;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;

/**
 * Runs a plugin's code on another thread, and waits for it no longer than a deadline. The caller
 * blocks, so the event thread must not be the caller.
 *
 * <p>InputException passes through, since it is how rules refuse bad input. Anything else that is
 * thrown, and a missed deadline, becomes a {@link PluginFault}. Interrupting the caller interrupts
 * the work and throws CancellationException.
 */
public final class Guard {
  /** Far more than any one question to the rules takes, even on an old, busy computer. */
  public static final Duration DEADLINE = Duration.ofSeconds(10);

  private static final List<Consumer<PluginFault>> LISTENERS = new CopyOnWriteArrayList<>();
  private static final ExecutorService THREADS = Executors.newCachedThreadPool(new Daemons());

  private Guard() {}

  public static <T> T call(Game game, Callable<T> work) {
    return call(game, DEADLINE, work);
  }

  public static <T> T call(Game game, Duration deadline, Callable<T> work) {
    try {
      return quietly(pluginOf(game), deadline, work);
    } catch (PluginFault fault) {
      throw announce(fault);
    }
  }

  /** Tells a listener, on any thread, of every fault in a game. Run the result to stop. */
  public static Runnable onFault(Consumer<PluginFault> listener) {
    LISTENERS.add(listener);
    return () -> LISTENERS.remove(listener);
  }

  /** Like {@link #call}, but tells no listener. */
  static <T> T quietly(String pluginId, Duration deadline, Callable<T> work) {
    Future<T> answer = THREADS.submit(work);
    try {
      return answer.get(deadline.toNanos(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException e) {
      throw PluginFault.hung(pluginId, deadline);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } catch (ExecutionException e) {
      Throwable thrown = e.getCause() == null ? e : e.getCause();
      if (thrown instanceof InputException
          || thrown instanceof PluginFault
          || thrown instanceof CancellationException) {
        throw (RuntimeException) thrown;
      }
      throw PluginFault.threw(pluginId, thrown);
    } finally {
      // Java cannot kill a thread. One that ignores this runs on, but as a daemon.
      answer.cancel(true);
    }
  }

  private static PluginFault announce(PluginFault fault) {
    for (Consumer<PluginFault> listener : LISTENERS) {
      listener.accept(fault);
    }
    return fault;
  }

  private static String pluginOf(Game game) {
    Descriptor origin = RunningPlugin.originOf(game);
    return origin == null ? game.getClass().getName() : origin.id();
  }

  private static final class Daemons implements ThreadFactory {
    @Override
    public Thread newThread(Runnable work) {
      Thread thread = new Thread(work, "whyboard-plugin");
      thread.setDaemon(true);
      return thread;
    }
  }
}
