package org.whyboard.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A moment in a game: a position, how it came about, and what can happen next. Playing a move gives
 * a new state and leaves this one as it is. A state keeps all earlier ones alive.
 */
public final class State {
  /** How many successive states share a filter in the search for repetitions. */
  private static final int RUN = 10;

  private final @Nullable State previous;
  private final Position position;

  /** Moves since the last progress. */
  private final int quiet;

  /**
   * The ply at which a piece last left the board or a reserve: no earlier position can come back.
   */
  private final int oldest;

  /** Two Bloom filters of this run's positions up to here, and the last state of the run before. */
  private final long runFilter;

  private final long secondFilter;
  private final @Nullable State beforeRun;

  /** Whether repetition and lack of progress end the game. */
  private final boolean houseRules;

  private final Referee referee;
  private final Position origin;
  private final @Nullable Move lastMove;
  private final Moves moves;
  private final @Nullable Outcome outcome;
  private final int ply;

  /** Plays a move, or with none takes up a set-up, and settles who is next. */
  State(
      Referee referee,
      @Nullable State previous,
      Position origin,
      @Nullable Move move,
      boolean houseRules,
      @Nullable List<Step> steps) {
    this.referee = referee;
    this.previous = previous;
    this.origin = origin;
    this.lastMove = move;
    this.houseRules = houseRules;
    ply = previous == null ? 0 : previous.ply + 1;
    Turn turn = referee.play(origin, move, ply, steps);
    Seat next = turn.seat.next;
    Position reached = turn.positionWith(next);
    Moves found = referee.moves(reached, turn.outcome == null);
    for (int passes = 1; turn.outcome == null && found.count() == 0; passes++) {
      next = referee.unstick(turn, next, passes);
      reached = turn.positionWith(next);
      found = referee.moves(reached, turn.outcome == null);
    }
    position = reached;
    moves = found;
    quiet = previous == null || turn.progressed ? 0 : previous.quiet + 1;
    oldest = previous == null || turn.irreversible ? ply : previous.oldest;
    long bits = houseRules ? Hashes.filterBits(reached.key()) : 0;
    long moreBits = houseRules ? Hashes.filterBits(reached.key() >>> 32) : 0;
    State inRun = ply % RUN == 0 ? null : previous;
    runFilter = inRun == null ? bits : bits | inRun.runFilter;
    secondFilter = inRun == null ? moreBits : moreBits | inRun.secondFilter;
    beforeRun = inRun == null ? previous : inRun.beforeRun;
    if (houseRules && turn.outcome == null) {
      referee.applyHouseRules(turn, isThirdTime(bits, moreBits), quiet);
    }
    outcome = turn.outcome;
  }

  /** Looks back for two more of this position, skipping each run whose filter rules it out. */
  private boolean isThirdTime(long bits, long moreBits) {
    int times = 1;
    State earlier = ply - oldest < 4 ? null : previous;
    while (earlier != null && earlier.ply >= oldest) {
      if (((bits & ~earlier.runFilter) | (moreBits & ~earlier.secondFilter)) == 0) {
        times += earlier.position.equals(position) ? 1 : 0;
        earlier = earlier.previous;
      } else {
        earlier = earlier.beforeRun;
      }
    }
    return times >= 3;
  }

  /** Returns the referee of this game. */
  public Referee referee() {
    return referee;
  }

  /** Returns the position. Seats that had to pass have already done so. */
  public Position position() {
    return position;
  }

  /** Returns how the game ended, or null while it goes on. */
  public @Nullable Outcome outcome() {
    return outcome;
  }

  /** Returns the number of moves played. Passes do not count. */
  public int ply() {
    return ply;
  }

  /** Returns the state before the last move, or null at the start. */
  public @Nullable State previous() {
    return previous;
  }

  /** Returns the move that led here, or null at the start. */
  public @Nullable Move lastMove() {
    return lastMove;
  }

  /**
   * Explains how the last move led here, by playing it again with recording on. At the start of a
   * set-up game there are steps only if a seat had to pass or the game was already over.
   */
  public List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    State recorded = new State(referee, previous, origin, lastMove, houseRules, steps);
    if (!recorded.position.equals(position)) {
      throw new IllegalStateException("Playing " + lastMove + " twice gave different positions");
    }
    if (previous != null && lastMove != null && previous.moves.compulsion() != null) {
      previous.moves.markForced(lastMove, steps);
    }
    return List.copyOf(steps);
  }

  /** Returns the number of legal moves: 0 exactly when the game is over. */
  public int moveCount() {
    return outcome == null ? moves.count() : 0;
  }

  /** Returns one of {@link #moves} without listing them all. */
  public Move move(int index) {
    return moves.get(Objects.checkIndex(index, moveCount()));
  }

  /** Returns the legal moves, in the order in which the rules allowed them. */
  public List<Move> moves() {
    Move[] all = new Move[moveCount()];
    for (int i = 0; i < all.length; i++) {
      all[i] = moves.get(i);
    }
    return List.of(all);
  }

  /** Returns the rule that makes the legal moves compulsory, as jumps may be, or null. */
  public @Nullable Reason compulsion() {
    return outcome == null ? moves.compulsion() : null;
  }

  /** Plays the legal move with this index. */
  public State play(int index) {
    return new State(referee, this, position, move(index), houseRules, null);
  }

  /**
   * Plays a legal move. One of {@link #continuations} is played with the stops that it names.
   *
   * @throws IllegalArgumentException if it is not one; {@link #attempt} says why
   */
  public State play(Move move) {
    for (int i = 0; i < moveCount(); i++) {
      if (moves.get(i).equals(move)) {
        return play(i);
      }
    }
    List<Move> respelled = referee.equatesRoutes() ? matching(move.cells()) : List.of();
    if (respelled.size() == 1 && respelled.get(0).hops() == move.hops()) {
      return new State(referee, this, position, move, houseRules, null);
    }
    throw new IllegalArgumentException(move + " is not legal in " + position);
  }

  /**
   * Plays the one legal move that a path can mean, or else says why there is none.
   *
   * @param path one or more cells, as for {@link #matching}
   */
  public MoveAttempt attempt(List<Cell> path) {
    List<Move> fits = matching(path);
    if (fits.size() == 1) {
      return new MoveAttempt(play(fits.get(0)), null);
    }
    Refusal refusal = whyNot(path);
    // A piece that may be picked up has still not moved.
    return refusal == null
        ? attempt(List.of(path.get(0), path.get(0)))
        : new MoveAttempt(this, refusal);
  }

  /**
   * Returns this moment with repetition and lack of progress ignored from here on, for counting
   * moves and for records that play on past such a draw.
   */
  public State playOn() {
    return houseRules ? new State(referee, previous, origin, lastMove, false, null) : this;
  }

  /**
   * Returns the legal moves that a written path can mean: the one with exactly these cells, or else
   * every capture that has these cells once some stops are left out. {@link Rules#equatesRoutes}
   * lets a game accept more.
   */
  public List<Move> matching(List<Cell> path) {
    Spelling spelling = Spelling.of(referee);
    List<Move> shortened = new ArrayList<>(0);
    for (int i = 0; i < moveCount(); i++) {
      Move move = moves.get(i);
      if (move.follows(path)) {
        return List.of(move);
      }
      if (spelling.fits(path, move)) {
        if (path.size() == move.hops() + 1 && spelling == Spelling.ANY_STOP) {
          return List.of(move);
        }
        shortened.add(move);
      }
    }
    boolean alike = spelling == Spelling.ANY_STOP && shortened.size() > 1 && endAlike(shortened);
    return List.copyOf(alike ? shortened.subList(0, 1) : shortened);
  }

  private boolean endAlike(List<Move> routes) {
    return routes.stream().map(route -> play(route).position).distinct().count() == 1;
  }

  /**
   * Explains why a path is not a move here.
   *
   * @param path one or more cells; a single cell that holds a piece to move asks only whether it is
   *     the mover's
   * @return the refusal, or null if exactly one legal move is {@link #matching}, or if the single
   *     cell's piece may be picked up
   */
  public @Nullable Refusal whyNot(List<Cell> path) {
    Inquiry inquiry = inquiry(path);
    Cell from = path.get(0);
    if (outcome != null) {
      return inquiry.refuse(Reason.GAME_OVER, List.of());
    }
    int fits = matching(path).size();
    if (fits > 0) {
      return fits == 1
          ? null
          : inquiry.refuse(Reason.AMBIGUOUS, List.of(path.get(path.size() - 1)));
    }
    if (wouldPlace(path)) {
      return referee.inquire(position, inquiry);
    }
    if (position.isEmpty(from)) {
      return inquiry.refuse(Reason.NO_PIECE, List.of(from));
    }
    if (!position.pile(from).isOwnedBy(position.toMove())) {
      return inquiry.refuse(Reason.NOT_YOUR_PIECE, List.of(from));
    }
    if (path.size() == 1) {
      return null;
    }
    Refusal asWritten = referee.inquire(position, inquiry);
    List<Move> routes = new ArrayList<>(moves());
    routes.addAll(inquiry.unfinished());
    List<Cell> meant = Spelling.spelledOut(path, routes);
    // A flying king's quiet move can end on a cell that one of its captures passes later.
    return meant.equals(path) || asWritten.reason().equals(compulsion())
        ? asWritten
        : referee.inquire(position, inquiry(meant));
  }

  /**
   * Returns the legal moves that begin with a path and go further, to a landing or a choice. Where
   * {@link Rules#equatesRoutes} offers several cells for the next stop, a move is there once with
   * each; {@link #attempt} takes any of them for the move as it is listed.
   */
  public List<Move> continuations(List<Cell> path) {
    Spelling spelling = Spelling.of(referee);
    List<Move> longer = new ArrayList<>();
    for (Move move : moves()) {
      if (move.last() >= path.size()) {
        longer.addAll(spelling.continuing(path, move));
      }
    }
    return List.copyOf(longer);
  }

  /** Returns the words that ask for a choice, if a path can go on only with one, or else null. */
  public @Nullable Text prompt(List<Cell> path) {
    List<Move> longer = continuations(path);
    if (longer.isEmpty() || longer.stream().anyMatch(move -> move.hops() >= path.size())) {
      return null;
    }
    Inquiry inquiry = inquiry(path);
    referee.inquire(position, inquiry);
    return inquiry.prompt();
  }

  private Inquiry inquiry(List<Cell> path) {
    return new Inquiry(position, path, wouldPlace(path), referee.texts());
  }

  /** Whether a path is meant to place a piece on its first cell, and not to move one from there. */
  private boolean wouldPlace(List<Cell> path) {
    Board board = referee.board();
    if (!board.isPlacing() || board.isPlacingOnly()) {
      return board.isPlacing();
    }
    return position.isEmpty(path.get(0))
        ? path.size() == 1 || moves.anyPlacing()
        : path.size() == 1 && !moves.anyMoving();
  }

  @Override
  public String toString() {
    return position.toString();
  }
}
