package org.whyboard.rules.kit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Demonstration;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** Checks the steps of one game that say where a pile stops, and why. */
final class StopCheck {
  /** By the key of its words, because equal reasons can have different sentences. */
  private final Map<String, Boolean> edgeRules = new HashMap<>();

  /** Returns what is wrong with the stops among a move's steps, or null if nothing is. */
  @Nullable Fault check(State previous, Move move, List<Step> steps) {
    Fault warning = null;
    for (int i = 0; i < steps.size(); i++) {
      Step stop = steps.get(i);
      if (stop.kind() != Step.Kind.STOP) {
        continue;
      }
      Cell cell = stop.cells().get(0);
      if (!holdsPile(cell, steps.subList(i, steps.size())) || !isInMove(stop, move, steps)) {
        return Fault.once("stop-place", move, cell);
      }
      if (stop.cells().size() > 1 && isFalseEdge(previous.referee(), stop)) {
        return Fault.once("stop-no-edge", move, cell, stop.reason(), stop.cells().get(1));
      }
      Move further = furtherMove(previous, move, stop);
      warning = further == null ? warning : Fault.warning("stop-early", move, cell, further);
    }
    return warning;
  }

  /** A stop may be told before the step that brings the pile. */
  private static boolean holdsPile(Cell cell, List<Step> fromStopOn) {
    for (Step step : fromStopOn) {
      if (!step.after().isEmpty(cell)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the stopped pile takes part in the move, or is in a row that such a pile pushes. */
  private static boolean isInMove(Step stop, Move move, List<Step> steps) {
    Direction back = Objects.requireNonNull(stop.direction()).opposite();
    Cell cell = stop.cells().get(0);
    do {
      for (Step step : steps) {
        if (step.kind() != Step.Kind.STOP && step.cells().contains(cell)) {
          return true;
        }
      }
      if (cell == move.from()) {
        return true;
      }
      cell = cell.next(back);
    } while (cell != null && !stop.before().isEmpty(cell));
    return false;
  }

  /**
   * The kit cannot read sentences, so it asks the game. A rule whose example stops at the edge may
   * be the game's word for every obstacle, or for walls too. It is not if another rule speaks of
   * such a blocker and the pile can cross here.
   */
  private boolean isFalseEdge(Referee referee, Step stop) {
    return edgeRules.computeIfAbsent(stop.text().key(), key -> isShownAtEdge(referee, stop))
        && hasRuleForBlocker(referee, stop)
        && canCross(referee, stop);
  }

  private static boolean isShownAtEdge(Referee referee, Step stop) {
    try {
      RuleCard.Entry entry = referee.card().entry(stop.reason());
      Demonstration shown = entry == null ? null : entry.demonstrate(referee.game());
      Step step = shown == null ? null : shown.step();
      return step != null
          && step.text().key().equals(stop.text().key())
          && step.kind() == Step.Kind.STOP
          && step.cells().size() == 1;
    } catch (RuntimeException e) {
      // The CardCheck reports it, and this move is not to blame.
      return false;
    }
  }

  /** A sentence that is given no values shows its placeholders. */
  private static boolean hasRuleForBlocker(Referee referee, Step stop) {
    String placeholder = stop.before().isEmpty(stop.cells().get(1)) ? "{blocker" : "{blocker.";
    return referee.card().entries().stream()
        .filter(entry -> !entry.reason().equals(stop.reason()))
        .map(entry -> referee.texts().text(entry.reason().id() + ".step").toString())
        .anyMatch(sentence -> sentence.contains(placeholder));
  }

  /** Whether the pile could set off that way from where it stopped, were the next cell empty. */
  private static boolean canCross(Referee referee, Step stop) {
    Cell cell = stop.cells().get(0);
    Position cleared = stop.before().with(stop.cells().get(1), Pile.EMPTY);
    try {
      return referee.start(cleared).moves().stream()
          .anyMatch(move -> goesStraight(move, cell, stop.direction()));
    } catch (RuntimeException e) {
      // The rules need not accept a position that no game reaches.
      return false;
    }
  }

  /** Returns a legal move that goes the same way as this one and past its stop, or null. */
  private static @Nullable Move furtherMove(State previous, Move move, Step stop) {
    if (stop.cells().size() < 2
        || stop.cells().get(0) != move.to()
        || !stop.before().isEmpty(stop.cells().get(1))
        || !goesStraight(move, move.from(), stop.direction())) {
      return null;
    }
    for (Move other : previous.moves()) {
      if (goesStraight(other, move.from(), stop.direction())
          && move.from().distanceTo(other.to()) > move.from().distanceTo(move.to())) {
        return other;
      }
    }
    return null;
  }

  private static boolean goesStraight(Move move, Cell from, @Nullable Direction way) {
    return move.from() == from
        && move.hops() == 1
        && !move.isCapture()
        && from.directionTo(move.to()) == way;
  }
}
