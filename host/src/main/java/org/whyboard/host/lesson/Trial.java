package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.LESSON;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.MoveAttempt;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** A path as the referee judged it: a move with its steps, or a refusal. */
record Trial(
    State state,
    List<Cell> path,
    @Nullable State after,
    List<Step> steps,
    @Nullable Refusal refusal) {

  static Trial of(State state, List<Cell> path) {
    MoveAttempt attempt = state.attempt(path);
    Refusal refusal = attempt.refusal();
    if (refusal != null) {
      return new Trial(state, List.copyOf(path), null, List.of(), refusal);
    }
    State after = attempt.state();
    return new Trial(state, requireNonNull(after.lastMove()).cells(), after, after.steps(), null);
  }

  /** Returns the state after the move, or throws an InputException if it is not legal. */
  State played() {
    if (after == null) {
      throw LESSON.error("ask.illegal", written(), requireNonNull(refusal).text());
    }
    return after;
  }

  Move move() {
    return requireNonNull(played().lastMove());
  }

  /** Writes an attempt and a legal move alike, so that the notation gives nothing away. */
  String written() {
    return path.stream().map(Cell::name).collect(Collectors.joining("-"));
  }

  @Nullable Step first(Predicate<Step> wanted) {
    return steps.stream().filter(wanted).findFirst().orElse(null);
  }
}
