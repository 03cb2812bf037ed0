package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.whyboard.host.computer.Aim;
import org.whyboard.host.computer.Horizon;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Solver;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/**
 * Judges play towards a goal, and plays the other seats as well as they can be played. Every state
 * given to it follows from the goal's start. Its searches may take long.
 */
public final class Puzzle {
  /** How an attempt stands. */
  public enum Standing {
    SOLVED,
    FAILED,
    SOLVER_TO_MOVE,
    OTHERS_TO_MOVE
  }

  /** A way to force the goal that takes the fewest of the solver's moves. */
  public record Route(int moves, Line line) {}

  private final Goal goal;
  private final Aim aim;
  private final Solver solver;

  /** Creates a puzzle whose searches throw a CancellationException once the job is cancelled. */
  public Puzzle(Goal goal, Job job) {
    this.goal = goal;
    aim =
        goal.kind() == Goal.Kind.WIN
            ? Aim.win(goal.solver())
            : Aim.state(goal.solver(), goal::isMetBy);
    solver = new Solver(job);
  }

  public Goal goal() {
    return goal;
  }

  public Standing standing(State state) {
    if (goal.isMetBy(state)) {
      return Standing.SOLVED;
    }
    boolean solverToMove = state.position().toMove() == goal.solver();
    if (state.outcome() != null || pliesLeft(state) <= 0) {
      return Standing.FAILED;
    }
    if (!solverToMove) {
      return Standing.OTHERS_TO_MOVE;
    }
    return movesLeft(state) > 0 ? Standing.SOLVER_TO_MOVE : Standing.FAILED;
  }

  public int movesLeft(State state) {
    int left = goal.moves();
    for (State at = state; at.ply() > goal.start().ply(); ) {
      at = requireNonNull(at.previous());
      left -= at.position().toMove() == goal.solver() ? 1 : 0;
    }
    return left;
  }

  /** A solver who is skipped still has only as many rounds as moves. */
  private int pliesLeft(State state) {
    int plies = goal.moves() * state.referee().board().seats().size();
    return Math.min(Horizon.FURTHEST, plies) - (state.ply() - goal.start().ply());
  }

  /** Returns the quickest solution, if the goal can be forced at all. */
  public Optional<Route> solution() {
    return route(goal.start());
  }

  /** Returns the quickest way on from a state, if the goal can still be forced. */
  public Optional<Route> route(State state) {
    for (int moves = 0; moves <= movesLeft(state); moves++) {
      Horizon horizon = horizon(state, moves);
      if (solver.forces(state, aim, horizon)) {
        return Optional.of(new Route(moves, solver.shortest(state, aim, horizon).orElseThrow()));
      }
    }
    return Optional.empty();
  }

  /** Returns the moves after which the goal is met or can still be forced. */
  public List<Move> keeping(State state) {
    return solver.firstMoves(state, aim, horizon(state, movesLeft(state)));
  }

  private Horizon horizon(State state, int moves) {
    int spare = (movesLeft(state) - moves) * state.referee().board().seats().size();
    return new Horizon(Math.max(0, pliesLeft(state) - spare), Math.max(0, moves));
  }

  /**
   * Plays for a seat other than the solver. A defender escapes if it can and else holds out
   * longest; a partner helps.
   */
  public State reply(State state) {
    Optional<Route> forced = route(state);
    if (forced.isPresent()) {
      return forced.get().line().states().get(0);
    }
    Seat seat = state.position().toMove();
    List<Move> losing = keeping(state);
    return state.moves().stream()
        .filter(move -> !losing.contains(move))
        .map(state::play)
        .max(Comparator.comparingInt(after -> state.referee().estimate(after.position(), seat)))
        .orElseGet(() -> state.play(0));
  }

  /** Returns the state after the solver's first move that let the goal slip, if there is one. */
  public Optional<State> slip(State end) {
    for (State after : new Line(goal.start(), end).states()) {
      boolean own = requireNonNull(after.previous()).position().toMove() == goal.solver();
      if (own && !solver.forces(after, aim, horizon(after, movesLeft(after)))) {
        return Optional.of(after);
      }
    }
    return Optional.empty();
  }
}
