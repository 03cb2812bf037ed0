package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/**
 * An experiment: many games between computer players from one state. Each game follows from the
 * seed and its own number alone.
 *
 * @param players one for each seat, in turn order
 * @param rotate whether every player moves on one seat after each game
 */
public record Match(State start, List<Level> players, int games, long seed, boolean rotate) {
  public static final int MOST_GAMES = 100_000;

  /** The longest line that a record may hold. A game that gets this far counts as a draw. */
  public static final int MOST_PLIES = 10_000;

  /** The cause of such a draw, where the others are rule ids. */
  public static final String UNFINISHED = "unfinished";

  /** The fewest openings that equal players draw from. */
  private static final int OPENINGS = 200;

  /**
   * How one game went.
   *
   * @param number its place in the match, from 1
   * @param cause the id of the rule that ended it, or {@link #UNFINISHED}
   * @param course a hash of all its positions, which games share if they repeat move for move
   */
  public record Result(int number, List<Seat> winners, String cause, int plies, long course) {}

  public Match {
    List<Seat> seats = start.referee().board().seats();
    if (players.size() != seats.size()) {
      throw COMPUTER.error("match.players", seats.size(), players.size());
    }
    if (games < 1 || games > MOST_GAMES) {
      throw COMPUTER.error("match.games", MOST_GAMES);
    }
    players = List.copyOf(players);
  }

  /** Returns the place in {@link #players} of the player who has a seat in a game. */
  int playerAt(Seat seat, int number) {
    return Math.floorMod(seat.index() - (rotate ? number - 1 : 0), players.size());
  }

  boolean hasOneLevel() {
    return players.stream().distinct().count() == 1;
  }

  /**
   * Returns whether each game's first rounds are drawn by lot, as in tournament checkers. Where
   * captures are compulsory, one opening can score pieces above all others, and equal players would
   * play nothing else. Unequal players and a set-up are left alone: a lot would blur the very
   * difference that they are there to show.
   */
  boolean drawsOpenings() {
    return hasOneLevel() && players.get(0) != Level.RANDOM && hasUsualStart();
  }

  boolean hasUsualStart() {
    return start.position().equals(start.referee().start().position());
  }

  /**
   * Plays the games on all the job's threads. Once cancelled, it returns those that were finished.
   *
   * @param finished hears of each game, on any thread
   */
  public Tally run(Consumer<Result> finished, Job job) {
    List<Result> results = Collections.synchronizedList(new ArrayList<>());
    try {
      job.forEach(
          games,
          index -> {
            Result result = result(index + 1, play(index + 1, job));
            results.add(result);
            finished.accept(result);
          });
    } catch (CancellationException stopped) {
      // The games that were finished still say something.
    }
    return new Tally(this, new ArrayList<>(results));
  }

  /** Plays one game and returns its last state, from which all its moves can be read. */
  public State play(int number, Job job) {
    long gameSeed = new SplittableRandom(seed).nextLong() + number;
    State state = start;
    boolean byLot = drawsOpenings();
    double openings = 1;
    for (int ply = 0; state.outcome() == null && ply < MOST_PLIES; ply++) {
      job.check();
      // The lot ends with a whole round, so that it hinders no seat more than another.
      byLot &= openings < OPENINGS || ply % players.size() != 0;
      openings *= byLot ? state.moveCount() : 1;
      Level level = players.get(playerAt(state.position().toMove(), number));
      Player player = byLot ? Player.byLot(level) : new Player(level);
      state = player.choose(state, Alliances.NONE, gameSeed, job.onOneThread()).line().first();
    }
    return state;
  }

  private Result result(int number, State end) {
    Outcome outcome = end.outcome();
    int plies = end.ply() - start.ply();
    long course = 0;
    for (State state : new Line(start, end).states()) {
      course = new SplittableRandom(course + state.position().key()).nextLong();
    }
    return outcome == null
        ? new Result(number, List.of(), UNFINISHED, plies, course)
        : new Result(number, outcome.winners(), outcome.reason().id(), plies, course);
  }
}
