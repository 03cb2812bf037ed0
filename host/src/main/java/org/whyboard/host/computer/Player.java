package org.whyboard.host.computer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.whyboard.host.task.Job;
import org.whyboard.rules.State;

/** A computer player for any seat of any game. A state and a seed always give the same move. */
public final class Player {
  private static final int DEEPEST = 40;
  private static final int MOST_HASTE = 40;

  /** Below this many positions, waking other threads costs more than it saves. */
  private static final int WORTH_SHARING = 200;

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
    return deepen(state, branches, job);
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

  private ChosenMove deepen(State state, List<Branch> branches, Job job) {
    int budget = branches.size() == 1 ? Math.min(level.positions, 200) : level.positions;
    long spent = searchAll(branches, 0, Integer.MAX_VALUE, job);
    ChosenMove choice = best(state, branches, 1);
    // Each ply costs at least twice the one before, so a search past half the budget is the last.
    while (spent * 2 < budget && choice.depth() < DEEPEST && isOpen(choice, branches)) {
      spent += searchAll(branches, choice.depth(), budget, job);
      if (branches.get(0).gaveUp()) {
        break;
      }
      boolean complete = !branches.removeIf(Branch::gaveUp);
      choice = best(state, branches, choice.depth() + (complete ? 1 : 0));
    }
    return choice;
  }

  private static boolean isOpen(ChosenMove choice, List<Branch> branches) {
    boolean decided = Math.abs(choice.score()) > Viewpoint.DECIDED;
    return !(decided && choice.line().plies() <= choice.depth())
        && branches.stream().anyMatch(branch -> branch.guessed);
  }

  /** Searches the favourite, then asks of all the others at once whether they beat it. */
  private static long searchAll(List<Branch> branches, int depth, int allowance, Job job) {
    Branch favourite = branches.get(0);
    favourite.search(depth, -Branch.UNBOUNDED, allowance);
    if (favourite.gaveUp()) {
      return favourite.positions;
    }
    Job threads = favourite.positions < WORTH_SHARING ? job.onOneThread() : job;
    threads.forEach(
        branches.size() - 1,
        index -> {
          Branch rival = branches.get(index + 1);
          rival.order.learnFrom(favourite.order);
          rival.search(depth, favourite.score, allowance);
        });
    return branches.stream().mapToLong(branch -> branch.positions).sum();
  }

  private static ChosenMove best(State state, List<Branch> branches, int depth) {
    branches.sort(Comparator.comparingInt(branch -> -branch.score));
    Branch best = branches.get(0);
    return new ChosenMove(new Line(state, best.end), best.score, depth);
  }
}
