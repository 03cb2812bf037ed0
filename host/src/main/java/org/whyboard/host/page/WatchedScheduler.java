package org.whyboard.host.page;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.Scheduler;
import org.whyboard.rules.Game;

/** Tells the page whenever an answer or a pause has ended, and whether any is still to come. */
final class WatchedScheduler implements Scheduler {
  private final Scheduler scheduler;
  private final Runnable afterEach;
  private final Set<Object> open = new HashSet<>();

  WatchedScheduler(Scheduler scheduler, Runnable afterEach) {
    this.scheduler = scheduler;
    this.afterEach = afterEach;
  }

  boolean isBusy() {
    return !open.isEmpty();
  }

  @Override
  public <T> Runnable submit(
      Game game, Job.Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    Object ticket = new Object();
    return watch(
        ticket,
        scheduler.submit(
            game,
            work,
            answer -> end(ticket, () -> done.accept(answer)),
            failure -> end(ticket, () -> failed.accept(failure))));
  }

  @Override
  public Runnable after(int millis, Runnable action) {
    Object ticket = new Object();
    return watch(ticket, scheduler.after(millis, () -> end(ticket, action)));
  }

  private Runnable watch(Object ticket, Runnable callOff) {
    open.add(ticket);
    return () -> {
      open.remove(ticket);
      callOff.run();
    };
  }

  private void end(Object ticket, Runnable outcome) {
    open.remove(ticket);
    outcome.run();
    afterEach.run();
  }
}
