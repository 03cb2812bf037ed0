package org.whyboard.host.task;

import org.jspecify.annotations.Nullable;

/** Memory that is set aside, so that work can still be saved after a plugin has filled the heap. */
public final class MemoryReserve {
  private static final int BYTES = 12 << 20;

  private static volatile byte @Nullable [] reserve;
  private static volatile boolean spent;

  private MemoryReserve() {}

  public static void setAside() {
    if (reserve == null) {
      reserve = new byte[BYTES];
    }
  }

  /** Call on an OutOfMemoryError, before making anything. */
  public static void release() {
    spent |= reserve != null;
    reserve = null;
  }

  /**
   * Sets the memory aside again if as much is free besides, and returns whether plugins may run.
   */
  static boolean restore() {
    if (spent) {
      try {
        reserve = new byte[2 * BYTES];
        reserve = null;
        setAside();
        spent = false;
      } catch (OutOfMemoryError stillFull) {
        return false;
      }
    }
    return true;
  }
}
