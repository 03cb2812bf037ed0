package org.whyboard.host.measure;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.whyboard.rules.State;

/** Plays random games to their end, house draws included, and times them. */
public final class Playouts {
  /** With the house draws switched off, a random game may never end. */
  private static final int LONGEST_GAME = 10_000;

  /** How fast games were played, over all threads. */
  public record Rate(long playoutsPerSecond, long movesPerSecond) {}

  private Playouts() {}

  /** Plays one random game and returns its last state. */
  public static State play(State start, SplittableRandom random) {
    State state = start;
    while (state.moveCount() > 0 && state.ply() < LONGEST_GAME) {
      state = state.play(random.nextInt(state.moveCount()));
    }
    return state;
  }

  public static Rate measure(State start, int threads, Duration time) throws InterruptedException {
    List<Callable<Rate>> tasks = new ArrayList<>();
    for (int thread = 0; thread < threads; thread++) {
      long seed = thread;
      tasks.add(() -> run(start, new SplittableRandom(seed), time));
    }
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      long playouts = 0;
      long moves = 0;
      for (Future<Rate> result : pool.invokeAll(tasks)) {
        playouts += result.get().playoutsPerSecond;
        moves += result.get().movesPerSecond;
      }
      return new Rate(playouts, moves);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
    }
  }

  private static Rate run(State start, SplittableRandom random, Duration time) {
    long began = System.nanoTime();
    long playouts = 0;
    long moves = 0;
    long elapsed;
    do {
      moves += play(start, random).ply();
      playouts++;
      elapsed = System.nanoTime() - began;
    } while (elapsed < time.toNanos());
    return new Rate(Math.round(playouts * 1e9 / elapsed), Math.round(moves * 1e9 / elapsed));
  }
}
