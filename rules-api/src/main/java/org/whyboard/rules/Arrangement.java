package org.whyboard.rules;

/** Pieces being rearranged. It shares a position's arrays until it has to change them. */
final class Arrangement {
  private final Board board;
  private Pile[] piles;
  private long[] owned;
  private long taken;
  private long special;
  private long key;
  private boolean shared = true;

  Arrangement(Position start) {
    board = start.board();
    piles = start.piles;
    owned = start.owned;
    taken = start.taken;
    special = start.special;
    key = start.pilesKey;
  }

  Pile pile(Cell cell) {
    return piles[cell.index];
  }

  Position position(Seat toMove) {
    shared = true;
    return new Position(board, piles, owned, taken, special, key, toMove);
  }

  void move(Cell from, Cell to) {
    Pile moving = occupied(from);
    if (to.isPlayable() && pile(to).isEmpty()) {
      // Nearly every move, so it does without what put needs for covering a pile.
      unshare();
      piles[from.index] = Pile.EMPTY;
      piles[to.index] = moving;
      key += moving.key * (to.key - from.key);
      flip(moving, from.index);
      flip(moving, to.index);
    } else {
      put(from, Pile.EMPTY);
      put(to, moving.onTopOf(pile(to)));
    }
  }

  void tuck(Cell from, Cell under) {
    Piece prisoner = occupied(from).top();
    remove(from);
    put(under, pile(under).onTopOf(prisoner.alone));
  }

  void place(Cell cell, Piece piece) {
    if (!board.isPlacing()) {
      throw new IllegalStateException("To place pieces, a board needs BoardBuilder.placing");
    }
    if (board.hasReserves()) {
      setReserve(piece.seat(), (int) owned[board.reserveWord(piece.seat())] - 1);
    }
    put(cell, piece.alone.onTopOf(pile(cell)));
  }

  void setReserve(Seat seat, int count) {
    if (count < 0 || !board.hasReserves()) {
      throw new IllegalArgumentException(seat + " cannot have " + count + " pieces in reserve");
    }
    unshare();
    int word = board.reserveWord(seat);
    key += (count - owned[word]) * seat.plain().key;
    owned[word] = count;
  }

  void remove(Cell cell) {
    put(cell, occupied(cell).withoutTop());
  }

  void change(Cell cell, Piece piece) {
    put(cell, occupied(cell).withTop(piece));
  }

  void put(Cell cell, Pile pile) {
    if (!cell.isPlayable()) {
      throw new IllegalArgumentException(cell + " is not played on");
    }
    unshare();
    Pile old = piles[cell.index];
    piles[cell.index] = pile;
    key += (pile.key - old.key) * cell.key;
    flip(old, cell.index);
    flip(pile, cell.index);
  }

  private void unshare() {
    if (shared) {
      piles = piles.clone();
      owned = owned.clone();
      shared = false;
    }
  }

  private void flip(Pile pile, int index) {
    Seat owner = pile.ownerOrNull;
    if (owner != null) {
      owned[owner.index * board.words + (index >>> 6)] ^= 1L << index;
      long bit = index < Long.SIZE ? 1L << index : 0;
      taken ^= bit;
      special ^= bit * pile.specialBit;
    }
  }

  private Pile occupied(Cell cell) {
    Pile pile = piles[cell.index];
    if (pile.isEmpty()) {
      throw new IllegalArgumentException("There is no piece on " + cell);
    }
    return pile;
  }
}
