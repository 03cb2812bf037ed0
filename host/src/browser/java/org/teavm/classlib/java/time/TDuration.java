package org.teavm.classlib.java.time;

/** A length of time. TeaVM's own would bring a calendar library and its licence into each page. */
public final class TDuration {
  private final long nanos;

  private TDuration(long nanos) {
    this.nanos = nanos;
  }

  public static TDuration ofSeconds(long seconds) {
    return new TDuration(seconds * 1_000_000_000);
  }

  public long toNanos() {
    return nanos;
  }
}
