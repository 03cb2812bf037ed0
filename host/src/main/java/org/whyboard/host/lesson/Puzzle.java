package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.LESSON;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.whyboard.host.computer.Aim;
import org.whyboard.host.computer.Horizon;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Solver;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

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

  private record Threat(Seat winner, Line line) {}

  private final Goal goal;
  private final Aim aim;
  private final Solver solver;
  private final boolean brief;
  private List<Move> preferred = List.of();
  private boolean trusted;

  /** What the foes can force after each move that has been tried, since it is asked for often. */
  private final Map<Position, Optional<Threat>> threats = new ConcurrentHashMap<>();

  /** Creates a puzzle whose searches throw a CancellationException once the job is cancelled. */
  public Puzzle(Goal goal, Job job) {
    this.goal = goal;
    aim =
        goal.kind() == Goal.Kind.WIN
            ? Aim.win(goal.solver())
            : Aim.state(goal.solver(), this::isMet);
    solver = new Solver(job);
    brief = job.isBrief();
  }

  /** Makes hints and replies keep to an author's line, wherever no other move is better. */
  public Puzzle preferring(List<Move> line) {
    preferred = List.copyOf(line);
    return this;
  }

  /** Takes the preferred line to be a solution, so that nothing along it needs a search. */
  public Puzzle trusting() {
    trusted = true;
    return this;
  }

  public Goal goal() {
    return goal;
  }

  boolean isBrief() {
    return brief;
  }

  private boolean isMet(State state) {
    return goal.isMetBy(state) && threat(state).isEmpty();
  }

  /** Where a win is to be stopped, returns the quickest that a foe can force after the move. */
  private Optional<Threat> threat(State after) {
    if (goal.kind() != Goal.Kind.STOP_WIN || after.outcome() != null || isTrusted(after)) {
      return Optional.empty();
    }
    return threats.computeIfAbsent(after.position(), position -> quickestLoss(after));
  }

  private Optional<Threat> quickestLoss(State after) {
    List<Seat> seats = after.referee().board().seats();
    List<Seat> foes =
        seats.stream().filter(seat -> !after.referee().onSameSide(seat, goal.solver())).toList();
    Horizon rounds = new Horizon(goal.moves() * seats.size() - 1, goal.moves());
    return foes.stream()
        .flatMap(
            foe ->
                solver.shortest(after, Aim.win(foe), rounds).stream()
                    .map(line -> new Threat(foe, line)))
        .min(Comparator.comparingInt(win -> win.line().plies()));
  }

  /** Returns how an attempt stands. It searches only to judge a move that is to stop a win. */
  public Standing standing(State state) {
    return standing(state, isMet(state));
  }

  /** Like {@link #standing}, but never searches, and so takes a win to be stopped. */
  Standing apparentStanding(State state) {
    return standing(state, goal.isMetBy(state));
  }

  private Standing standing(State state, boolean met) {
    if (met) {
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
    int left = goal.isOneMove() ? 1 : goal.moves();
    for (State at = state; at.ply() > goal.start().ply(); ) {
      at = requireNonNull(at.previous());
      left -= at.position().toMove() == goal.solver() ? 1 : 0;
    }
    return left;
  }

  /** A solver who is skipped still has only as many rounds as moves. */
  private int pliesLeft(State state) {
    int plies = goal.isOneMove() ? 1 : goal.moves() * state.referee().board().seats().size();
    return Math.min(Horizon.FURTHEST, plies) - (state.ply() - goal.start().ply());
  }

  /** Returns the quickest solution, if the goal can be forced at all. */
  public Optional<Route> solution() {
    return route(goal.start());
  }

  /** Returns the quickest way on from a state, if the goal can still be forced. */
  public Optional<Route> route(State state) {
    if (goal.isOneMove() && state.ply() == goal.start().ply()) {
      return candidates(state)
          .filter(this::isMet)
          .findFirst()
          .map(after -> new Route(1, new Line(state, after)));
    }
    for (int moves = 0; moves <= movesLeft(state); moves++) {
      Horizon horizon = horizon(state, moves);
      if (solver.forces(state, aim, horizon)) {
        return Optional.of(new Route(moves, solver.shortest(state, aim, horizon).orElseThrow()));
      }
    }
    return Optional.empty();
  }

  /** Returns the state after the best move of whoever is to move, if the goal can be forced. */
  Optional<State> bestStep(State state) {
    int done = state.ply() - goal.start().ply();
    if (done < preferred.size() && isTrusted(state)) {
      return Optional.of(state.play(preferred.get(done)));
    }
    return route(state)
        .map(best -> preferredStep(state, best.moves()).orElseGet(() -> best.line().first()));
  }

  private boolean isTrusted(State state) {
    return trusted && isPreferred(state);
  }

  private boolean isPreferred(State state) {
    List<Move> played = new Line(goal.start(), state).moves();
    return played.size() <= preferred.size() && preferred.subList(0, played.size()).equals(played);
  }

  private Optional<State> preferredStep(State state, int needed) {
    int done = state.ply() - goal.start().ply();
    if (done >= preferred.size() || !isPreferred(state)) {
      return Optional.empty();
    }
    int left = needed - (state.position().toMove() == goal.solver() ? 1 : 0);
    return Optional.of(state.play(preferred.get(done)))
        .filter(
            after ->
                isMet(after)
                    ? left == 0
                    : route(after).filter(rest -> rest.moves() == left).isPresent());
  }

  /** Where several moves are right, a hint should give the one that looks best. */
  private Stream<State> candidates(State start) {
    if (goal.kind() == Goal.Kind.GOOD_MOVE) {
      return goal.good().stream().map(start::play);
    }
    return start.moves().stream()
        .map(start::play)
        .sorted(
            Comparator.comparingInt(
                    (State after) -> start.referee().estimate(after.position(), goal.solver()))
                .reversed());
  }

  /** Returns the moves after which the goal is met or can still be forced. */
  public List<Move> keeping(State state) {
    if (goal.kind() == Goal.Kind.GOOD_MOVE && state.ply() == goal.start().ply()) {
      return goal.good();
    }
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
    Optional<State> forced = bestStep(state);
    if (forced.isPresent()) {
      return forced.get();
    }
    Seat seat = state.position().toMove();
    List<Move> losing = keeping(state);
    return state.moves().stream()
        .filter(move -> !losing.contains(move))
        .map(state::play)
        .max(Comparator.comparingInt(after -> state.referee().estimate(after.position(), seat)))
        .orElseGet(() -> state.play(0));
  }

  /** Says why the one move that a goal asks for is wrong, though the game goes on. */
  public Text objection(State after) {
    Move move = requireNonNull(after.lastMove());
    return threat(after)
        .map(
            win ->
                LESSON.text(
                    "goal.stop-win.missed",
                    move,
                    after.referee().name(win.winner()),
                    LineText.of(win.line())))
        .orElseGet(() -> LESSON.text("goal.good-move.missed", move));
  }

  /** Returns the state after the solver's first move that let the goal slip, if there is one. */
  public Optional<State> slip(State end) {
    for (State after : new Line(goal.start(), end).states()) {
      boolean own = Line.moverOf(after) == goal.solver();
      if (own && !solver.forces(after, aim, horizon(after, movesLeft(after)))) {
        return Optional.of(after);
      }
    }
    return Optional.empty();
  }
}
