package org.whyboard.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Step.Action;
import org.whyboard.rules.Step.Kind;

/**
 * The only way to change a game's position. Each operation takes a reason and becomes one {@link
 * Step} of the explanation; when nobody is reading, the same calls run unrecorded.
 *
 * <p>A step's sentence can use {@code {seat}}, the cells under the names of the operation's
 * parameters, and {@code {piece}}, the top piece on the first of them. Each cell also offers {@code
 * {cell.piece}}, {@code {cell.owner}} and {@code {cell.height}}, as things stood before the step.
 */
public final class Turn {
  private final Position before;
  private final Arrangement pieces;
  private final Texts texts;
  private final @Nullable List<Step> steps;

  /** The board after the last recorded step. */
  private Position recorded;

  Seat seat;
  @Nullable Outcome outcome;
  boolean passed;
  boolean progressed;
  boolean irreversible;

  Turn(Position before, Position now, Seat seat, Texts texts, @Nullable List<Step> steps) {
    this.before = before;
    this.pieces = new Arrangement(now);
    this.recorded = now;
    this.seat = seat;
    this.texts = texts;
    this.steps = steps;
  }

  /**
   * Returns a turn that belongs to no game. On it, {@link Rules#moves} can try part of a move with
   * the code that plays it, and see what may follow.
   *
   * @param before the position before the move
   * @param soFar the pieces as the earlier parts of the move have left them
   */
  public static Turn rehearsal(Position before, Position soFar) {
    return new Turn(before, soFar, before.toMove(), Texts.COMMON, null);
  }

  /** Returns the seat that is moving or, in {@link Rules#stuck}, the one that cannot. */
  public Seat seat() {
    return seat;
  }

  /** Returns the position before the move. */
  public Position before() {
    return before;
  }

  /** Returns the pieces as they stand now, with {@link #seat} to move. */
  public Position position() {
    return pieces.position(seat);
  }

  /** Returns what stands on a cell now. */
  public Pile pile(Cell cell) {
    return pieces.pile(cell);
  }

  /**
   * Puts a new piece, the sentence's {@code {piece}}, on a cell or on top of its pile. On a board
   * with reserves it comes out of its seat's. Placing counts as {@link #progress}.
   */
  public void place(Cell cell, Piece piece, Reason reason) {
    pieces.place(cell, piece);
    progressed = true;
    irreversible |= before.board().hasReserves();
    if (steps != null) {
      Map<String, Object> extras = Map.of("piece", piece, "into", piece);
      record(new Action(Kind.CHANGE, reason, seat, List.of(cell), null, extras));
    }
  }

  /** Moves a whole pile. If {@code to} is occupied, it lands on top. */
  public void move(Cell from, Cell to, Reason reason) {
    pieces.move(from, to);
    if (steps != null) {
      record(Kind.MOVE, reason, from, to);
    }
  }

  /**
   * Moves a whole pile over another cell, which it leaves as it is. The sentence can choose by
   * {@code {forced}}, which follows from {@link Moves#compel}: {@code only} for the one legal move,
   * {@code choice} for one of several compulsory moves, {@code onward} for a later jump that such a
   * move could not do without, and otherwise {@code no}.
   */
  public void jump(Cell from, Cell over, Cell to, Reason reason) {
    pieces.move(from, to);
    if (steps != null) {
      List<Cell> cells = List.of(from, over, to);
      record(new Action(Kind.JUMP, reason, seat, cells, null, Map.of("forced", "no")));
    }
  }

  /**
   * Points out that the pile on a cell can go no further in a direction. The next cell that way, if
   * there is one, is the sentence's {@code {blocker}}.
   */
  public void stop(Cell cell, Direction direction, Reason reason) {
    if (steps != null) {
      Cell blocker = cell.next(direction);
      List<Cell> cells = blocker == null ? List.of(cell) : List.of(cell, blocker);
      record(new Action(Kind.STOP, reason, seat, cells, direction, Map.of()));
    }
  }

  /** Takes the top piece of one cell and puts it at the bottom of the pile on another. */
  public void tuck(Cell from, Cell to, Reason reason) {
    pieces.tuck(from, to);
    if (steps != null) {
      record(Kind.TUCK, reason, from, to);
    }
  }

  /** Takes the top piece of a cell off the board. */
  public void remove(Cell cell, Reason reason) {
    pieces.remove(cell);
    irreversible |= !before.board().isPlacing() || before.board().hasReserves();
    if (steps != null) {
      record(Kind.REMOVE, reason, cell);
    }
  }

  /** Turns the top piece of a cell into another, the sentence's {@code {into}}. */
  public void change(Cell cell, Piece into, Reason reason) {
    pieces.change(cell, into);
    if (steps != null) {
      record(new Action(Kind.CHANGE, reason, seat, List.of(cell), null, Map.of("into", into)));
    }
  }

  /** Points out something on a cell. */
  public void note(Cell cell, Reason reason) {
    if (steps != null) {
      record(Kind.NOTE, reason, cell);
    }
  }

  /** Points out something on a cell that concerns a seat, the sentence's {@code {seat}}. */
  public void note(Seat about, Cell cell, Reason reason) {
    if (steps != null) {
      record(new Action(Kind.NOTE, reason, about, List.of(cell), null, Map.of()));
    }
  }

  /** Counts this move as progress, which restarts the count towards a draw. */
  public void progress() {
    progressed = true;
  }

  /**
   * In {@link Rules#stuck}, hands the turn to the next seat. If every seat passes, it is a draw.
   */
  public void pass(Reason reason) {
    passed = true;
    if (steps != null) {
      record(Kind.PASS, reason);
    }
  }

  /** Ends the game. The sentence can use {@code {winner}}, the first, and {@code {winners}}. */
  public void win(List<Seat> winners, Reason reason) {
    List<Seat> ordered = new ArrayList<>(before.board().seats());
    ordered.retainAll(winners);
    if (ordered.isEmpty()) {
      throw new IllegalArgumentException("A win needs a winner");
    }
    end(List.copyOf(ordered), reason, Map.of("winner", ordered.get(0), "winners", ordered));
  }

  /** Ends the game with no winner. */
  public void draw(Reason reason) {
    end(List.of(), reason, Map.of());
  }

  void end(List<Seat> winners, Reason reason, Map<String, Object> extras) {
    if (outcome != null) {
      throw new IllegalStateException("The game has already ended by " + outcome.reason());
    }
    if (steps == null) {
      recorded = pieces.position(before.toMove());
    }
    Action ending = new Action(Kind.END, reason, seat, List.of(), null, extras);
    outcome = new Outcome(winners, record(ending));
  }

  Position positionWith(Seat toMove) {
    return pieces.position(toMove);
  }

  private void record(Kind kind, Reason reason, Cell... cells) {
    record(new Action(kind, reason, seat, List.of(cells), null, Map.of()));
  }

  private Step record(Action action) {
    Position now = pieces.position(before.toMove());
    Step step = new Step(action, recorded, now, texts);
    recorded = now;
    if (steps != null) {
      steps.add(step);
    }
    return step;
  }
}
