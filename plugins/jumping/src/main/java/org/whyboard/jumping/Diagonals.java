package org.whyboard.jumping;

import org.whyboard.rules.Board;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Seat;

/** For each seat, the two diagonals that lead forward and then the two that lead back. */
final class Diagonals {
  private final Direction[][] bySeat;

  Diagonals(Board board) {
    bySeat = new Direction[board.seats().size()][4];
    for (Seat seat : board.seats()) {
      int forward = 0;
      int back = 3;
      for (Direction way : Direction.DIAGONAL) {
        bySeat[seat.index()][way.leads(seat.forward()) ? forward++ : back--] = way;
      }
    }
  }

  Direction[] of(Seat seat) {
    return bySeat[seat.index()];
  }
}
