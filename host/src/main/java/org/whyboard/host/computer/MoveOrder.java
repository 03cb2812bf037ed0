package org.whyboard.host.computer;

import org.whyboard.host.record.MovePaths;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/** Remembers which moves have settled a question before, so that a search tries them first. */
final class MoveOrder {
  private static final int SLOTS = 1 << 10;
  private static final int MOST_MERIT = 1 << 29;

  private final int[] merit = new int[SLOTS];

  /** By position: one more than the index of its best move. A collision only costs time. */
  private final short[] best = new short[SLOTS];

  /** Returns a rating for each move, for {@link #takeBest}. Moves that earn a choice lead. */
  int[] rate(State state) {
    int[] ratings = new int[state.moveCount()];
    if (ratings.length > 1) {
      for (int i = 0; i < ratings.length; i++) {
        Move move = state.move(i);
        ratings[i] = merit[slot(state, move)] + (MovePaths.chooses(move) ? MOST_MERIT : 0);
      }
      int known = best[slot(state)] - 1;
      if (known >= 0 && known < ratings.length) {
        ratings[known] = Integer.MAX_VALUE;
      }
    }
    return ratings;
  }

  /** Returns the index of the best move not yet taken. */
  static int takeBest(int[] ratings) {
    int top = 0;
    for (int i = 1; i < ratings.length; i++) {
      if (ratings[i] > ratings[top]) {
        top = i;
      }
    }
    ratings[top] = -1;
    return top;
  }

  void reward(State state, int move, int depth) {
    int slot = slot(state, state.move(move));
    merit[slot] = Math.min(MOST_MERIT, merit[slot] + 1 + depth * depth);
    if (depth > 1) {
      best[slot(state)] = (short) (move + 1);
    }
  }

  /** Takes over what another search has learnt about moves, and keeps its own best replies. */
  void learnFrom(MoveOrder other) {
    System.arraycopy(other.merit, 0, merit, 0, SLOTS);
  }

  private static int slot(State state) {
    return (int) state.position().key() & (SLOTS - 1);
  }

  private static int slot(State state, Move move) {
    int mixed = (move.hashCode() * 4 + state.position().toMove().index()) * 0x9E3779B1;
    return (mixed >>> 16) & (SLOTS - 1);
  }
}
