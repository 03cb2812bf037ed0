package org.whyboard.host.measure;

import java.time.Duration;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.Threads;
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

  public static Rate measure(State start, int threads, Duration time, Job job) {
    Rate[] rates = new Rate[threads];
    Threads.share(
        threads, threads, seed -> rates[seed] = run(start, new SplittableRandom(seed), time, job));
    return new Rate(
        Stream.of(rates).mapToLong(Rate::playoutsPerSecond).sum(),
        Stream.of(rates).mapToLong(Rate::movesPerSecond).sum());
  }

  private static Rate run(State start, SplittableRandom random, Duration time, Job job) {
    long began = System.nanoTime();
    long playouts = 0;
    long moves = 0;
    long elapsed;
    do {
      moves += play(start, random).ply();
      playouts++;
      job.check();
      elapsed = System.nanoTime() - began;
    } while (elapsed < time.toNanos());
    return new Rate(Math.round(playouts * 1e9 / elapsed), Math.round(moves * 1e9 / elapsed));
  }
}
