package org.whyboard.host.computer;

import java.util.concurrent.CancellationException;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.State;

/** One thread's exact search for whether an aim can be forced. It uses no estimates. */
final class Proof {
  static final int POSITIONS_BETWEEN_CHECKS = 64;

  private final Aim aim;
  private final FailureTable failures;
  private final Job job;
  private final MoveOrder order = new MoveOrder();
  private long positions;
  private long houseDraws;

  Proof(Aim aim, FailureTable failures, Job job) {
    this.aim = aim;
    this.failures = failures;
    this.job = job;
  }

  /** Returns whether the aim's seat or a partner of it chooses the next move. */
  static boolean attacks(Aim aim, State state) {
    return state.referee().onSameSide(aim.seat, state.position().toMove());
  }

  static int movesLeftAfter(Aim aim, State state, int ownMoves) {
    return state.position().toMove() == aim.seat ? ownMoves - 1 : ownMoves;
  }

  /** Returns whether a move forces the aim within limits that count the move itself. */
  boolean holdsAfter(State state, int move, int plies, int ownMoves) {
    if (positions++ % POSITIONS_BETWEEN_CHECKS == 0 && job.isCancelled()) {
      throw new CancellationException();
    }
    int movesLeft = movesLeftAfter(aim, state, ownMoves);
    if (movesLeft < 0 || plies == 0) {
      return false;
    }
    State next = state.play(move);
    return aim.isMet(next) || holds(next, plies - 1, movesLeft);
  }

  /** Returns whether the aim, which is not met yet, can be forced. */
  boolean holds(State state, int plies, int ownMoves) {
    Outcome outcome = state.outcome();
    if (outcome != null) {
      houseDraws += outcome.isHouseDraw() ? 1 : 0;
      return false;
    }
    if (plies == 0 || movesLeftAfter(aim, state, ownMoves) < 0) {
      return false;
    }
    long key = key(state, plies);
    int usableMoves = Math.min(plies, ownMoves);
    if (aim.isWin
        && (state.referee().fewestMovesToWin(state.position(), aim.seat) > usableMoves
            || failures.has(key, plies, usableMoves))) {
      return false;
    }
    long drawsBefore = houseDraws;
    boolean holds = tryMoves(state, plies, ownMoves);
    if (!holds && aim.isWin && houseDraws == drawsBefore) {
      failures.add(key, plies, usableMoves);
    }
    return holds;
  }

  /** Within reach of a move limit, a position is another one at every ply. */
  private static long key(State state, int plies) {
    int limit = state.referee().moveLimit();
    boolean inReach = limit > 0 && state.ply() + plies >= limit;
    return state.position().key() + (inReach ? (limit - state.ply()) * 0x9E3779B97F4A7C15L : 0);
  }

  /** The attacker needs one move that works, and a defender one that does not. */
  private boolean tryMoves(State state, int plies, int ownMoves) {
    boolean attacking = attacks(aim, state);
    int[] ratings = order.rate(state);
    for (int tried = 0; tried < ratings.length; tried++) {
      int move = MoveOrder.takeBest(ratings);
      if (holdsAfter(state, move, plies, ownMoves) == attacking) {
        order.reward(state, move, plies);
        return attacking;
      }
    }
    return !attacking;
  }
}
