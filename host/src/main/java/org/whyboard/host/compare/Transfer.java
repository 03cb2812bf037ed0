package org.whyboard.host.compare;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/** Carries cells and pieces to another referee's board by place and seat, whatever their names. */
public final class Transfer {
  private Transfer() {}

  /**
   * Returns whether two boards have the same playing squares and seats, and both or neither
   * reserves.
   */
  public static boolean fits(Board one, Board other) {
    if (one.cells().size() != other.cells().size()
        || one.hasReserves() != other.hasReserves()
        || !seatIds(one).equals(seatIds(other))) {
      return false;
    }
    for (int i = 0; i < one.cells().size(); i++) {
      Cell mine = one.cells().get(i);
      Cell theirs = other.cells().get(i);
      if (mine.file() != theirs.file() || mine.rank() != theirs.rank()) {
        return false;
      }
    }
    return true;
  }

  private static List<String> seatIds(Board board) {
    return board.seats().stream().map(Seat::id).sorted().toList();
  }

  /** Returns the same playable cells on a board that {@link #fits}. */
  public static List<Cell> cells(List<Cell> cells, Board to) {
    return cells.stream().map(cell -> to.cells().get(cell.index())).toList();
  }

  /** Returns the same position on a board that {@link #fits}. */
  public static Position position(Position position, Board to) {
    Position copy = Position.empty(to).withToMove(to.seat(position.toMove().id()));
    for (Cell cell : position.board().cells()) {
      List<Piece> pieces = new ArrayList<>();
      for (Piece piece : position.pile(cell).pieces()) {
        Seat seat = to.seat(piece.seat().id());
        pieces.add(piece.isSpecial() ? seat.special() : seat.plain());
      }
      copy = pieces.isEmpty() ? copy : copy.with(to.cells().get(cell.index()), Pile.of(pieces));
    }
    for (Seat seat : to.hasReserves() ? position.board().seats() : List.<Seat>of()) {
      copy = copy.withReserve(to.seat(seat.id()), position.reserve(seat));
    }
    return copy;
  }
}
