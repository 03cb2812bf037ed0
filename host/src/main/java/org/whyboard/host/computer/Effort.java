package org.whyboard.host.computer;

/**
 * How many positions an {@link Analysis} may look at. No clock affects what it finds.
 *
 * @param search for choosing a move by estimates, and for proofs that are only a bonus
 * @param proof for each question to the solver
 */
public record Effort(int search, int proof) {
  /** Enough for a first graph of a whole game in a moment. */
  public static final Effort GLANCE = new Effort(250, 1_000);

  /** Enough to explain a move while a game goes on, or for a first verdict. */
  public static final Effort LIGHT = new Effort(3_000, 20_000);

  /** For a question about one position. */
  public static final Effort FULL = new Effort(Level.HARD.positions, 800_000);

  /** Returns the effort for each of many positions, whose proofs get so many positions each. */
  public static Effort withProofsOf(int positions) {
    return new Effort(FULL.search / 2, Math.min(FULL.proof, positions));
  }
}
