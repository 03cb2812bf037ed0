package org.whyboard.host.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Demonstration;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.State;

/**
 * A move in which a rule acts, or an attempt that it refuses. The position has no past, so all that
 * decides the answer can be seen on the board.
 */
record Sighting(Reason rule, Trial trial) {
  private static final int NEIGHBOURS_TRIED = 120;

  /** Returns a rule's example, or null if it has none that works under the referee's options. */
  static @Nullable Sighting onCard(Referee referee, Reason rule) {
    RuleCard.Entry entry = referee.card().entry(rule);
    Demonstration shown = entry == null ? null : entry.demonstrate(referee);
    State before =
        shown == null ? null : shown.refusal() == null ? shown.state().previous() : shown.state();
    if (shown == null || before == null) {
      return null;
    }
    try {
      // The example may have set options of its own, and so have a board of its own.
      State state = start(referee, referee.board().position(before.position().toString()));
      List<Cell> path = shown.path().stream().map(at -> referee.board().cell(at.name())).toList();
      return state == null ? null : of(rule, shown.refusal() != null, state, path);
    } catch (InputException otherBoard) {
      return null;
    }
  }

  /** Sets a position up, or returns null if the rules reject it or its seat has no move there. */
  static @Nullable State start(Referee referee, Position position) {
    State state = referee.problems(position).isEmpty() ? referee.start(position) : null;
    return state != null && state.outcome() == null && state.position().equals(position)
        ? state
        : null;
  }

  private static @Nullable Sighting of(Reason rule, boolean refused, State state, List<Cell> path) {
    Trial trial = Trial.of(state, path);
    Refusal refusal = trial.refusal();
    if (refusal != null) {
      return refused && refusal.reason().equals(rule) ? new Sighting(rule, trial) : null;
    }
    Outcome outcome = trial.played().outcome();
    boolean acts = trial.first(step -> step.reason().equals(rule)) != null;
    return acts && !refused && (outcome == null || !outcome.isHouseDraw())
        ? new Sighting(rule, trial)
        : null;
  }

  State state() {
    return trial.state();
  }

  boolean isRefusal() {
    return trial.refusal() != null;
  }

  /** Returns the same rule doing the same to a given path in another position, or null. */
  @Nullable Sighting again(State state, List<Cell> path) {
    return of(rule, isRefusal(), state, path);
  }

  /** Returns the same rule doing the same to any path in another position, or null. */
  @Nullable Sighting again(State state, SplittableRandom random) {
    List<List<Cell>> paths =
        isRefusal()
            ? Attempts.refused(state).getOrDefault(rule, List.of())
            : RuleQuestion.showing(state, rule).stream().map(Move::cells).toList();
    return paths.isEmpty() ? null : again(state, Questions.pick(paths, random));
  }

  /** Returns a legal move in which the rule does not act: another here, or this one nearby. */
  @Nullable Trial withoutTheRule(SplittableRandom random) {
    List<Move> others = new ArrayList<>(state().moves());
    others.removeAll(RuleQuestion.showing(state(), rule));
    if (!others.isEmpty()) {
      return Trial.of(state(), Questions.pick(others, random).cells());
    }
    Position position = state().position();
    for (int i = 0; i < NEIGHBOURS_TRIED; i++) {
      // A game may need more than one change to go on.
      position = i % 3 == 0 ? state().position() : position;
      Cell cell = Questions.pick(position.board().cells(), random);
      Piece piece = Questions.pick(position.board().seats(), random).plain();
      Pile pile = position.isEmpty(cell) ? Pile.of(List.of(piece)) : Pile.EMPTY;
      position = position.with(cell, pile);
      State state = start(state().referee(), position);
      Trial there = state == null ? null : Trial.of(state, trial.path());
      if (there != null
          && there.refusal() == null
          && there.played().outcome() == null
          && there.first(step -> step.reason().equals(rule)) == null) {
        return there;
      }
    }
    return null;
  }
}
