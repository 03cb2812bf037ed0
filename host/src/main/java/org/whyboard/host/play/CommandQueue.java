package org.whyboard.host.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.Scheduler;
import org.whyboard.rules.Game;

/**
 * Keeps a session's commands in order while the rules answer on another thread, so that three quick
 * key presses go three steps and the session's own thread never waits.
 */
final class CommandQueue {
  private final Scheduler scheduler;
  private final Consumer<Throwable> onFailure;
  private final Deque<Runnable> waiting = new ArrayDeque<>();

  /** What calls off the question whose answer the commands are waiting for. */
  private @Nullable Runnable asking;

  private boolean running;

  CommandQueue(Scheduler scheduler, Consumer<Throwable> onFailure) {
    this.scheduler = scheduler;
    this.onFailure = onFailure;
  }

  /** Runs a command once all earlier ones have their answers: at once, if they have. */
  void then(Runnable command) {
    add(command);
    drain();
  }

  /** Queues a command without starting on it. */
  void add(Runnable command) {
    waiting.add(command);
  }

  /** Within a command, asks the rules and holds later commands back until they have answered. */
  <T> void await(Game game, Job.Work<T> question, Consumer<T> answered) {
    asking =
        scheduler.submit(
            game,
            question,
            answer -> {
              asking = null;
              waiting.addFirst(() -> answered.accept(answer));
              drain();
            },
            failure -> {
              // Each key press that piled up behind a hang would otherwise hang in its turn.
              abandon();
              then(() -> onFailure.accept(failure));
            });
  }

  /** Forgets every command, and the answer that is still to come. */
  void abandon() {
    if (asking != null) {
      asking.run();
    }
    asking = null;
    waiting.clear();
  }

  boolean isIdle() {
    return asking == null && !running && waiting.isEmpty();
  }

  void drain() {
    if (running) {
      return;
    }
    running = true;
    try {
      while (asking == null && !waiting.isEmpty()) {
        waiting.remove().run();
      }
    } finally {
      running = false;
    }
  }
}
