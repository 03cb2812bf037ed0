package org.whyboard.rules;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Collects what {@link Rules#moves} allows and denies. The same pass over the board lists the legal
 * moves and answers "why not?"; a denial costs nothing unless somebody is asking.
 *
 * <p>A denial never makes an allowed move illegal; {@link #forbid} does that. Where several denials
 * fit an attempt, the one furthest along its path is given, then a particular one before {@link
 * #denyOthers}, then the first.
 *
 * <p>A refusal's sentence can use {@code {seat}}, the moving {@code {piece}}, {@code {from}} and
 * {@code {to}} of the hop at fault, and {@code {culprit}}. Each cell also offers {@code
 * {culprit.piece}}, {@code {culprit.owner}} and {@code {culprit.height}} if something stands on it.
 */
public final class Moves {
  private static final Move[] NO_ROUTES = {};
  private static final int[] NO_CODES = {};
  private static final int CELL_BITS = 10;

  /** Stands for the starting cell of a move that places a piece. No board has so many cells. */
  private static final int OFF_BOARD = (1 << CELL_BITS) - 1;

  private final Cell[] cells;
  private final @Nullable Inquiry inquiry;

  /** The allowed moves: two packed cell indexes, or the complement of an index into routes. */
  private int[] codes;

  private int allowed;
  private Move[] routes = NO_ROUTES;
  private int routeCount;
  private Move[] compelled = NO_ROUTES;
  private int compelledCount;
  private @Nullable Reason compulsion;

  Moves(Board board, int capacity, @Nullable Inquiry inquiry) {
    this.cells = board.playable;
    this.codes = capacity == 0 ? NO_CODES : new int[capacity];
    this.inquiry = inquiry;
  }

  /** Allows a move of one hop that captures nothing. */
  public void allow(Cell from, Cell to) {
    add(from.index << CELL_BITS | to.index);
  }

  /** Allows placing a new piece on a cell. The board must be {@link Board#isPlacing}. */
  public void allowPlacing(Cell cell) {
    add(OFF_BOARD << CELL_BITS | cell.index);
  }

  /** Allows any move. */
  public void allow(Move move) {
    add(~routeCount);
    routes = append(routes, routeCount++, move);
  }

  /**
   * Allows a move that the seat may not pass over: only compelled moves are then legal. The others
   * are refused for this reason, with {@code {culprit}} the piece that must move and {@code
   * {other}} its first victim or landing.
   */
  public void compel(Move move, Reason reason) {
    compelled = append(compelled, compelledCount++, move);
    compulsion = reason;
  }

  /** Takes back the moves allowed or compelled so far that a test picks out, as a variant may. */
  public void forbid(Predicate<Move> test, Reason reason) {
    int kept = 0;
    for (int i = 0; i < allowed; i++) {
      if (survives(decode(codes[i]), test, reason)) {
        codes[kept++] = codes[i];
      }
    }
    allowed = kept;
    kept = 0;
    for (int i = 0; i < compelledCount; i++) {
      if (survives(compelled[i], test, reason)) {
        compelled[kept++] = compelled[i];
      }
    }
    compelledCount = kept;
  }

  /**
   * Returns whether somebody is asking why not. While nobody is, a denial that takes time to work
   * out may be skipped. What is allowed must not depend on it.
   */
  public boolean isAsked() {
    return inquiry != null;
  }

  /**
   * Says why no piece may be placed on a cell, the sentence's {@code {cell}}. That it is occupied
   * goes without saying.
   */
  public void denyPlacing(Cell cell, Reason reason, @Nullable Cell culprit) {
    denyEnding(cell.placing, reason, culprit);
  }

  /** Says why the piece on {@code from} may not go to {@code to}. */
  public void deny(Cell from, Cell to, Reason reason, @Nullable Cell culprit) {
    deny(from.standing, to, reason, culprit);
  }

  /** Says why a move that has come so far may not go on to {@code to}, or choose it. */
  public void deny(Move soFar, Cell to, Reason reason, @Nullable Cell culprit) {
    if (inquiry != null) {
      inquiry.deny(soFar, to, reason, culprit);
    }
  }

  /** Says why a move may not go on to any cell past {@code last} in a direction. */
  public void denyBeyond(
      Move soFar, Cell last, Direction direction, Reason reason, @Nullable Cell culprit) {
    if (inquiry != null) {
      inquiry.denyBeyond(soFar, last, direction, reason, culprit);
    }
  }

  /** Says why a move may not go on to any cell that nothing else allows or denies. */
  public void denyOthers(Move soFar, Reason reason) {
    if (inquiry != null) {
      inquiry.denyOthers(soFar, reason);
    }
  }

  /** Says why a move may not end where it has come to. */
  public void denyEnding(Move soFar, Reason reason, @Nullable Cell culprit) {
    if (inquiry != null) {
      inquiry.denyEnding(soFar, reason, culprit);
    }
  }

  int count() {
    return compelledCount > 0 ? compelledCount : allowed;
  }

  Move get(int index) {
    return compelledCount > 0 ? compelled[index] : decode(codes[index]);
  }

  boolean anyPlacing() {
    return any(true);
  }

  boolean anyMoving() {
    return any(false);
  }

  private boolean any(boolean placing) {
    for (int i = 0; i < count(); i++) {
      if (get(i).isPlacing() == placing) {
        return true;
      }
    }
    return false;
  }

  @Nullable Reason compulsion() {
    return compelledCount > 0 ? compulsion : null;
  }

  /** Tells the jumps of one of the compelled moves how far they were forced. */
  void markForced(Move move, List<Step> steps) {
    int hop = 0;
    for (int i = 0; i < steps.size() && hop < move.hops(); i++) {
      Step step = steps.get(i);
      if (step.kind() == Step.Kind.JUMP && hop == 0) {
        steps.set(i, step.forced(compelledCount == 1 ? "only" : "choice"));
      } else if (step.kind() == Step.Kind.JUMP && !isCompelled(move.cells().subList(0, hop + 1))) {
        steps.set(i, step.forced("onward"));
      }
      hop += step.kind() == Step.Kind.JUMP || step.kind() == Step.Kind.MOVE ? 1 : 0;
    }
  }

  private boolean isCompelled(List<Cell> path) {
    return Arrays.stream(compelled, 0, compelledCount).anyMatch(move -> move.follows(path));
  }

  /** The number of moves allowed without compulsion, whether or not they are legal. */
  int allowedCount() {
    return allowed;
  }

  Move allowedMove(int index) {
    return decode(codes[index]);
  }

  private boolean survives(Move move, Predicate<Move> test, Reason reason) {
    boolean forbidden = test.test(move);
    if (forbidden && inquiry != null) {
      inquiry.forbid(move, reason);
    }
    return !forbidden;
  }

  private void add(int code) {
    if (allowed == codes.length) {
      codes = Arrays.copyOf(codes, 2 * allowed + 8);
    }
    codes[allowed++] = code;
  }

  private Move decode(int code) {
    if (code < 0) {
      return routes[~code];
    }
    int from = code >>> CELL_BITS;
    Cell to = cells[code & OFF_BOARD];
    return from == OFF_BOARD ? to.placing : cells[from].standing.then(to);
  }

  private static Move[] append(Move[] moves, int at, Move move) {
    Move[] grown = at == 0 ? new Move[4] : at < moves.length ? moves : Arrays.copyOf(moves, 2 * at);
    grown[at] = move;
    return grown;
  }
}
