package org.whyboard.host.measure;

import org.whyboard.host.task.Job;
import org.whyboard.rules.State;

/** Counts move sequences on one thread. The last move is counted without being played. */
public final class Perft {
  private Perft() {}

  /** Counts from a state on which {@link State#playOn} has lifted the house draws. */
  public static long count(State state, int depth, Job job) {
    if (depth <= 1) {
      return depth == 0 ? 1 : state.moveCount();
    }
    job.check();
    long count = 0;
    for (int i = 0; i < state.moveCount(); i++) {
      count += count(state.play(i), depth - 1, job);
    }
    return count;
  }
}
