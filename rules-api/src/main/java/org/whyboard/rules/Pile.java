package org.whyboard.rules;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pieces on one cell, top first. The top piece owns the pile. */
public final class Pile {
  /** The most pieces that a pile can hold. */
  public static final int MAX_HEIGHT = 64;

  /** What an empty cell holds. */
  public static final Pile EMPTY = new Pile(new Piece[0]);

  final long key;
  final @Nullable Seat ownerOrNull;

  /** 1 if the top piece is special, else 0. */
  final int specialBit;

  private final Piece[] pieces;
  private final @Nullable Piece top;

  Pile(Piece[] pieces) {
    this(pieces, 0, 0);
  }

  /** Takes over the key of the first pieces, so that a prisoner is quick to add. */
  private Pile(Piece[] pieces, int known, long knownKey) {
    if (pieces.length > MAX_HEIGHT) {
      throw new IllegalArgumentException("A pile holds at most " + MAX_HEIGHT + " pieces");
    }
    long sum = knownKey;
    for (int depth = known; depth < pieces.length; depth++) {
      sum = Hashes.mix(sum + pieces[depth].key);
    }
    this.key = sum;
    this.pieces = pieces;
    this.top = pieces.length == 0 ? null : pieces[0];
    this.ownerOrNull = top == null ? null : top.seat();
    this.specialBit = top != null && top.isSpecial() ? 1 : 0;
  }

  /** Returns the pile of these pieces, top first. */
  public static Pile of(List<Piece> pieces) {
    return of(pieces.toArray(new Piece[0]));
  }

  private static Pile of(Piece[] pieces) {
    return pieces.length == 0 ? EMPTY : pieces.length == 1 ? pieces[0].alone : new Pile(pieces);
  }

  /** Returns whether there is no piece. */
  @SuppressWarnings("ReferenceEquality") // There is only one empty pile.
  public boolean isEmpty() {
    return this == EMPTY;
  }

  /** Returns the number of pieces. */
  public int height() {
    return pieces.length;
  }

  /**
   * Returns the top piece.
   *
   * @throws IllegalStateException if the pile is empty
   */
  public Piece top() {
    if (top == null) {
      throw new IllegalStateException("An empty cell has no top piece");
    }
    return top;
  }

  /**
   * Returns the seat of the top piece.
   *
   * @throws IllegalStateException if the pile is empty
   */
  public Seat owner() {
    return top().seat();
  }

  /** Returns whether the seat's piece is on top. Nobody owns an empty pile. */
  public boolean isOwnedBy(Seat seat) {
    return ownerOrNull == seat;
  }

  /** Returns the piece that has {@code depth} others above it. */
  public Piece piece(int depth) {
    return pieces[depth];
  }

  /** Returns the pieces, top first. */
  public List<Piece> pieces() {
    return List.of(pieces);
  }

  Pile withoutTop() {
    return pieces.length == 1 ? EMPTY : of(Arrays.copyOfRange(pieces, 1, pieces.length));
  }

  Pile withTop(Piece replacement) {
    Piece[] changed = pieces.clone();
    changed[0] = replacement;
    return of(changed);
  }

  Pile onTopOf(Pile lower) {
    if (lower.isEmpty()) {
      return this;
    }
    Piece[] both = new Piece[pieces.length + lower.pieces.length];
    System.arraycopy(pieces, 0, both, 0, pieces.length);
    System.arraycopy(lower.pieces, 0, both, pieces.length, lower.pieces.length);
    return isEmpty() ? lower : new Pile(both, pieces.length, key);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pile pile && key == pile.key && Arrays.equals(pieces, pile.pieces);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(key);
  }

  /** Returns the text form: one letter a piece, top first. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Piece piece : pieces) {
      text.append(piece.letter());
    }
    return text.toString();
  }
}
