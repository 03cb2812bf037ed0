package org.whyboard.jumping;

import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/** Guesses what a seat's piles are worth. */
final class JumpingEstimate {
  private static final int PAWN = 100;
  private static final int KING = 150;

  /** A piece of the owner's right under the top one: the pile survives a jump. */
  private static final int GUARD = 70;

  private static final int PRISONER = 15;

  /** What each square between a king and its nearest target costs the side that is ahead. */
  private static final int CHASE = 4;

  private final Seat[] seats;
  private final int[][] pawnWorth;

  JumpingEstimate(Board board) {
    seats = board.seats().toArray(new Seat[0]);
    pawnWorth = new int[seats.length][board.cells().size()];
    for (Seat seat : seats) {
      for (Cell cell : board.cells()) {
        pawnWorth[seat.index()][cell.index()] = PAWN + placing(board, cell, seat.forward());
      }
    }
  }

  /** A pawn gains as it advances, but on the back row it keeps others from being crowned. */
  private static int placing(Board board, Cell cell, Direction forward) {
    int advance = 0;
    while (board.at(
            cell.file() - (advance + 1) * forward.files(),
            cell.rank() - (advance + 1) * forward.ranks())
        != null) {
      advance++;
    }
    return advance == 0 ? 8 : 2 * advance;
  }

  int of(Position position, Seat seat) {
    int sum = 0;
    for (Cell cell : position.cellsOf(seat)) {
      Pile pile = position.pile(cell);
      sum +=
          pile.top().isSpecial()
              ? KING - chase(position, seat, cell)
              : pawnWorth[seat.index()][cell.index()];
      sum += pile.height() > 1 ? beneath(pile, seat) : 0;
    }
    return sum;
  }

  private static int beneath(Pile pile, Seat seat) {
    int sum = 0;
    boolean guarding = true;
    for (int depth = 1; depth < pile.height(); depth++) {
      Piece piece = pile.piece(depth);
      guarding &= piece.seat() == seat;
      sum += guarding ? GUARD : PRISONER;
    }
    return sum;
  }

  /** Without this, a side that has won on material wanders about until the game is drawn. */
  private int chase(Position position, Seat seat, Cell king) {
    int piles = position.countOf(seat);
    int nearest = Integer.MAX_VALUE;
    for (Seat other : seats) {
      if (position.countOf(other) < piles) {
        for (Cell target : position.cellsOf(other)) {
          nearest = Math.min(nearest, king.distanceTo(target));
        }
      }
    }
    return nearest == Integer.MAX_VALUE ? 0 : CHASE * Math.max(0, nearest - 2);
  }
}
