package org.whyboard.host.computer;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.whyboard.host.task.Job;

/** Runs proofs on one thread, and gives up after the same amount of work on any machine. */
final class Budget {
  private final Job job;
  private int left;

  Budget(int positions, Job job) {
    this.job = job;
    left = positions;
  }

  /** Returns the proof's answer, or nothing once the positions are used up. */
  <T> Optional<T> prove(Function<Solver, T> proof) {
    try {
      return Optional.of(proof.apply(new Solver(this::spend)));
    } catch (CancellationException stopped) {
      job.check();
      return Optional.empty();
    }
  }

  private boolean spend() {
    left -= Proof.POSITIONS_BETWEEN_CHECKS;
    return left < 0 || job.isCancelled();
  }
}
