package org.whyboard.host.page;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.Scheduler;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;

/**
 * Runs a page on the caller's thread, with no time passing. A plugin's fault is thrown to the
 * caller, who has the deadline.
 */
public final class InstantScheduler implements Scheduler {
  private final Job job;
  private final Deque<Runnable> works = new ArrayDeque<>();
  private final Deque<Runnable> pauses = new ArrayDeque<>();

  public InstantScheduler(Job job) {
    this.job = job.threads() == 1 ? job : job.onOneThread();
  }

  @Override
  public <T> Runnable submit(
      Game game, Job.Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    return queue(works, () -> run(work, done, failed));
  }

  private <T> void run(Job.Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    job.check();
    T answer;
    try {
      answer = work.run(job);
    } catch (InputException | CancellationException expected) {
      failed.accept(expected);
      return;
    } catch (RuntimeException fault) {
      throw fault;
    } catch (Exception fault) {
      throw new IllegalStateException(fault);
    }
    done.accept(answer);
  }

  @Override
  public Runnable after(int millis, Runnable action) {
    return queue(pauses, () -> action.run());
  }

  private static Runnable queue(Deque<Runnable> queue, Runnable task) {
    queue.add(task);
    return () -> queue.remove(task);
  }

  /** Runs the work that is waiting and all that this starts, and lets no pause end. */
  void runWork() {
    while (!works.isEmpty()) {
      works.remove().run();
    }
  }

  /** Runs all that is waiting and all that this starts: work first, and then each pause in turn. */
  public void runAll() {
    while (!works.isEmpty() || !pauses.isEmpty()) {
      (works.isEmpty() ? pauses : works).remove().run();
    }
  }
}
