package org.whyboard.reversi;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Scores;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Turn;

/** Placing a disc, turning the rows that it closes, and counting at the end. */
public class ReversiRules implements Rules {
  public static final Reason PLACE = Reason.of("place");
  public static final Reason TURN_OVER = Reason.of("turn-over");
  public static final Reason CLOSE_A_ROW = Reason.of("close-a-row");
  public static final Reason MOST_DISCS = Reason.of("most-discs");

  private static final Reason ROW_ENDS_EMPTY = CLOSE_A_ROW.worded("empty");
  private static final Reason ROW_ENDS_AT_EDGE = CLOSE_A_ROW.worded("edge");
  private static final Reason EQUAL_DISCS = MOST_DISCS.worded("equal");

  private final Position start;

  /** Creates the rules for two seats on the board of a start position. */
  public ReversiRules(Position start) {
    this.start = start;
  }

  @Override
  public final Board board() {
    return start.board();
  }

  @Override
  public Position start() {
    return start;
  }

  @Override
  public void moves(Position position, Moves moves) {
    for (Cell cell : board().cells()) {
      if (!position.isEmpty(cell)) {
        continue;
      }
      if (closesARow(position, position.toMove(), cell)) {
        moves.allowPlacing(cell);
      } else if (moves.isAsked()) {
        deny(position, cell, moves);
      }
    }
  }

  private static boolean closesARow(Position position, Seat seat, Cell cell) {
    for (Direction way : Direction.ALL) {
      if (closer(position, seat, cell, way) != null) {
        return true;
      }
    }
    return false;
  }

  /** Returns the seat's own disc that ends a row of the other colour, if there is one. */
  private static @Nullable Cell closer(Position position, Seat seat, Cell cell, Direction way) {
    Cell last = lastOfRow(position, seat, cell, way);
    Cell end = last == cell ? null : last.next(way);
    return end == null || position.isEmpty(end) ? null : end;
  }

  /** Follows the other colour from a cell, and returns that cell if none of it lies that way. */
  private static Cell lastOfRow(Position position, Seat seat, Cell cell, Direction way) {
    Cell last = cell;
    for (Cell next = cell.next(way);
        next != null && position.pile(next).isOwnedBy(seat.next());
        next = next.next(way)) {
      last = next;
    }
    return last;
  }

  private static void deny(Position position, Cell cell, Moves moves) {
    Seat other = position.toMove().next();
    for (Direction way : Direction.ALL) {
      Cell last = lastOfRow(position, position.toMove(), cell, way);
      Cell end = last.next(way);
      if (last != cell) {
        Reason open = end == null ? ROW_ENDS_AT_EDGE : ROW_ENDS_EMPTY;
        moves.denyPlacing(cell, open.with("last", last), end == null ? last : end);
      }
    }
    moves.denyPlacing(cell, CLOSE_A_ROW.with("opponent", other), null);
  }

  @Override
  public void play(Move move, Turn turn) {
    Cell cell = move.to();
    Piece disc = turn.seat().plain();
    turn.place(cell, disc, PLACE);
    for (Direction way : Direction.ALL) {
      Cell closer = closer(turn.before(), turn.seat(), cell, way);
      if (closer != null) {
        Reason closed = TURN_OVER.with("placed", cell).with("closer", closer);
        for (Cell next = cell.next(way); next != null && next != closer; next = next.next(way)) {
          turn.change(next, disc, closed);
        }
      }
    }
  }

  @Override
  public void stuck(Turn turn) {
    Position position = turn.position();
    Seat other = turn.seat().next();
    for (Cell cell : board().cells()) {
      if (position.isEmpty(cell) && closesARow(position, other, cell)) {
        turn.pass(Reason.NO_MOVE);
        return;
      }
    }
    Seat leader = position.countOf(other) > position.countOf(turn.seat()) ? other : turn.seat();
    int most = position.countOf(leader);
    int fewest = position.countOf(leader.next());
    if (most == fewest) {
      turn.draw(EQUAL_DISCS.with("most", most));
    } else {
      turn.win(List.of(leader), MOST_DISCS.with("most", most).with("fewest", fewest));
    }
  }

  @Override
  public void score(Position position, Scores scores) {
    scores.count("discs", position::countOf);
  }
}
