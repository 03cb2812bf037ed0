package org.whyboard.rules;

/** A kind of piece: a seat's plain or special one. Each exists once; {@code ==} compares them. */
public final class Piece {
  final long key;
  final Pile alone;

  private final Seat seat;
  private final char letter;
  private final boolean special;

  Piece(Seat seat, char letter, boolean special) {
    this.seat = seat;
    this.letter = letter;
    this.special = special;
    this.key = Hashes.mix(1000L + letter);
    this.alone = new Pile(new Piece[] {this});
  }

  /** Returns the seat whose colour the piece has. */
  public Seat seat() {
    return seat;
  }

  /** Returns whether this is a king, a power chip or the like. */
  public boolean isSpecial() {
    return special;
  }

  /** Returns the seat's initial, in upper case for a special piece. */
  public char letter() {
    return letter;
  }

  @Override
  public String toString() {
    return String.valueOf(letter);
  }
}
