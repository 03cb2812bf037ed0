package org.whyboard.browser.patch;

import org.teavm.jso.JSBody;

/**
 * Works on a long as two ints. TeaVM makes a long a BigInt, which browsers add, multiply and mask
 * quickly but shift and assemble slowly, and the rules keep their boards in longs.
 */
public final class LongPatches {
  /** Goes before the engine: two views of the same eight bytes, the low half first. */
  public static final String VIEWS =
      "const wholeLong = new BigInt64Array(1), longHalves = new Int32Array(wholeLong.buffer);\n";

  private LongPatches() {}

  @Replaces(Long.class)
  public static int bitCount(long value) {
    return Integer.bitCount(low(value)) + Integer.bitCount(high(value));
  }

  @Replaces(Long.class)
  public static int numberOfTrailingZeros(long value) {
    int low = low(value);
    return low != 0 ? trailingZeros(low) : Integer.SIZE + trailingZeros(high(value));
  }

  private static int trailingZeros(int value) {
    return Integer.bitCount(~value & (value - 1));
  }

  public static long shiftLeft(long value, int bits) {
    int low = low(value);
    // An int's shift counts modulo 32, so moving by 32 - bits takes two steps.
    return (bits & Integer.SIZE) != 0
        ? of(0, low << bits)
        : of(low << bits, (high(value) << bits) | (low >>> 1 >>> ~bits));
  }

  public static long shiftRightUnsigned(long value, int bits) {
    int high = high(value);
    return (bits & Integer.SIZE) != 0
        ? of(high >>> bits, 0)
        : of((low(value) >>> bits) | (high << 1 << ~bits), high >>> bits);
  }

  /** TeaVM has already bound the calls of native methods when the calls of this one are made. */
  public static long of(int low, int high) {
    return join(low, high);
  }

  @JSBody(
      params = {"low", "high"},
      script = "longHalves[0] = low; longHalves[1] = high; return wholeLong[0];")
  private static native long join(int low, int high);

  @JSBody(params = "value", script = "wholeLong[0] = value; return longHalves[0];")
  private static native int low(long value);

  @JSBody(params = "value", script = "wholeLong[0] = value; return longHalves[1];")
  private static native int high(long value);
}
