package org.whyboard.browser.patch;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;

/** Makes a seed choose what it chooses on the JVM. TeaVM draws bounded numbers in another way. */
public final class RandomPatches {
  private RandomPatches() {}

  @Replaces(Random.class)
  public static int nextInt(Random random, int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    return Integer.bitCount(bound) == 1
        ? (int) ((Integer.toUnsignedLong(random.nextInt()) * bound) >>> 32)
        : remainder(random::nextInt, bound);
  }

  @Replaces(Collections.class)
  public static void shuffle(List<?> list, Random random) {
    for (int last = list.size() - 1; last > 0; last--) {
      Collections.swap(list, last, nextInt(random, last + 1));
    }
  }

  /** Takes the remainder of 31 bits, and draws again if they fall in the last, incomplete run. */
  public static int remainder(IntSupplier bits, int bound) {
    while (true) {
      int drawn = bits.getAsInt() >>> 1;
      if (drawn - drawn % bound <= Integer.MAX_VALUE - (bound - 1)) {
        return drawn % bound;
      }
    }
  }
}
