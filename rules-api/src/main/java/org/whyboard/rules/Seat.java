package org.whyboard.rules;

import org.jspecify.annotations.Nullable;

/** A player's place at one {@link Board}. Each exists once, so {@code ==} compares them. */
public final class Seat {
  /** What is drawn on a seat's pieces, so that they differ in more than colour. */
  public enum Symbol {
    /** One that the host picks by the seat's place in turn order. */
    AUTOMATIC,
    /** Nothing, which suits only black against white. */
    NONE,
    /** A diagonal cross. */
    CROSS,
    /** A ring. */
    RING
  }

  final int index;
  final long key;
  Seat next = this;

  private final String id;
  private final int colour;
  private final @Nullable Direction forward;
  private final Symbol symbol;
  private final int pieces;
  private final Piece plain;
  private final Piece special;

  Seat(int index, String id, int colour, @Nullable Direction forward, Symbol symbol, int pieces) {
    this.index = index;
    this.id = id;
    this.colour = colour;
    this.forward = forward;
    this.symbol = symbol;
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

  /**
   * Returns the way in which the seat's pieces are heading: north, unless it {@link #hasForward}.
   */
  public Direction forward() {
    return forward == null ? Direction.NORTH : forward;
  }

  /** Returns whether the seat's pieces are heading anywhere. */
  public boolean hasForward() {
    return forward != null;
  }

  /** Returns what is drawn on the seat's pieces. */
  public Symbol symbol() {
    return symbol;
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
