package org.whyboard.host.computer;

import java.util.Comparator;
import java.util.List;
import org.whyboard.host.task.Job;
import org.whyboard.rules.State;

/** Looks ever deeper along some first moves, until a number of positions is used up. */
final class Search {
  private static final int DEEPEST = 40;

  /** Below this many positions, waking other threads costs more than it saves. */
  private static final int WORTH_SHARING = 200;

  private Search() {}

  /** Returns the best branch's move. It reorders the list, and drops those that gave up. */
  static ChosenMove deepen(State state, List<Branch> branches, int positions, Job job) {
    int budget = branches.size() == 1 ? Math.min(positions, 200) : positions;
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
