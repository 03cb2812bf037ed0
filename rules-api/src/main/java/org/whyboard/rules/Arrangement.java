package org.whyboard.rules;

/** Pieces being rearranged. It shares a position's arrays until it has to change them. */
final class Arrangement {
  private final Board board;
  private Pile[] piles;
  private long[] owned;
  private long key;
  private boolean shared = true;

  Arrangement(Position start) {
    board = start.board();
    piles = start.piles;
    owned = start.owned;
    key = start.pilesKey;
  }

  Pile pile(Cell cell) {
    return piles[cell.index];
  }

  Position position(Seat toMove) {
    shared = true;
    return new Position(board, piles, owned, key, toMove);
  }

  void move(Cell from, Cell to) {
    Pile moving = occupied(from);
    put(from, Pile.EMPTY);
    put(to, moving.onTopOf(pile(to)));
  }

  void tuck(Cell from, Cell under) {
    Piece prisoner = occupied(from).top();
    remove(from);
    put(under, pile(under).onTopOf(prisoner.alone));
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
    if (shared) {
      piles = piles.clone();
      owned = owned.clone();
      shared = false;
    }
    Pile old = piles[cell.index];
    piles[cell.index] = pile;
    key += (pile.key - old.key) * cell.key;
    flip(old, cell.index);
    flip(pile, cell.index);
  }

  private void flip(Pile pile, int index) {
    Seat owner = pile.ownerOrNull;
    if (owner != null) {
      owned[owner.index * board.words + (index >>> 6)] ^= 1L << index;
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
