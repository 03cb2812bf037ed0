package org.whyboard.rules;

/** Fixed 64-bit hashing, so that a position has the same key in every run. */
final class Hashes {
  private Hashes() {}

  /** Picks up to four of 64 bits for a Bloom filter. A shift uses only its lowest six bits. */
  static long filterBits(long key) {
    return 1L << key | 1L << (key >>> 6) | 1L << (key >>> 12) | 1L << (key >>> 18);
  }

  /** The SplitMix64 finaliser. */
  static long mix(long value) {
    long mixed = value * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }
}
