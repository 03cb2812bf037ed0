package org.whyboard.rules;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The pieces on a board and in its reserves, and the seat to move. */
public final class Position {
  /** By cell index, with one more that stays empty for the cells not played on. */
  final Pile[] piles;

  /**
   * For each seat, {@link Board#words} words with a bit for each pile that it owns. Any reserves
   * follow, so that other games pay nothing for them.
   */
  final long[] owned;

  /** Of the first 64 cells, those that hold a pile, and those with a special piece on top. */
  final long taken;

  final long special;

  final long pilesKey;

  private final Board board;
  private final Seat toMove;

  Position(
      Board board, Pile[] piles, long[] owned, long taken, long special, long key, Seat toMove) {
    this.board = board;
    this.piles = piles;
    this.owned = owned;
    this.taken = taken;
    this.special = special;
    this.pilesKey = key;
    this.toMove = toMove;
  }

  /** Returns the board with no pieces and the first seat to move. */
  public static Position empty(Board board) {
    Pile[] piles = new Pile[board.playable.length + 1];
    Arrays.fill(piles, Pile.EMPTY);
    int words = board.words + (board.hasReserves() ? 1 : 0);
    long[] owned = new long[words * board.seats().size()];
    return new Position(board, piles, owned, 0, 0, 0, board.seats().get(0));
  }

  /** Returns the board. */
  public Board board() {
    return board;
  }

  /** Returns the seat whose turn it is. */
  public Seat toMove() {
    return toMove;
  }

  /** Returns what stands on a cell: {@link Pile#EMPTY} if nothing. */
  public Pile pile(Cell cell) {
    return piles[cell.index];
  }

  /** Returns whether nothing stands on a cell. */
  public boolean isEmpty(Cell cell) {
    return piles[cell.index].isEmpty();
  }

  /** Returns the cells whose piles a seat owns, in the board's order. */
  public Iterable<Cell> cellsOf(Seat seat) {
    return new OwnedCells(this, seat);
  }

  /**
   * Returns a bit for each pile that has a piece on top, at its cell's {@link Cell#index}, for
   * rules that have to be fast. Cells after the first 64 are left out.
   */
  public long bitsOf(Piece top) {
    return owned[top.seat().index * board.words] & (top.isSpecial() ? special : ~special);
  }

  /** Returns a bit for every pile, as in {@link #bitsOf}. */
  public long bitsOfAll() {
    return taken;
  }

  /** Returns how many piles a seat owns. */
  public int countOf(Seat seat) {
    int count = Long.bitCount(owned[seat.index * board.words]);
    for (int word = 1; word < board.words; word++) {
      count += Long.bitCount(owned[seat.index * board.words + word]);
    }
    return count;
  }

  /**
   * Returns a set-up like this one with another pile on a cell. In a game, only a {@link Turn}
   * changes the position.
   */
  public Position with(Cell cell, Pile pile) {
    Arrangement changed = new Arrangement(this);
    changed.put(cell, pile);
    return changed.position(toMove);
  }

  /** Returns how many of a seat's pieces wait off the board: 0 unless it has reserves. */
  public int reserve(Seat seat) {
    return board.hasReserves() ? (int) owned[board.reserveWord(seat)] : 0;
  }

  /**
   * Returns a set-up like this one with so many of a seat's pieces waiting off the board.
   *
   * @throws IllegalArgumentException if the count is negative, or the board has no reserves
   */
  public Position withReserve(Seat seat, int count) {
    Arrangement changed = new Arrangement(this);
    changed.setReserve(seat, count);
    return changed.position(toMove);
  }

  /** Returns a set-up like this one with another seat to move. */
  public Position withToMove(Seat seat) {
    return seat == toMove
        ? this
        : new Position(board, piles, owned, taken, special, pilesKey, seat);
  }

  /** Returns a 64-bit hash of the pieces and the seat to move, the same in every run. */
  public long key() {
    return Hashes.mix(pilesKey + toMove.key);
  }

  /** Positions are equal if they have the same pieces and seat on the same board object. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position position
        && pilesKey == position.pilesKey
        && toMove == position.toMove
        && Arrays.equals(piles, position.piles)
        && Arrays.equals(owned, position.owned);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(key());
  }

  /** Returns the text form, which {@link Board#position} reads. */
  @Override
  public String toString() {
    return PositionText.write(this);
  }

  private record OwnedCells(Position position, Seat seat) implements Iterable<Cell> {
    @Override
    public Iterator<Cell> iterator() {
      return new BitWalk(position, seat);
    }
  }

  private static final class BitWalk implements Iterator<Cell> {
    private final Position position;
    private final int first;
    private int word;
    private long bits;

    BitWalk(Position position, Seat seat) {
      this.position = position;
      first = seat.index * position.board.words;
      bits = position.owned[first];
    }

    @Override
    public boolean hasNext() {
      while (bits == 0 && word + 1 < position.board.words) {
        bits = position.owned[first + ++word];
      }
      return bits != 0;
    }

    @Override
    public Cell next() {
      if (bits == 0 && !hasNext()) {
        throw new NoSuchElementException();
      }
      int index = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
      return position.board.playable[index];
    }
  }
}
