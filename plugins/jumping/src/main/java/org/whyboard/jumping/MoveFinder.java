package org.whyboard.jumping;

import static org.whyboard.jumping.JumpingRules.DIAGONAL_ONLY;
import static org.whyboard.jumping.JumpingRules.JUMP;
import static org.whyboard.jumping.JumpingRules.KEEP_JUMPING;
import static org.whyboard.jumping.JumpingRules.MUST_JUMP;
import static org.whyboard.jumping.JumpingRules.NOTHING_TO_JUMP;
import static org.whyboard.jumping.JumpingRules.OCCUPIED;
import static org.whyboard.jumping.JumpingRules.PAWN_FORWARD;
import static org.whyboard.jumping.JumpingRules.STEP;

import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Seat;

/** Follows every diagonal from every pile, allowing or denying each hop. */
final class MoveFinder {
  private static final Reason LANDING_OCCUPIED = OCCUPIED.worded("landing");
  private static final Reason NO_STEP_AFTER_JUMP = NOTHING_TO_JUMP.worded("after");
  private static final Reason WRONG_LANDING = KEEP_JUMPING.worded("elsewhere");

  private final JumpingRules rules;

  /** For each seat, the two diagonals that lead forward and then the two that lead back. */
  private final Direction[][] diagonals;

  MoveFinder(JumpingRules rules, Board board) {
    this.rules = rules;
    this.diagonals = new Direction[board.seats().size()][4];
    for (Seat seat : board.seats()) {
      int forward = 0;
      int back = 3;
      for (Direction way : Direction.DIAGONAL) {
        diagonals[seat.index()][way.leads(seat.forward()) ? forward++ : back--] = way;
      }
    }
  }

  void find(Position position, Moves moves) {
    Direction[] ways = diagonals[position.toMove().index()];
    for (Cell from : position.cellsOf(position.toMove())) {
      Piece piece = position.pile(from).top();
      Move start = Move.startingOn(from);
      int open = openDiagonals(start, piece, moves);
      for (int i = 0; i < open; i++) {
        Cell blocker = steps(position, start, piece, ways[i], i < 2 || piece.isSpecial(), moves);
        if (blocker != null) {
          jumps(position, start, piece, ways[i], blocker, moves);
        }
      }
    }
  }

  /** Returns how many of the seat's diagonals the piece may use, and denies everything else. */
  private int openDiagonals(Move soFar, Piece piece, Moves moves) {
    moves.denyOthers(soFar, DIAGONAL_ONLY);
    if (piece.isSpecial() || rules.jumpsBackward()) {
      return 4;
    }
    Direction[] ways = diagonals[piece.seat().index()];
    moves.denyBeyond(soFar, soFar.to(), ways[2], PAWN_FORWARD, null);
    moves.denyBeyond(soFar, soFar.to(), ways[3], PAWN_FORWARD, null);
    return 2;
  }

  /** Allows the steps along a diagonal, and returns the pile within jumping reach if any. */
  private @Nullable Cell steps(
      Position position, Move start, Piece piece, Direction way, boolean mayStep, Moves moves) {
    Cell next = start.to().next(way);
    while (next != null && position.isEmpty(next)) {
      if (mayStep) {
        moves.allow(start.to(), next);
      } else {
        moves.deny(start, next, PAWN_FORWARD, next);
      }
      if (!rules.flies(piece)) {
        denyPastGap(start, next, way, moves);
        return null;
      }
      next = next.next(way);
    }
    return next;
  }

  /** A piece that does not fly gets no further than the empty cell next to it. */
  private static void denyPastGap(Move soFar, Cell gap, Direction way, Moves moves) {
    Cell behind = gap.next(way);
    if (behind != null) {
      moves.deny(soFar, behind, NOTHING_TO_JUMP, gap);
      moves.denyBeyond(soFar, behind, way, soFar.hops() == 0 ? STEP : JUMP, null);
    }
  }

  /** Compels every way to jump the pile on {@code over}, and returns whether there is one. */
  private boolean jumps(
      Position position, Move soFar, Piece piece, Direction way, Cell over, Moves moves) {
    moves.deny(soFar, over, OCCUPIED, over);
    Seat owner = position.pile(over).piece(soFar.capturesOn(over)).seat();
    Reason protection = rules.protection(piece.seat(), owner);
    if (protection != null) {
      moves.denyBeyond(soFar, over, way, protection, over);
      return false;
    }
    Cell first = over.next(way);
    if (first != null && !isClear(position, soFar, first)) {
      moves.denyBeyond(soFar, over, way, LANDING_OCCUPIED, first);
      return false;
    }
    if (first != null) {
      landings(position, soFar, piece, way, over, moves);
    }
    return first != null;
  }

  /** A jump may end only if it can go on from none of the cells on which it could land. */
  private void landings(
      Position position, Move soFar, Piece piece, Direction way, Cell over, Moves moves) {
    Cell onward = null;
    Cell last = over;
    for (Cell cell = over.next(way); cell != null; cell = cell.next(way)) {
      if (!isClear(position, soFar, cell)) {
        moves.denyBeyond(soFar, last, way, LANDING_OCCUPIED, cell);
        break;
      }
      Move landed = soFar.thenCapture(over, cell);
      Cell victim = furtherJumps(position, landed, piece, moves);
      if (victim != null) {
        moves.denyEnding(landed, KEEP_JUMPING, victim);
        onward = victim;
      }
      last = cell;
      if (!rules.flies(piece)) {
        moves.denyBeyond(soFar, cell, way, JUMP, null);
        break;
      }
    }
    Cell cell = over;
    while (cell != last && (cell = cell.next(way)) != null) {
      if (onward == null) {
        moves.compel(soFar.thenCapture(over, cell), MUST_JUMP);
      } else {
        moves.denyEnding(soFar.thenCapture(over, cell), WRONG_LANDING, onward);
      }
    }
  }

  /** Compels every way to jump on after a landing, and returns a pile that can be jumped next. */
  private @Nullable Cell furtherJumps(Position position, Move soFar, Piece jumper, Moves moves) {
    Reason end = rules.endOfMove(jumper, soFar.to());
    if (end != null) {
      moves.denyOthers(soFar, DIAGONAL_ONLY);
      for (Direction way : diagonals[0]) {
        moves.denyBeyond(soFar, soFar.to(), way, end, soFar.to());
      }
      return null;
    }
    Piece piece = rules.isCrowned(jumper, soFar.to()) ? jumper.seat().special() : jumper;
    Direction[] ways = diagonals[piece.seat().index()];
    Cell victim = null;
    int open = openDiagonals(soFar, piece, moves);
    for (int i = 0; i < open; i++) {
      Cell over = nextTarget(position, soFar, piece, ways[i], moves);
      if (over != null && jumps(position, soFar, piece, ways[i], over, moves)) {
        victim = over;
      }
    }
    return victim;
  }

  /** Returns the pile within jumping reach along a diagonal in mid-move, if any. */
  private @Nullable Cell nextTarget(
      Position position, Move soFar, Piece piece, Direction way, Moves moves) {
    Reason repeated = rules.repeatedJump(soFar, way);
    if (repeated != null) {
      moves.denyBeyond(soFar, soFar.to(), way, repeated, soFar.to().next(way));
      return null;
    }
    Cell next = soFar.to().next(way);
    while (next != null && isClear(position, soFar, next)) {
      moves.deny(soFar, next, NO_STEP_AFTER_JUMP, next);
      if (!rules.flies(piece)) {
        denyPastGap(soFar, next, way, moves);
        return null;
      }
      next = next.next(way);
    }
    return next;
  }

  /** Whether a cell is empty once the pile has left its start and taken its prisoners so far. */
  private static boolean isClear(Position position, Move soFar, Cell cell) {
    Pile pile = position.pile(cell);
    return pile.isEmpty() || cell == soFar.from() || pile.height() <= soFar.capturesOn(cell);
  }
}
