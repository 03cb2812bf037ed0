package org.whyboard.host.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.whyboard.host.task.Scheduler;
import org.whyboard.rules.Game;

/**
 * Keeps a session's commands in order while the rules answer on another thread, so that three quick
 * key presses go three steps and the owning thread never waits.
 */
final class Errands {
  private final Scheduler scheduler;
  private final Consumer<Throwable> onFailure;
  private final Deque<Runnable> waiting = new ArrayDeque<>();
  private boolean asking;
  private boolean running;
  private int era;

  Errands(Scheduler scheduler, Consumer<Throwable> onFailure) {
    this.scheduler = scheduler;
    this.onFailure = onFailure;
  }

  /** Runs a command once all earlier ones have their answers: at once, if they have. */
  void then(Runnable command) {
    waiting.add(command);
    drain();
  }

  /** Within a command, asks the rules and holds later commands back until they have answered. */
  <T> void ask(Game game, Callable<T> question, Consumer<T> answered) {
    asking = true;
    send(
        game,
        question,
        answered,
        outcome -> {
          asking = false;
          waiting.addFirst(outcome);
          drain();
        });
  }

  /** Asks the rules something that no command waits for. */
  <T> void askAside(Game game, Callable<T> question, Consumer<T> answered) {
    send(game, question, answered, Runnable::run);
  }

  /** Forgets every command and every answer that is still to come. */
  void abandon() {
    era++;
    asking = false;
    waiting.clear();
  }

  boolean isIdle() {
    return !asking && !running && waiting.isEmpty();
  }

  private <T> void send(
      Game game, Callable<T> question, Consumer<T> answered, Consumer<Runnable> deliver) {
    int asked = era;
    Consumer<Runnable> current =
        outcome -> {
          if (asked == era) {
            deliver.accept(outcome);
          }
        };
    scheduler.submit(
        game,
        job -> question.call(),
        answer -> current.accept(() -> answered.accept(answer)),
        failure ->
            current.accept(
                () -> {
                  // Each key press that piled up behind a hang would otherwise hang in its turn.
                  waiting.clear();
                  onFailure.accept(failure);
                }));
  }

  private void drain() {
    if (running) {
      return;
    }
    running = true;
    try {
      while (!asking && !waiting.isEmpty()) {
        waiting.remove().run();
      }
    } finally {
      running = false;
    }
  }
}
