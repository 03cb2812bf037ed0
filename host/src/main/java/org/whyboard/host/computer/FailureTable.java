package org.whyboard.host.computer;

import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Positions from which an aim cannot be forced even with the draws by repetition and lack of
 * progress left out. Those draws depend on the way to a position, but they can only spoil an aim,
 * so such a failure holds however the position is reached. A success does not, and is never stored.
 */
final class FailureTable {
  private static final long LIMITS = 0xFFFF;

  private static final int LARGEST = 1 << 20;

  /** The upper 48 bits of the key, then a byte each for the plies and own moves that fell short. */
  private volatile AtomicLongArray entries = new AtomicLongArray(1 << 8);

  /** Threads may lose each other's counts, which only puts off growing. */
  private int added;

  boolean has(long key, int plies, int ownMoves) {
    AtomicLongArray table = entries;
    long entry = table.getOpaque((int) key & (table.length() - 1));
    return ((entry ^ key) & ~LIMITS) == 0
        && ((entry >> 8) & 0xFF) >= plies
        && (entry & 0xFF) >= ownMoves;
  }

  void add(long key, int plies, int ownMoves) {
    AtomicLongArray table = entries;
    if (table.length() < LARGEST && ++added > table.length()) {
      // Most searches are tiny, so the table starts small and starts afresh when it is outgrown.
      table = new AtomicLongArray(table.length() * 16);
      entries = table;
    }
    long entry = (key & ~LIMITS) | ((long) plies << 8) | ownMoves;
    table.setOpaque((int) key & (table.length() - 1), entry);
  }
}
