package org.whyboard.jumping;

import java.util.Arrays;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/**
 * Tells the {@link MoveFinder} where one seat has any chance of a move. It allows nothing itself,
 * and only saves time: most diagonals are blocked, and most jumps have nothing to follow them.
 */
final class Lookout {
  private final JumpingRules rules;
  private final Seat seat;
  private final Cell[] cells;
  private final Diagonal[] diagonals;

  /** The two diagonals that lead forward, and then the two that lead back. */
  final Direction[] ways = new Direction[4];

  /** False on a board that is too large for it, where the finder has to look everywhere. */
  final boolean works;

  Lookout(JumpingRules rules, Board board, Seat seat) {
    this.rules = rules;
    this.seat = seat;
    cells = board.cells().toArray(new Cell[0]);
    diagonals = Diagonal.of(board, seat);
    Arrays.setAll(ways, i -> diagonals[i].way);
    works = Arrays.stream(diagonals).allMatch(diagonal -> diagonal.fitsInBits);
  }

  /** Has the finder follow each diagonal that may hold a move, in the order of the cells. */
  void showLeads(Position position, MoveFinder finder) {
    long own = own(position);
    long empty = ~position.bitsOfAll();
    long prey = prey(position);
    long kings = position.bitsOf(seat.special());
    long jumpBack = rules.jumpsBackward() ? own : kings;
    long stepBack = rules.flies(seat.plain()) ? jumpBack : kings;
    long first = leads(diagonals[0], own, own, empty, prey);
    long second = leads(diagonals[1], own, own, empty, prey);
    long third = leads(diagonals[2], stepBack, jumpBack, empty, prey);
    long fourth = leads(diagonals[3], stepBack, jumpBack, empty, prey);
    for (long all = first | second | third | fourth; all != 0; all &= all - 1) {
      int at = Long.numberOfTrailingZeros(all);
      long set = bit(first, at) | bit(second, at) << 1 | bit(third, at) << 2 | bit(fourth, at) << 3;
      for (; set != 0; set &= set - 1) {
        finder.follow(cells[at], Long.numberOfTrailingZeros(set));
      }
    }
  }

  private static long bit(long set, int index) {
    return (set >>> index) & 1;
  }

  /** Returns the pieces that have room to step along a diagonal, or something to jump on it. */
  private static long leads(Diagonal diagonal, long steppers, long jumpers, long empty, long prey) {
    if (jumpers == 0) {
      return 0;
    }
    long open = diagonal.before(empty);
    return (steppers & open) | (jumpers & diagonal.before(prey & open));
  }

  /**
   * Returns false if no jump can follow one that is about to be made, whatever that does to the
   * jumped and the jumping pile.
   */
  boolean mightGoOn(Position beforeJump, Move soFar, Piece jumper, Direction came) {
    Direction back = came.opposite();
    if (!works || (!rules.victimsStay() && rules.repeatedJump(soFar, back) == null)) {
      return true;
    }
    long empty = ~beforeJump.bitsOfAll();
    long prey = prey(beforeJump);
    boolean far = rules.flies(jumper) || rules.flies(seat.special());
    long targets = 0;
    for (Diagonal diagonal : diagonals) {
      long first = diagonal.firstTaken(soFar.to(), far ? empty : 0);
      targets |= diagonal.way == back ? 0 : first & diagonal.before(empty);
    }
    return (targets & prey) != 0;
  }

  private long prey(Position position) {
    long spared = rules.protection(seat, seat) == null ? 0 : own(position);
    return position.bitsOfAll() & ~spared;
  }

  private long own(Position position) {
    return position.bitsOf(seat.plain()) | position.bitsOf(seat.special());
  }
}
