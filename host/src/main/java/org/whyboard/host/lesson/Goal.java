package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Demonstration;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * What a puzzle asks for.
 *
 * @param start where the puzzle begins; its seat to move is the solver
 * @param rule the rule that must act, or null for the other kinds
 * @param seat the seat that the step must be for or that must own the cell, or null for any
 * @param piece where the piece that the step must act on starts, or null for any
 * @param on the cells of which one must be touched by the step or be owned, or none for any
 * @param good the moves that count as good, the best first, or none for the other kinds
 * @param moves how many moves the solver has or, for stopping a win, the foes have
 */
public record Goal(
    State start,
    Kind kind,
    @Nullable Reason rule,
    @Nullable Seat seat,
    @Nullable Cell piece,
    List<Cell> on,
    List<Move> good,
    int moves) {
  public static final int MOST_MOVES = 20;

  /** What has to happen. */
  public enum Kind {
    /** The solver wins the game. */
    WIN,
    /** A seat comes to own a cell. */
    OWN,
    /** A rule acts. */
    RULE,
    /** After the solver's one move, no foe can force a win. */
    STOP_WIN,
    /** The solver's one move is among those that somebody has judged to be good. */
    GOOD_MOVE
  }

  /** Checks the goal against its position, and throws an InputException if they do not fit. */
  public Goal {
    if (moves < 1 || moves > MOST_MOVES) {
      throw LESSON.error("goal.moves", moves, MOST_MOVES);
    }
    if (piece != null && start.position().isEmpty(piece)) {
      throw LESSON.error("goal.no-piece", piece);
    }
    if (kind == Kind.OWN && (on.isEmpty() || seat == null || piece != null)) {
      throw LESSON.error("goal.own-form");
    }
    for (Cell cell : kind == Kind.OWN ? on : List.<Cell>of()) {
      if (start.position().pile(cell).isOwnedBy(requireNonNull(seat))) {
        throw LESSON.error("goal.owned", start.referee().name(seat), cell);
      }
    }
    if (kind == Kind.GOOD_MOVE && good.isEmpty()) {
      throw LESSON.error("goal.good-form");
    }
    on = List.copyOf(on);
    good = List.copyOf(good);
  }

  public static Goal win(State start, int moves) {
    return new Goal(start, Kind.WIN, null, null, null, List.of(), List.of(), moves);
  }

  public static Goal stopWin(State start, int foesMoves) {
    return new Goal(start, Kind.STOP_WIN, null, null, null, List.of(), List.of(), foesMoves);
  }

  public static Goal goodMove(State start, List<Move> good) {
    return new Goal(start, Kind.GOOD_MOVE, null, null, null, List.of(), good, 1);
  }

  /**
   * Reads a goal such as {@code win moves=2}.
   *
   * @throws InputException if the text is not a goal for this position
   */
  public static Goal read(State start, String text) {
    return GoalText.read(start, text);
  }

  /** Returns the rules that a goal can name: those that act in a move, other than winning. */
  public static List<Reason> rules(Referee referee) {
    List<Reason> rules = new ArrayList<>();
    for (RuleCard.Entry entry : referee.card().entries()) {
      Demonstration shown = entry.demonstrate(referee.game());
      if (shown != null && shown.step() != null && !entry.reason().id().equals(GoalText.WIN)) {
        rules.add(entry.reason());
      }
    }
    return List.copyOf(rules);
  }

  public Seat solver() {
    return start.position().toMove();
  }

  /** Returns whether the solver's first move is right or wrong at once, with no play to follow. */
  public boolean isOneMove() {
    return kind == Kind.STOP_WIN || kind == Kind.GOOD_MOVE;
  }

  /**
   * Returns whether the move that led to a state, which follows from the start, meets the goal as
   * far as can be told without a search. Only {@link Puzzle} finds out whether a win is stopped.
   */
  public boolean isMetBy(State state) {
    Outcome outcome = state.outcome();
    return switch (kind) {
      case WIN -> outcome != null && outcome.winners().contains(solver());
      case OWN -> owned(state) != null;
      case RULE -> stepMeeting(state) != null;
      case STOP_WIN -> isFirstMove(state) && (outcome == null || !isLost(outcome));
      case GOOD_MOVE -> isFirstMove(state) && good.stream().anyMatch(move -> leadsTo(move, state));
    };
  }

  private boolean isFirstMove(State state) {
    return state.ply() == start.ply() + 1;
  }

  private boolean isLost(Outcome outcome) {
    return !outcome.winners().isEmpty() && !outcome.winners().contains(solver());
  }

  /** Some games let one capture be written with different stops. */
  private boolean leadsTo(Move move, State state) {
    return start.play(move).position().equals(state.position());
  }

  private @Nullable Cell owned(State state) {
    for (Cell cell : on) {
      if (state.position().pile(cell).isOwnedBy(requireNonNull(seat))) {
        return cell;
      }
    }
    return null;
  }

  /** Says how the move that led to a state has met the goal. */
  public Text achievement(State state) {
    return switch (kind) {
      case WIN -> requireNonNull(state.outcome()).text();
      case OWN ->
          LESSON.text(
              "goal.own.met",
              state.referee().name(requireNonNull(seat)),
              requireNonNull(owned(state)));
      case RULE -> requireNonNull(stepMeeting(state)).text();
      case STOP_WIN ->
          state.outcome() == null
              ? LESSON.text("goal.stop-win.met", requireNonNull(state.lastMove()), moves)
              : requireNonNull(state.outcome()).text();
      case GOOD_MOVE -> LESSON.text("goal.good-move.met", requireNonNull(state.lastMove()));
    };
  }

  /** Returns the step of the move that led to a state in which the goal's rule acts as asked. */
  private @Nullable Step stepMeeting(State state) {
    if (rule == null || state.ply() <= start.ply()) {
      return null;
    }
    List<Step> steps = state.steps();
    for (int i = 0; i < steps.size(); i++) {
      if (fits(steps.get(i)) && (piece == null || tracked(state, steps, i, piece))) {
        return steps.get(i);
      }
    }
    return null;
  }

  private boolean fits(Step step) {
    return step.reason().equals(rule)
        && (seat == null || step.seat() == seat)
        && (on.isEmpty() || !Collections.disjoint(step.cells(), on));
  }

  private boolean tracked(State state, List<Step> steps, int index, Cell origin) {
    PieceLocation place = PieceLocation.follow(origin, start, requireNonNull(state.previous()));
    return place.after(steps.subList(0, index)).isActedOnBy(steps.get(index));
  }

  /** Returns where the goal's piece is in a later state, or null if there is none or it is gone. */
  public @Nullable Cell pieceIn(State state) {
    return piece == null ? null : PieceLocation.follow(piece, start, state).cell();
  }

  /** Returns the task in the game's own words if it has some, or else by the rule's title. */
  public Text text() {
    Referee referee = start.referee();
    Text solver = referee.name(solver());
    if (kind == Kind.WIN) {
      return LESSON.text("goal.win", solver, moves);
    } else if (kind == Kind.STOP_WIN) {
      return referee.board().seats().size() == 2
          ? LESSON.text("goal.stop-win", solver, moves, referee.name(solver().next()))
          : LESSON.text("goal.stop-win.many", solver, moves);
    } else if (kind == Kind.GOOD_MOVE) {
      return LESSON.text("goal.good-move", solver);
    }
    Text subject = referee.name(seat == null ? solver() : seat);
    Text cell = LESSON.text("goal.cells", on);
    if (rule == null) {
      Text task = LESSON.text(seat == solver() ? "goal.own" : "goal.own.seat", subject, cell);
      return LESSON.text("goal.task", solver, moves, task);
    }
    Text mover = piece == null ? subject : referee.name(start.position().pile(piece).top());
    String whose =
        piece != null ? ".piece" : seat == null ? ".any" : seat == solver() ? "" : ".seat";
    String where = on.isEmpty() ? "" : ".on";
    String from = String.valueOf(piece);
    String own = rule.id() + ".goal" + whose + where;
    if (referee.texts().has(own)) {
      Text task = referee.texts().text(own, subject, mover, from, cell);
      return LESSON.text("goal.task", solver, moves, task);
    }
    String general = "goal.rule" + (whose.equals(".any") ? "" : whose) + where;
    return LESSON.text(general, solver, moves, referee.name(rule), mover, from, cell);
  }

  /** Returns the stored form, which {@link #read} reads. */
  @Override
  public String toString() {
    return GoalText.write(this);
  }
}
