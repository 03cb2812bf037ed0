package org.whyboard.host.computer;

import java.util.concurrent.CancellationException;
import org.whyboard.host.record.MovePaths;
import org.whyboard.host.task.Job;
import org.whyboard.rules.State;

/**
 * One first move and the alpha-beta search below it, in which all foes act together. Branches share
 * nothing while they run, so their results do not depend on how threads are scheduled.
 */
final class Branch {
  static final int UNBOUNDED = Viewpoint.WIN + 1_000_000;

  /** How far past the depth a run of compulsory moves is followed. */
  static final int FOLLOW_UP = 8;

  /** How many moves that earn a choice are followed past the depth. */
  private static final int CHOICES_FOLLOWED = 2;

  final State first;
  final MoveOrder order = new MoveOrder();

  /**
   * The latest search's score, with the bonus for its first move. It is exact only if it is above
   * the floor.
   */
  int score;

  /** The end of the line that the latest search expects. */
  State end;

  int positions;

  /** Whether the latest search stopped any line before the end of the game. */
  boolean guessed;

  private final Viewpoint viewpoint;
  private final int bonus;
  private final Job job;
  private int allowance;
  private boolean followsChoices;

  Branch(State first, Viewpoint viewpoint, int bonus, Job job) {
    this.first = first;
    this.end = first;
    this.viewpoint = viewpoint;
    this.bonus = bonus;
    this.job = job;
  }

  /** Looks so many plies past the first move, for a score above a floor. */
  void search(int depth, int floor, int allowance) {
    this.allowance = allowance;
    positions = 0;
    guessed = false;
    followsChoices = depth > 0 && mayChoose(first);
    score = value(first, depth, floor - bonus, UNBOUNDED) + bonus;
  }

  /** Returns whether the latest search ran out of positions, which makes its score worthless. */
  boolean gaveUp() {
    return positions > allowance;
  }

  /** Spares the many games without choices a look at every move of every leaf. */
  private static boolean mayChoose(State state) {
    return state.referee().board().isPlacing()
        || state.moves().stream().anyMatch(MovePaths::chooses);
  }

  private int value(State state, int depth, int floor, int ceiling) {
    if ((positions++ & 63) == 0 && job.isCancelled()) {
      throw new CancellationException();
    }
    boolean over = state.outcome() != null;
    if (over || (depth <= 0 && (state.compulsion() == null || depth <= -FOLLOW_UP))) {
      guessed |= !over;
      end = state;
      return over || !followsChoices
          ? viewpoint.score(state)
          : settle(state, depth, floor, ceiling);
    }
    boolean ours = viewpoint.isFriend(state.position().toMove());
    int[] ratings = order.rate(state);
    int best = ours ? -UNBOUNDED : UNBOUNDED;
    int bestMove = 0;
    State bestEnd = state;
    for (int tried = 0; tried < ratings.length && floor < ceiling && !gaveUp(); tried++) {
      int move = MoveOrder.takeBest(ratings);
      int value = value(state.play(move), depth - 1, floor, ceiling);
      if (ours ? value > best : value < best) {
        best = value;
        bestMove = move;
        bestEnd = end;
        floor = ours ? Math.max(floor, value) : floor;
        ceiling = ours ? ceiling : Math.min(ceiling, value);
      }
    }
    order.reward(state, bestMove, Math.max(0, depth));
    end = bestEnd;
    return best;
  }

  /** Past the depth, the mover may stand on the estimate or cash in a move that earns a choice. */
  private int settle(State state, int depth, int floor, int ceiling) {
    boolean ours = viewpoint.isFriend(state.position().toMove());
    int best = viewpoint.score(state);
    State bestEnd = state;
    for (int move = 0; depth > -CHOICES_FOLLOWED && move < state.moveCount(); move++) {
      floor = ours ? Math.max(floor, best) : floor;
      ceiling = ours ? ceiling : Math.min(ceiling, best);
      if (floor >= ceiling || gaveUp()) {
        break;
      } else if (MovePaths.chooses(state.move(move))) {
        int value = value(state.play(move), depth - 1, floor, ceiling);
        if (ours ? value > best : value < best) {
          best = value;
          bestEnd = end;
        }
      }
    }
    end = bestEnd;
    return best;
  }
}
