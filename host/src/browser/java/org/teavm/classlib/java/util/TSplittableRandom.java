package org.teavm.classlib.java.util;

import org.whyboard.browser.patch.RandomPatches;

/** SplitMix64, which gives the JDK's numbers for a seed. */
public final class TSplittableRandom {
  private long state;

  public TSplittableRandom(long seed) {
    state = seed;
  }

  public long nextLong() {
    long mixed = advance();
    mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  public int nextInt() {
    long mixed = advance();
    mixed = (mixed ^ (mixed >>> 33)) * 0x62A9D9ED799705F5L;
    return (int) (((mixed ^ (mixed >>> 28)) * 0xCB24D0A5C88C35B3L) >>> 32);
  }

  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    return Integer.bitCount(bound) == 1
        ? nextInt() & (bound - 1)
        : RandomPatches.remainder(this::nextInt, bound);
  }

  public boolean nextBoolean() {
    return nextInt() < 0;
  }

  private long advance() {
    state += 0x9E3779B97F4A7C15L;
    return state;
  }
}
