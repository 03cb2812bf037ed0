package org.whyboard.rules;

import org.jspecify.annotations.Nullable;

/** What a {@link Step} does to one piece. A depth is the number of pieces above it in its pile. */
public final class Movement {
  private final Piece piece;
  private final @Nullable Cell from;
  private final int fromDepth;
  private final Piece becomes;
  private final @Nullable Cell to;
  private final int toDepth;

  Movement(
      Piece piece,
      @Nullable Cell from,
      int fromDepth,
      Piece becomes,
      @Nullable Cell to,
      int toDepth) {
    this.piece = piece;
    this.from = from;
    this.fromDepth = fromDepth;
    this.becomes = becomes;
    this.to = to;
    this.toDepth = toDepth;
  }

  /** Returns the piece as it was before the step. */
  public Piece piece() {
    return piece;
  }

  /** Returns where it was, or null if it is placed from off the board. */
  public @Nullable Cell from() {
    return from;
  }

  /** Returns how deep it was in its pile. */
  public int fromDepth() {
    return fromDepth;
  }

  /** Returns the piece after the step: the same, unless it is crowned or turned over. */
  public Piece becomes() {
    return becomes;
  }

  /** Returns where it is afterwards, or null if it leaves the board. */
  public @Nullable Cell to() {
    return to;
  }

  /** Returns how deep it is in its pile afterwards. */
  public int toDepth() {
    return toDepth;
  }

  @Override
  public String toString() {
    return (from == null ? "" : from + ":" + piece) + ">" + (to == null ? "" : to + ":" + becomes);
  }
}
