package org.whyboard.host.computer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/**
 * What the computer finds out about one state, for hints and verdicts alike: proofs first, and
 * estimates where they end. Each answer is worked out once, on whichever thread asks first.
 */
public final class Analysis {
  /** How far past the solver's usual depth a win is looked for, where that comes cheap. */
  private static final int FURTHER_ROUNDS = 2;

  /** A move that scores within this of another, where a piece is about 100, is as good. */
  private static final int AS_GOOD = 35;

  /** A first look takes this fraction of the effort. */
  private static final int FIRST_LOOK = 4;

  /** A search of one move may take this many times the effort before it settles for less. */
  private static final int LEEWAY = 2;

  /** The most that a loss within a round counts on top of the search's score. */
  private static final int MOST_CAUTION = 400;

  /** What it costs to offer a piece that the search expects no foe to take: a real one may. */
  private static final int EXPOSED = 60;

  final State state;
  final Viewpoint viewpoint;
  final Job job;
  private final Alliances alliances;
  private final Effort effort;
  private final boolean crowded;
  private final Map<Move, Analysis> next = new ConcurrentHashMap<>();
  private @Nullable Forecast forecast;
  private @Nullable ChosenMove firstLook;
  private @Nullable ChosenMove best;
  private @Nullable Standing standing;
  private @Nullable Move tempting;

  public Analysis(State state, Alliances alliances, Effort effort, Job job) {
    this.state = state;
    this.alliances = alliances;
    this.effort = effort;
    this.job = job;
    viewpoint = new Viewpoint(state, alliances);
    crowded = Standing.sidesOf(state.referee()).size() > 2;
  }

  Seat seat() {
    return viewpoint.seat();
  }

  int depth() {
    return Solver.usualDepth(state.referee());
  }

  /** Returns the plies in a round. */
  int round() {
    return state.referee().board().seats().size();
  }

  /** Returns whether there are more than two sides, so that the foes need not act together. */
  boolean isCrowded() {
    return crowded;
  }

  Budget budget() {
    return new Budget(effort.proof(), job);
  }

  /** For a proof that is only a bonus. */
  Budget smallBudget() {
    return new Budget(effort.search(), job);
  }

  Analysis after(Move move) {
    return next.computeIfAbsent(move, legal -> of(state.play(legal)));
  }

  /** Starts afresh on the same state. */
  public Analysis with(Effort other) {
    return new Analysis(state, alliances, other, job);
  }

  Analysis of(State other) {
    return new Analysis(other, alliances, effort, job);
  }

  synchronized Forecast forecast() {
    if (forecast == null) {
      Forecast usual = Forecast.of(state, depth(), budget());
      int furthest = depth() + FURTHER_ROUNDS * round();
      forecast = usual.plies() < depth() ? usual : usual.extended(furthest, smallBudget());
    }
    return forecast;
  }

  /** Returns whether every forced win within the solver's usual depth is found or ruled out. */
  public boolean isSettled() {
    return forecast().winner() != null || forecast().plies() >= depth();
  }

  /** Returns the win that a rival could force if the seat to move did nothing. */
  Optional<Forecast> threat() {
    return Pretence.pass(state)
        .map(idle -> Forecast.of(idle, depth(), smallBudget()))
        .filter(then -> then.isLossFor(seat()));
  }

  /** Returns the move that seems best after a short search. */
  synchronized ChosenMove firstLook() {
    if (firstLook == null) {
      firstLook = search(state.moves(), effort.search() / FIRST_LOOK);
    }
    return firstLook;
  }

  /**
   * Returns the quickest forced win, or else the move that seems best among those that allow none.
   * Where every move loses, it holds out longest.
   */
  synchronized ChosenMove best() {
    if (best == null) {
      best = forecast().winner() == null ? safest() : decided(forecast());
    }
    return best;
  }

  /** Returns the move that seemed better than a choice, until it proved to lose. */
  synchronized Optional<Move> passedOverFor(ChosenMove choice) {
    return Optional.ofNullable(choice.equals(best) ? tempting : null);
  }

  private ChosenMove safest() {
    List<Move> open = new ArrayList<>(state.moves());
    ChosenMove choice = search(open, effort.search());
    Forecast longest = after(choice.move()).forecast();
    if (!longest.isLossFor(seat())) {
      return choice;
    }
    tempting = choice.move();
    open.retainAll(Defences.of(state, longest.plies() + 1, budget()).moves());
    open.remove(choice.move());
    while (!open.isEmpty()) {
      choice = search(open, effort.search() / FIRST_LOOK);
      Forecast then = after(choice.move()).forecast();
      if (!then.isLossFor(seat())) {
        return choice;
      }
      longest = then.plies() > longest.plies() ? then : longest;
      open.remove(choice.move());
    }
    return decided(longest);
  }

  private ChosenMove decided(Forecast proof) {
    Line line = new Line(state, proof.win(job).line().end());
    return new ChosenMove(line, viewpoint.score(line.end()), line.plies());
  }

  private ChosenMove search(List<Move> moves, int positions) {
    List<Branch> branches = new ArrayList<>();
    viewpoint
        .loyal(state.position(), moves)
        .forEach(move -> branches.add(branch(state.play(move))));
    return Search.deepen(state, branches, positions, job).shortened();
  }

  private Branch branch(State first) {
    int now = viewpoint.estimate(state.position());
    int bonus = viewpoint.haste(now, first);
    if (isCrowded()) {
      // Against all foes at once every move loses something in the end. So a loss within a round
      // counts again, and one by compulsory moves, which needs no plot at all, a third time.
      for (int depth : List.of(0, round() - 1)) {
        Branch near = new Branch(first, viewpoint, 0, job);
        near.search(depth, -Branch.UNBOUNDED, Integer.MAX_VALUE);
        bonus += Math.max(-MOST_CAUTION, Math.min(0, near.score - now));
      }
      bonus -= Tactics.exposure(first, viewpoint).isPresent() ? EXPOSED : 0;
    }
    return new Branch(first, viewpoint, bonus, job);
  }

  /** Scores the move that led to a state, so many plies deep if the effort allows it. */
  ChosenMove follow(State first, int plies) {
    Branch branch = branch(first);
    ChosenMove found = null;
    for (int depth = 0; depth < Math.max(1, plies); depth++) {
      branch.search(
          depth, -Branch.UNBOUNDED, depth == 0 ? Integer.MAX_VALUE : LEEWAY * effort.search());
      if (branch.gaveUp()) {
        break;
      }
      found = new ChosenMove(new Line(state, branch.end), branch.score, depth + 1);
    }
    return requireNonNull(found).shortened();
  }

  /** Returns the moves that at a first look seem as good as one, and better than another. */
  List<Move> movesLike(State good, State bad) {
    int plies = isCrowded() ? round() : firstLook().depth();
    int floor = Math.max(follow(good, plies).score() - AS_GOOD, follow(bad, plies).score());
    List<Move> alike = new ArrayList<>();
    for (Move move : state.moves()) {
      Branch branch = branch(state.play(move));
      branch.search(plies - 1, floor, effort.search());
      if (!branch.gaveUp() && branch.score > floor) {
        alike.add(move);
      }
    }
    return alike;
  }

  /** Returns who stands better. */
  public synchronized Standing standing() {
    if (standing == null) {
      standing =
          forecast().winner() != null || state.outcome() != null
              ? Standing.decided(state.referee(), forecast()::isWinFor)
              : estimatedStanding();
    }
    return standing;
  }

  private Standing estimatedStanding() {
    ChosenMove look = firstLook();
    if (isCrowded()) {
      // The search has all foes act together, which makes whoever is to move look worst.
      State quiet = state;
      for (State later : look.line().states()) {
        quiet = quiet.compulsion() != null && quiet.ply() + 1 == later.ply() ? later : quiet;
      }
      return Standing.estimated(state.referee(), quiet.position());
    }
    // Whoever moves last in a line looks too good, so a ply less evens that out.
    ChosenMove shorter = follow(look.line().first(), look.depth() - 1);
    double share = (Standing.share(look.score()) + Standing.share(shorter.score())) / 2;
    return Standing.ofTwoSides(state.referee(), seat(), share);
  }
}
