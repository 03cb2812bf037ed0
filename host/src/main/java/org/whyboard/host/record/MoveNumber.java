package org.whyboard.host.record;

import org.jspecify.annotations.Nullable;

/** The number of a move's round, and whether the move opens it: "3." and not "3...". */
record MoveNumber(int round, boolean opens) {
  private static final int MOST_DIGITS = 6;

  /** Reads the text of a number's token, which may be none. */
  static @Nullable MoveNumber read(String text) {
    int dot = text.indexOf('.');
    return dot < 1 || dot > MOST_DIGITS
        ? null
        : new MoveNumber(Integer.parseInt(text, 0, dot, 10), dot == text.length() - 1);
  }

  @Override
  public String toString() {
    return round + (opens ? "." : "...");
  }
}
