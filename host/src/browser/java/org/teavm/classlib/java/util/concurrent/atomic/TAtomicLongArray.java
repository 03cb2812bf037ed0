package org.teavm.classlib.java.util.concurrent.atomic;

/** A plain array, since a worker has one thread. */
public final class TAtomicLongArray {
  private final long[] values;

  public TAtomicLongArray(int length) {
    values = new long[length];
  }

  public int length() {
    return values.length;
  }

  public long getOpaque(int index) {
    return values[index];
  }

  public void setOpaque(int index, long value) {
    values[index] = value;
  }
}
