package org.whyboard.rules.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Movement;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * Compares a move's steps with the move. Rules may do more than a move says, such as push or turn
 * other pieces, so only a contradiction fails. What an honest game might also do is a warning.
 */
final class StepCheck {
  private final StopCheck stops = new StopCheck();

  /** Checks a move that is not part of a game from the start, and so names its position. */
  void checkAlone(State state, Findings findings) {
    State previous = state.previous();
    if (previous != null) {
      String options = state.referee().settings().toString();
      String key = options.isEmpty() ? "in-position" : "in-position.options";
      check(state, fault -> findings.add(fault.within(key, previous.position(), options)));
    }
  }

  /** Reports the first thing that is wrong with the steps that led to a state. */
  void check(State state, Consumer<Fault> faults) {
    State previous = state.previous();
    Move move = state.lastMove();
    if (previous == null || move == null || isReportedByInspector(previous.position(), move)) {
      return;
    }
    List<Step> steps = state.steps();
    if (steps.isEmpty()) {
      faults.accept(Fault.once("no-steps"));
      return;
    }
    Fault fault =
        move.isPlacing() ? checkPlacing(move, steps) : checkRoute(previous.position(), move, steps);
    fault = fault != null ? fault : checkChoices(move, steps);
    fault = fault != null ? fault : checkCaptures(previous, move, steps);
    fault = fault != null ? fault : stops.check(previous, move, steps);
    fault = fault != null ? fault : checkRemovals(previous, move, steps);
    if (fault != null) {
      faults.accept(fault.within("steps", sentences(steps)));
    }
  }

  /** Whether a move has no piece, or does nothing with it. */
  private static boolean isReportedByInspector(Position before, Move move) {
    return !move.isPlacing() && (move.cells().size() == 1 || before.isEmpty(move.from()));
  }

  private static @Nullable Fault checkPlacing(Move move, List<Step> steps) {
    List<Cell> elsewhere = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      for (Movement movement : step.movements()) {
        if (movement.from() == null && movement.to() == move.from()) {
          boolean covers = !step.before().isEmpty(move.from());
          return covers && !step.before().board().isStacking()
              ? Fault.once("place-occupied", move, move.from())
              : checkRoute(step.after(), move, steps.subList(i + 1, steps.size()));
        } else if (movement.from() == null) {
          elsewhere.add(movement.to());
        }
      }
    }
    return Fault.once("unplaced", move, move.from(), elsewhere.size(), elsewhere);
  }

  private static @Nullable Fault checkChoices(Move move, List<Step> steps) {
    for (Cell chosen : move.chosen()) {
      if (steps.stream()
          .noneMatch(step -> step.kind() != Step.Kind.STOP && step.cells().contains(chosen))) {
        return Fault.once("unused-choice", move, chosen);
      }
    }
    return null;
  }

  private static @Nullable Fault checkRoute(Position before, Move move, List<Step> steps) {
    // Without hops the move names no route, and a rule may send the piece anywhere.
    if (move.hops() == 0) {
      return null;
    }
    // A pile may be dealt out piece by piece, and then any one of them can be the move's.
    for (int depth = 0; depth < before.pile(move.from()).height(); depth++) {
      if (new PieceRoute(move, steps, depth).matchesMove()) {
        return null;
      }
    }
    PieceRoute top = new PieceRoute(move, steps, 0);
    String key = !top.travels() ? "unmoved" : top.arrives() ? "goes-on" : "route";
    return Fault.once(key, move, top);
  }

  private static @Nullable Fault checkCaptures(State previous, Move move, List<Step> steps) {
    for (int hop = 1; hop <= move.hops(); hop++) {
      Cell victim = move.captured(hop);
      // A variant cannot change how its base writes a jump, even one over a friend who is spared.
      if (victim != null
          && !holdsFriend(previous, victim)
          && steps.stream().noneMatch(step -> dealsWith(step, victim))) {
        return Fault.once("no-capture", move, victim);
      }
    }
    for (Step step : steps) {
      Cell over = step.kind() == Step.Kind.JUMP ? step.cells().get(1) : null;
      if (over != null
          && move.capturesOn(over) == 0
          && holdsOpponent(previous, over)
          && steps.stream().anyMatch(other -> takesFrom(other, over))) {
        return Fault.once("unwritten-capture", move, over);
      }
    }
    return null;
  }

  /** A piece that is pushed off the board or enclosed leaves it without being the move's victim. */
  private static @Nullable Fault checkRemovals(State previous, Move move, List<Step> steps) {
    for (Step step : steps) {
      if (step.kind() == Step.Kind.REMOVE
          && !move.isCapture()
          && !move.isPlacing()
          && !move.chosen().contains(step.cells().get(0))
          && step.seat() == previous.position().toMove()
          && holdsOpponent(previous, step.cells().get(0))) {
        return Fault.warning("plain-removal", move, step.cells().get(0));
      }
    }
    return null;
  }

  /** Whether a step takes, turns, moves or covers the pile on a cell, or says why it is spared. */
  private static boolean dealsWith(Step step, Cell cell) {
    List<Cell> cells = step.cells();
    return step.kind() != Step.Kind.STOP
        && !cells.isEmpty()
        && (cells.get(0) == cell
            || (cells.get(cells.size() - 1) == cell && step.before().board().isStacking()));
  }

  private static boolean takesFrom(Step step, Cell cell) {
    return (step.kind() == Step.Kind.REMOVE || step.kind() == Step.Kind.TUCK)
        && step.cells().get(0) == cell;
  }

  private static boolean holdsFriend(State state, Cell cell) {
    Referee referee = state.referee();
    Pile pile = state.position().pile(cell);
    return !pile.isEmpty() && referee.onSameSide(pile.owner(), state.position().toMove());
  }

  private static boolean holdsOpponent(State state, Cell cell) {
    return !state.position().isEmpty(cell) && !holdsFriend(state, cell);
  }

  private static Text sentences(List<Step> steps) {
    Text all = steps.get(0).text();
    for (Step step : steps.subList(1, steps.size())) {
      all = Fault.TEXTS.text("steps.join", all, step.text());
    }
    return all;
  }
}
