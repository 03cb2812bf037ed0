package org.whyboard.host.testing;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.Scheduler;
import org.whyboard.host.task.Threads;
import org.whyboard.rules.Game;

/** Gives a session the test's own thread, and a clock that moves only when the test says. */
public final class TestScheduler implements Scheduler {
  private final Duration deadline;
  private final BlockingQueue<Runnable> answers = new LinkedBlockingQueue<>();
  private final List<Runnable> timers = new ArrayList<>();
  private int awaited;

  public TestScheduler(Duration deadline) {
    this.deadline = deadline;
  }

  @Override
  public <T> Runnable submit(
      Game game, Job.Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    AtomicBoolean wanted = new AtomicBoolean(true);
    awaited++;
    CompletableFuture.supplyAsync(() -> PluginExecutor.call(game, deadline, work), Threads.POOL)
        .whenComplete(
            (answer, failure) ->
                answers.add(
                    () -> {
                      if (wanted.get() && failure == null) {
                        done.accept(answer);
                      } else if (wanted.get()) {
                        failed.accept(failure.getCause());
                      }
                    }));
    return () -> wanted.set(false);
  }

  @Override
  public Runnable after(int millis, Runnable action) {
    Runnable timer = action::run;
    timers.add(timer);
    return () -> timers.remove(timer);
  }

  /** Waits for all the work that has been started, and delivers its answers. */
  public void deliver() {
    try {
      for (; awaited > 0; awaited--) {
        requireNonNull(answers.poll(2, TimeUnit.MINUTES), "No answer came").run();
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Lets the oldest pause end, and returns whether there was one. */
  public boolean tick() {
    deliver();
    boolean any = !timers.isEmpty();
    if (any) {
      timers.remove(0).run();
      deliver();
    }
    return any;
  }
}
