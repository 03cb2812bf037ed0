package org.whyboard.browser;

import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.Scheduler;
import org.whyboard.rules.Game;

/**
 * Runs work as a later task of the worker's one thread, so the screen of the action that asked for
 * it is posted first. Work can be called off only until it starts.
 */
final class TimeoutScheduler implements Scheduler {
  @JSFunctor
  private interface Task extends JSObject {
    void run();
  }

  @Override
  public <T> Runnable submit(
      Game game, Job.Work<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    return after(
        0,
        () -> {
          T answer;
          try {
            answer = CompiledGames.run(game, work);
          } catch (RuntimeException failure) {
            failed.accept(failure);
            return;
          }
          done.accept(answer);
        });
  }

  @Override
  public Runnable after(int millis, Runnable action) {
    int timer = setTimeout(() -> Worker.reportingFailure(action), millis);
    return () -> clearTimeout(timer);
  }

  @JSBody(
      params = {"task", "millis"},
      script = "return setTimeout(task, millis);")
  private static native int setTimeout(Task task, int millis);

  @JSBody(params = "timer", script = "clearTimeout(timer);")
  private static native void clearTimeout(int timer);
}
