package org.whyboard.jumping;

import static org.whyboard.jumping.JumpingRules.DIAGONAL_ONLY;
import static org.whyboard.jumping.JumpingRules.JUMP;
import static org.whyboard.jumping.JumpingRules.JUMPED_ALREADY;
import static org.whyboard.jumping.JumpingRules.MUST_JUMP;
import static org.whyboard.jumping.JumpingRules.NOTHING_TO_JUMP;
import static org.whyboard.jumping.JumpingRules.OCCUPIED;
import static org.whyboard.jumping.JumpingRules.PAWN_FORWARD;
import static org.whyboard.jumping.JumpingRules.STEP;
import static org.whyboard.jumping.JumpingRules.TAKE_MOST;

import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Turn;

/**
 * Follows every diagonal from every pile in one position, allowing or denying each hop. It has no
 * idea of its own of what a jump does: it lets the rules play the jump, and looks at the board.
 */
final class MoveFinder {
  private static final Reason LANDING_OCCUPIED = OCCUPIED.worded("landing");
  private static final Reason STILL_IN_THE_WAY = JUMPED_ALREADY.worded("blocks");
  private static final Reason NO_STEP_AFTER_JUMP = NOTHING_TO_JUMP.worded("after");

  private final JumpingRules rules;
  private final Lookout lookout;
  private final Position before;
  private final Moves moves;

  /** Where a capture could stop, noted only while somebody asks why not. */
  private final @Nullable EarlyStops stops;

  private @Nullable Move bestOfAll;

  MoveFinder(JumpingRules rules, Lookout lookout, Position before, Moves moves) {
    this.rules = rules;
    this.lookout = lookout;
    this.before = before;
    this.moves = moves;
    this.stops = moves.isAsked() ? new EarlyStops() : null;
  }

  void find() {
    if (lookout.works && !moves.isAsked()) {
      lookout.showLeads(before, this);
    } else {
      for (Cell from : before.cellsOf(before.toMove())) {
        for (int i = 0; i < lookout.ways.length; i++) {
          follow(from, i);
        }
      }
    }
    int needed = bestOfAll != null && rules.takesMost() ? bestOfAll.hops() : 0;
    if (needed > 1) {
      moves.forbid(move -> move.isCapture() && move.hops() < needed, TAKE_MOST);
    }
    if (stops != null) {
      stops.deny(moves, needed > 1 ? bestOfAll : null);
    }
  }

  /** Finds the moves that set off along one of the seat's diagonals. */
  void follow(Cell from, int diagonal) {
    Piece piece = before.pile(from).top();
    Move start = Move.startingOn(from);
    if (diagonal >= openDiagonals(start, piece)) {
      return;
    }
    Direction way = lookout.ways[diagonal];
    Cell blocker = steps(start, piece, way, diagonal < 2 || piece.isSpecial());
    if (blocker != null) {
      bestOfAll = better(bestOfAll, jumps(before, start, piece, way, blocker, true));
    }
  }

  /** Returns how many of the seat's diagonals the piece may use, and denies everything else. */
  private int openDiagonals(Move soFar, Piece piece) {
    moves.denyOthers(soFar, DIAGONAL_ONLY);
    if (piece.isSpecial() || rules.jumpsBackward()) {
      return 4;
    }
    moves.denyBeyond(soFar, soFar.to(), lookout.ways[2], PAWN_FORWARD, null);
    moves.denyBeyond(soFar, soFar.to(), lookout.ways[3], PAWN_FORWARD, null);
    return 2;
  }

  /** Allows the steps along a diagonal, and returns the pile within jumping reach if any. */
  private @Nullable Cell steps(Move start, Piece piece, Direction way, boolean mayStep) {
    Cell next = start.to().next(way);
    while (next != null && before.isEmpty(next)) {
      if (mayStep) {
        moves.allow(start.to(), next);
      } else {
        moves.deny(start, next, PAWN_FORWARD, next);
      }
      if (!rules.flies(piece)) {
        denyPastGap(start, next, way);
        return null;
      }
      next = next.next(way);
    }
    return next;
  }

  /** A piece that does not fly gets no further than the empty cell next to it. */
  private void denyPastGap(Move soFar, Cell gap, Direction way) {
    Cell behind = moves.isAsked() ? gap.next(way) : null;
    if (behind != null) {
      moves.deny(soFar, behind, NOTHING_TO_JUMP, gap);
      moves.denyBeyond(soFar, behind, way, soFar.hops() == 0 ? STEP : JUMP, null);
    }
  }

  /**
   * Follows every way to jump the pile on {@code over}, and returns the best if there is one.
   *
   * @param listed false on a route that only spells a listed one differently
   */
  private @Nullable Move jumps(
      Position now, Move soFar, Piece piece, Direction way, Cell over, boolean listed) {
    moves.deny(soFar, over, OCCUPIED, over);
    Reason protection = rules.protection(piece.seat(), now.pile(over).owner());
    if (protection != null) {
      moves.denyBeyond(soFar, over, way, protection, over);
      return null;
    }
    Cell first = over.next(way);
    if (first == null || !now.isEmpty(first)) {
      denyBlocked(soFar, over, way);
      return null;
    }
    return landings(now, soFar, piece, way, over, listed);
  }

  private void denyBlocked(Move soFar, Cell last, Direction way) {
    Cell blocker = moves.isAsked() ? last.next(way) : null;
    if (blocker != null) {
      Reason why = isSpent(soFar, blocker) ? STILL_IN_THE_WAY : LANDING_OCCUPIED;
      moves.denyBeyond(soFar, last, way, why, blocker);
    }
  }

  /** Whether what is on a cell has been jumped already, and is just waiting to be taken off. */
  private boolean isSpent(Move soFar, Cell cell) {
    int jumps = soFar.capturesOn(cell);
    return jumps > 0 && (rules.victimsStay() || jumps >= before.pile(cell).height());
  }

  /** A jump may end only if it can go on from none of the cells on which it could land. */
  private @Nullable Move landings(
      Position now, Move soFar, Piece piece, Direction way, Cell over, boolean listed) {
    Move best = null;
    Cell last = over;
    for (Cell cell = over.next(way); cell != null && now.isEmpty(cell); cell = cell.next(way)) {
      Move landed = soFar.thenCapture(over, cell);
      Move onward = furtherJumps(now, landed, piece, way, last == over, listed);
      if (onward != null && stops != null) {
        stops.goesOn(landed, onward);
      }
      if (!rules.flies(piece)) {
        moves.denyBeyond(soFar, cell, way, JUMP, null);
        return onward == null ? finish(landed, listed) : onward;
      }
      best = better(best, onward);
      last = cell;
    }
    denyBlocked(soFar, last, way);
    Move finished = best;
    for (Cell cell = over; cell != last && (cell = cell.next(way)) != null; ) {
      if (best == null) {
        finished = finish(soFar.thenCapture(over, cell), listed);
      } else if (stops != null) {
        stops.goesOnElsewhere(soFar.thenCapture(over, cell), best);
      }
    }
    return finished;
  }

  private Move finish(Move capture, boolean listed) {
    if (listed) {
      moves.compel(capture, MUST_JUMP);
    }
    if (stops != null) {
      stops.ends(capture);
    }
    return capture;
  }

  /** Follows every way to jump on after a landing, and returns the best if there is one. */
  private @Nullable Move furtherJumps(
      Position beforeJump,
      Move soFar,
      Piece jumper,
      Direction came,
      boolean firstLanding,
      boolean listed) {
    Reason end = rules.endOfMove(jumper, soFar.to());
    if (end != null) {
      moves.denyOthers(soFar, DIAGONAL_ONLY);
      for (Direction way : lookout.ways) {
        moves.denyBeyond(soFar, soFar.to(), way, end, soFar.to());
      }
      return null;
    }
    if (!moves.isAsked() && !lookout.mightGoOn(beforeJump, soFar, jumper, came)) {
      return null;
    }
    Turn turn = Turn.rehearsal(before, beforeJump);
    rules.hop(soFar, soFar.hops(), false, turn);
    Position now = turn.position();
    if (!now.pile(soFar.to()).isOwnedBy(before.toMove())) {
      return null;
    }
    Piece piece = now.pile(soFar.to()).top();
    Move best = null;
    int open = openDiagonals(soFar, piece);
    for (int i = 0; i < open; i++) {
      Direction way = lookout.ways[i];
      // Going straight on is the same move from any landing, and is listed from the first.
      boolean fresh = way != came || firstLanding || !rules.equatesRoutes();
      Cell over = fresh || moves.isAsked() ? nextTarget(now, soFar, piece, way) : null;
      if (over != null) {
        best = better(best, jumps(now, soFar, piece, way, over, listed && fresh));
      }
    }
    return best;
  }

  /** Returns the pile within jumping reach along a diagonal in mid-move, if any. */
  private @Nullable Cell nextTarget(Position now, Move soFar, Piece piece, Direction way) {
    Reason repeated = rules.repeatedJump(soFar, way);
    Cell last = soFar.to();
    Cell next = last.next(way);
    if (repeated != null) {
      moves.denyBeyond(soFar, last, way, repeated, next);
      return null;
    }
    for (; next != null && now.isEmpty(next); next = next.next(way)) {
      moves.deny(soFar, next, NO_STEP_AFTER_JUMP, next);
      if (!rules.flies(piece)) {
        denyPastGap(soFar, next, way);
        return null;
      }
      last = next;
    }
    if (next == null || soFar.capturesOn(next) == 0) {
      return next;
    }
    // The hook looks no further than next door, so it is asked again from there.
    Move nextDoor = last == soFar.to() ? soFar : soFar.then(last);
    repeated = isSpent(soFar, next) ? JUMPED_ALREADY : rules.repeatedJump(nextDoor, way);
    if (repeated != null) {
      moves.denyBeyond(soFar, last, way, repeated, next);
    }
    return repeated == null ? next : null;
  }

  /** Chooses the capture that a refusal is to point at, which has to be a legal one. */
  private @Nullable Move better(@Nullable Move first, @Nullable Move second) {
    if (first == null || second == null) {
      return first == null ? second : first;
    }
    return rules.takesMost() && first.hops() >= second.hops() ? first : second;
  }
}
