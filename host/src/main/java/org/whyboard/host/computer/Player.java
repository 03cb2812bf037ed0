package org.whyboard.host.computer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/** A computer player for any seat of any game. A state and a seed always give the same move. */
public final class Player {

  /** A whim that outweighs any lead in pieces, but no win or loss that the search has found. */
  private static final int LOT = 100_000;

  private final Level level;
  private final int whim;

  public Player(Level level) {
    this(level, level.whim);
  }

  private Player(Level level, int whim) {
    this.level = level;
    this.whim = whim;
  }

  /** Returns a player that draws its move by lot, unless it sees the game won or lost by force. */
  static Player byLot(Level level) {
    return new Player(level, LOT);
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
    List<Move> moves = viewpoint.loyal(state.position(), state.moves());
    if (level == Level.RANDOM) {
      return new ChosenMove(
          new Line(state, state.play(moves.get(random.nextInt(moves.size())))), 0, 0);
    }
    List<Branch> branches = new ArrayList<>();
    int now = viewpoint.estimate(state.position());
    for (Move move : moves) {
      State next = state.play(move);
      int haste = viewpoint.haste(now, next);
      branches.add(new Branch(next, viewpoint, haste + random.nextInt(whim), job));
    }
    Collections.shuffle(branches, random);
    return Search.deepen(state, branches, level.positions, job);
  }
}
