package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Proves what a seat can force against every defence. Its partners by the rules help it, and all
 * other seats work together against it. Draws by the house rules count as they would in the game.
 */
public final class Solver {
  /** Shallower searches are over before another thread has woken. */
  private static final int WORTH_SHARING = 4;

  private final Job job;

  /**
   * A seat's forced win. In its line the winner hurries, and the others hold out longest.
   *
   * @param moves the most moves of its own that the winner needs, which is what sentences count
   */
  public record Win(Seat winner, Line line, int moves) {
    /** Returns the sentence that announces it. */
    public Text text() {
      Text name = line.start().referee().name(winner);
      return line.plies() == 0
          ? COMPUTER.text("solver.won", name)
          : COMPUTER.text("solver.win", name, moves);
    }

    List<Move> winnersMoves() {
      return line.states().stream()
          .filter(state -> Line.moverOf(state) == winner)
          .map(Line::moveOf)
          .toList();
    }

    /** Returns the rules' sentence for the end of the line. */
    Text ending() {
      return Objects.requireNonNull(line.end().outcome()).text();
    }
  }

  /** Creates a solver that throws a CancellationException as soon as its job is cancelled. */
  public Solver(Job job) {
    this.job = job;
  }

  /** Returns a depth that takes seconds at most: three rounds and one more move. */
  public static int usualDepth(Referee referee) {
    return Math.min(Horizon.FURTHEST, 3 * referee.board().seats().size() + 1);
  }

  /** Returns the sentence for a search that found no win. */
  public static Text noWin(State state, int plies) {
    Outcome outcome = state.outcome();
    return outcome == null ? COMPUTER.text("solver.none", plies) : outcome.text();
  }

  /**
   * Finds the shortest win that any seat can force within so many plies, and reports each depth
   * within which there proves to be none.
   */
  public Optional<Win> win(State state, int plies, IntConsumer cleared) {
    int furthest = Horizon.plies(plies).plies();
    for (int depth = 0; depth <= furthest; depth++) {
      Optional<Seat> winner = winner(state, depth);
      if (winner.isPresent()) {
        return Optional.of(follow(state, winner.get(), depth));
      }
      cleared.accept(depth);
    }
    return Optional.empty();
  }

  /** Returns a seat that can force a win within so many plies. */
  Optional<Seat> winner(State state, int plies) {
    return oneAimForEachSide(state).stream()
        .filter(aim -> forces(state, aim, Horizon.plies(plies)))
        .map(aim -> aim.seat)
        .findFirst();
  }

  /** Returns whether a rival of a seat can force a win within so many plies. */
  boolean loses(State state, Seat seat, int plies) {
    return !Aim.win(seat).isMet(state)
        && oneAimForEachSide(state).stream()
            .filter(aim -> !state.referee().onSameSide(aim.seat, seat))
            .anyMatch(aim -> forces(state, aim, Horizon.plies(plies)));
  }

  /** Works out a win that takes exactly so many plies to force. */
  Win follow(State state, Seat winner, int plies) {
    Aim aim = Aim.win(winner);
    Line line = line(state, aim, plies, plies);
    int moves = new Win(winner, line, 0).winnersMoves().size();
    // Where seats pass, another defence may be shorter and still cost the winner more moves.
    while (!forces(state, aim, new Horizon(plies, moves))) {
      moves++;
    }
    return new Win(winner, line, moves);
  }

  /** Finds the line with the fewest plies that forces an aim. It is empty if the aim is met now. */
  public Optional<Line> shortest(State state, Aim aim, Horizon horizon) {
    for (int depth = 0; depth <= horizon.pliesFrom(state, aim); depth++) {
      if (forces(state, aim, new Horizon(depth, horizon.ownMoves()))) {
        return Optional.of(line(state, aim, depth, horizon.ownMoves()));
      }
    }
    return Optional.empty();
  }

  /** Returns whether an aim is met now or can be forced. */
  public boolean forces(State state, Aim aim, Horizon horizon) {
    if (aim.isMet(state)) {
      return true;
    }
    int plies = horizon.pliesFrom(state, aim);
    FailureTable failures = new FailureTable();
    if (plies < WORTH_SHARING || state.moveCount() < 2 || job.threads() == 1) {
      return new Proof(aim, failures, job).holds(state, plies, horizon.ownMoves());
    }
    boolean attacking = Proof.attacks(aim, state);
    AtomicBoolean settled = new AtomicBoolean();
    job.forEach(
        state.moveCount(),
        move -> {
          Proof proof = new Proof(aim, failures, job);
          if (!settled.get()
              && proof.holdsAfter(state, move, plies, horizon.ownMoves()) == attacking) {
            settled.set(true);
          }
        });
    return settled.get() == attacking;
  }

  /**
   * Returns every legal move after which the aim is met or can still be forced. The horizon counts
   * that move. On a defender's turn, the moves left out are the ones that save it.
   */
  public List<Move> firstMoves(State state, Aim aim, Horizon horizon) {
    int plies = horizon.pliesFrom(state, aim);
    FailureTable failures = new FailureTable();
    boolean[] works = new boolean[state.moveCount()];
    Job threads = plies < WORTH_SHARING ? job.onOneThread() : job;
    threads.forEach(
        works.length,
        move ->
            works[move] =
                new Proof(aim, failures, job).holdsAfter(state, move, plies, horizon.ownMoves()));
    return IntStream.range(0, works.length).filter(i -> works[i]).mapToObj(state::move).toList();
  }

  /** Follows an aim that takes exactly so many plies to force. */
  private Line line(State start, Aim aim, int plies, int ownMoves) {
    Proof proof = new Proof(aim, new FailureTable(), job);
    State state = start;
    int movesLeft = ownMoves;
    for (int left = plies; left > 0; left--) {
      boolean attacking = Proof.attacks(aim, state);
      int move = 0;
      // The attacker keeps to the count; a defender picks a move that allows nothing quicker.
      while (move < state.moveCount() - 1
          && proof.holdsAfter(state, move, attacking ? left : left - 1, movesLeft) != attacking) {
        move++;
      }
      movesLeft = Proof.movesLeftAfter(aim, state, movesLeft);
      state = state.play(move);
    }
    return new Line(start, state);
  }

  private static List<Aim> oneAimForEachSide(State state) {
    List<Aim> aims = new ArrayList<>();
    Seat seat = state.position().toMove();
    do {
      Seat candidate = seat;
      if (aims.stream().noneMatch(aim -> state.referee().onSameSide(aim.seat, candidate))) {
        aims.add(Aim.win(seat));
      }
      seat = seat.next();
    } while (seat != state.position().toMove());
    return aims;
  }
}
