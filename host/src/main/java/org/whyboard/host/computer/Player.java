package org.whyboard.host.computer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.whyboard.host.task.Job;
import org.whyboard.rules.State;

/** A computer player for any seat of any game. A state and a seed always give the same move. */
public final class Player {
  private static final int MOST_HASTE = 40;

  private final Level level;

  public Player(Level level) {
    this.level = level;
  }

  /**
   * Chooses a move in a game that is not over. One seed can serve for a whole game.
   *
   * @throws java.util.concurrent.CancellationException as soon as the job is cancelled
   */
  public ChosenMove choose(State state, Alliances alliances, long seed, Job job) {
    if (state.outcome() != null) {
      throw new IllegalArgumentException("The game is over");
    }
    long mixed = new SplittableRandom(seed).nextLong() + state.position().key() + state.ply();
    Random random = new Random(new SplittableRandom(mixed).nextLong());
    Viewpoint viewpoint = new Viewpoint(state, alliances);
    List<Integer> moves = loyalMoves(state, viewpoint);
    if (level == Level.RANDOM) {
      return new ChosenMove(
          new Line(state, state.play(moves.get(random.nextInt(moves.size())))), 0, 0);
    }
    List<Branch> branches = new ArrayList<>();
    int now = viewpoint.estimate(state.position());
    for (int move : moves) {
      State next = state.play(move);
      // A gain that can wait scores as well as one made now, so without haste it waits for ever.
      int haste =
          Math.max(
              -MOST_HASTE, Math.min(MOST_HASTE, (viewpoint.estimate(next.position()) - now) / 4));
      branches.add(new Branch(next, viewpoint, haste + random.nextInt(level.whim), job));
    }
    Collections.shuffle(branches, random);
    return Search.deepen(state, branches, level.positions, job);
  }

  /** Leaves out the moves that capture from an ally, unless the rules allow nothing else. */
  private static List<Integer> loyalMoves(State state, Viewpoint viewpoint) {
    List<Integer> loyal = new ArrayList<>(state.moveCount());
    for (int move = 0; move < state.moveCount(); move++) {
      if (!viewpoint.betrays(state.position(), state.move(move))) {
        loyal.add(move);
      }
    }
    return loyal.isEmpty() ? IntStream.range(0, state.moveCount()).boxed().toList() : loyal;
  }
}
