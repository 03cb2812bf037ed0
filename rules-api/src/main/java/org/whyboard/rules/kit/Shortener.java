package org.whyboard.rules.kit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/** Looks for the shortest game that shows one fault. Its work is counted in moves played. */
final class Shortener {
  private static final int WORK_TO_CUT = 60_000;
  private static final int WORK_TO_SEARCH = 60_000;

  private final State start;
  private final Function<Supplier<State>, @Nullable Fault> faultIn;
  private final int cost;
  private final Random random = new Random(44);
  private int work;

  /**
   * @param faultIn reaches a state, and returns the fault if it shows there or on the way
   * @param cost the work of one call of that
   */
  Shortener(State start, Function<Supplier<State>, @Nullable Fault> faultIn, int cost) {
    this.start = start;
    this.faultIn = faultIn;
    this.cost = cost;
  }

  /** Returns the sighting, if a move shows the fault. */
  @Nullable FaultyGame look(State state, Move move) {
    work += cost;
    Fault fault = faultIn.apply(() -> state.play(move));
    return fault == null ? null : new FaultyGame(fault, state, move);
  }

  /**
   * Cuts runs of moves at random, and keeps each game that still shows the fault. One that is no
   * shorter is kept too, because the next cut may work on it.
   */
  FaultyGame cut(FaultyGame first, BooleanSupplier goOn) {
    FaultyGame best = first;
    work = 0;
    while (best.length() > 1 && work < WORK_TO_CUT && goOn.getAsBoolean()) {
      List<State> plan = best.states();
      int run = 1 + random.nextInt(1 + random.nextInt(plan.size()));
      for (int cuts = 1 + random.nextInt(2); cuts > 0 && !plan.isEmpty(); cuts--) {
        int at = random.nextInt(plan.size());
        plan.subList(at, Math.min(at + run, plan.size())).clear();
      }
      FaultyGame found = follow(plan, requireNonNull(best.last()), best.length());
      best = found == null ? best : found;
    }
    return best;
  }

  /** Plays as close to a plan as the rules allow, until the last move shows the fault. */
  private @Nullable FaultyGame follow(List<State> plan, Move last, int mostPlies) {
    State state = start;
    while (state != null && state.moveCount() > 0 && state.ply() < mostPlies) {
      List<Move> legal = state.moves();
      FaultyGame found = legal.contains(last) ? look(state, last) : null;
      if (found != null) {
        return found;
      }
      state = play(state, takeNext(plan, state, legal));
    }
    return null;
  }

  /** Returns the seat's next planned move, or one that gets to the same cell, or else any. */
  private Move takeNext(List<State> plan, State state, List<Move> legal) {
    for (Iterator<State> rest = plan.iterator(); rest.hasNext(); ) {
      State planned = rest.next();
      if (requireNonNull(planned.previous()).position().toMove() == state.position().toMove()) {
        rest.remove();
        Move move = requireNonNull(planned.lastMove());
        List<Move> alike = legal.stream().filter(other -> other.to() == move.to()).toList();
        if (!alike.isEmpty()) {
          return alike.contains(move) ? move : alike.get(random.nextInt(alike.size()));
        }
      }
    }
    return legal.get(random.nextInt(legal.size()));
  }

  /** Tries shorter games breadth first, so that one that it finds is the shortest there is. */
  FaultyGame search(FaultyGame best, BooleanSupplier goOn) {
    // The queue holds moves yet to be played, because so many states could fill the memory.
    Deque<Supplier<@Nullable State>> queue = new ArrayDeque<>();
    queue.add(() -> start);
    Set<Long> seen = new HashSet<>();
    work = 0;
    while (!queue.isEmpty() && work < WORK_TO_SEARCH && goOn.getAsBoolean()) {
      State state = queue.remove().get();
      if (state != null && state.ply() + 1 >= best.length()) {
        break;
      }
      if (state == null || !seen.add(state.position().key())) {
        continue;
      }
      for (Move move : state.moves()) {
        FaultyGame found = look(state, move);
        if (found != null) {
          return found;
        }
        queue.add(() -> play(state, move));
      }
    }
    return best;
  }

  private @Nullable State play(State state, Move move) {
    work++;
    try {
      return state.play(move);
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
      // This game runs into some other fault first, so it does not show this one.
      return null;
    }
  }
}
