package org.whyboard.host.computer;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.MovePaths;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.MoveAttempt;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * How the first move of a line makes a later one possible. It is found by playing the line again
 * without that move, and asking the rules why they then refuse the later one.
 *
 * @param first the state after the first move
 * @param later the state after the later move
 */
record Link(Kind kind, State first, State later) {
  enum Kind {
    /** The piece stood in the later move's way. */
    WAY,
    /** The piece now stops the later move where it ends. */
    BACKSTOP,
    OTHER
  }

  /** Returns one for each move of the line that needs its first. */
  static List<Link> in(Line line) {
    Referee referee = line.start().referee();
    List<State> states = line.states();
    List<Link> links = new ArrayList<>();
    Position without = line.start().position();
    for (State later : states.subList(1, states.size())) {
      Optional<MoveAttempt> attempt =
          Pretence.turnOf(referee, without, Line.moverOf(later))
              .map(turn -> turn.attempt(Line.moveOf(later).cells()));
      Refusal refusal = attempt.map(MoveAttempt::refusal).orElse(null);
      if (attempt.isPresent() && refusal == null) {
        without = attempt.get().state().position();
      } else {
        links.add(new Link(kind(states.get(0), later, refusal), states.get(0), later));
      }
    }
    return links;
  }

  private static Kind kind(State first, State later, @Nullable Refusal refusal) {
    Move move = Line.moveOf(first);
    Position then = requireNonNull(later.previous()).position();
    if (refusal != null
        && !move.isPlacing()
        && refusal.culprits().contains(move.from())
        && then.isEmpty(move.from())
        && liesOn(move.from(), Line.moveOf(later))) {
      return Kind.WAY;
    }
    boolean stayed =
        !then.isEmpty(move.to()) && then.pile(move.to()).equals(first.position().pile(move.to()));
    return stayed && later.steps().stream().anyMatch(step -> isStoppedBy(step, move.to()))
        ? Kind.BACKSTOP
        : Kind.OTHER;
  }

  /** A refusal may also point at a piece elsewhere, such as one that must jump. */
  static boolean liesOn(Cell cell, Move move) {
    List<Cell> stops = MovePaths.travel(move);
    for (int hop = 1; hop < stops.size(); hop++) {
      Cell from = stops.get(hop - 1);
      Cell to = stops.get(hop);
      if (cell != from
          && from.directionTo(cell) == from.directionTo(to)
          && from.distanceTo(cell) <= from.distanceTo(to)) {
        return true;
      }
    }
    return cell == move.to();
  }

  private static boolean isStoppedBy(Step step, Cell blocker) {
    return step.kind() == Step.Kind.STOP && step.cells().indexOf(blocker) == 1;
  }

  /** Words it by the key {@code PREFIX.KIND}, whose arguments the bundle lists. */
  Text text(String prefix) {
    Referee referee = first.referee();
    Move move = Line.moveOf(first);
    Move enabled = Line.moveOf(later);
    return COMPUTER.text(
        prefix + "." + kind.name().toLowerCase(Locale.ROOT),
        Line.pieceOf(first),
        move.from(),
        move.to(),
        referee.name(Line.moverOf(later)),
        enabled,
        Line.pieceOf(later),
        enabled.from(),
        enabled.to(),
        move);
  }
}
