package org.whyboard.rules;

/** A player's place at one {@link Board}. Each exists once, so {@code ==} compares them. */
public final class Seat {
  final int index;
  final long key;
  Seat next = this;

  private final String id;
  private final int colour;
  private final Direction forward;
  private final int pieces;
  private final Piece plain;
  private final Piece special;

  Seat(int index, String id, int colour, Direction forward, int pieces) {
    this.index = index;
    this.id = id;
    this.colour = colour;
    this.forward = forward;
    this.pieces = pieces;
    this.key = Hashes.mix(-1L - index);
    this.plain = new Piece(this, id.charAt(0), false);
    this.special = new Piece(this, Character.toUpperCase(id.charAt(0)), true);
  }

  /** Returns the name used in positions and JSON, such as {@code red}. */
  public String id() {
    return id;
  }

  /** Returns the place in turn order, from 0. */
  public int index() {
    return index;
  }

  /** Returns the seat that follows this one in turn order. */
  public Seat next() {
    return next;
  }

  /** Returns the colour of the seat's pieces as {@code 0xRRGGBB}. */
  public int colour() {
    return colour;
  }

  /** Returns the way in which the seat's pieces are heading. */
  public Direction forward() {
    return forward;
  }

  /** Returns how many pieces the seat has in a full set. */
  public int pieces() {
    return pieces;
  }

  /** Returns the seat's ordinary piece, written in lower case. */
  public Piece plain() {
    return plain;
  }

  /** Returns the seat's king or other special piece, written in upper case. */
  public Piece special() {
    return special;
  }

  @Override
  public String toString() {
    return id;
  }
}
