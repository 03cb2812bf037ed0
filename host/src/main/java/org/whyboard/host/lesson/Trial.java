package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.LESSON;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.MovePaths;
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

  /** Finishes a move that only lacks its choice, for a question that does not tell the choice. */
  Trial withAnyChoice() {
    return omitsChoice() ? of(state, state.continuations(path).get(0).cells()) : this;
  }

  Move move() {
    return requireNonNull(played().lastMove());
  }

  /** Whether the path puts a new piece on its first cell, or is an attempt at that. */
  boolean places() {
    if (after != null) {
      return move().isPlacing();
    }
    boolean due = state.moves().stream().anyMatch(Move::isPlacing);
    return path.size() == 1
        ? state.referee().board().isPlacing()
        : due && travel().size() == 1 && state.position().isEmpty(path.get(0));
  }

  /** Returns the cells up to where the piece ends, without any that are then chosen. */
  List<Cell> travel() {
    if (after != null) {
      return MovePaths.travel(move());
    }
    List<Cell> begun = path.subList(0, Math.max(1, path.size() - 1));
    List<Move> choosing = state.moves().stream().filter(MovePaths::chooses).toList();
    boolean couldEnd = begun.size() > 1 || state.position().isEmpty(path.get(0));
    boolean atPiece = couldEnd && !state.position().isEmpty(path.get(path.size() - 1));
    boolean looksChosen =
        choosing.stream().anyMatch(move -> MovePaths.travel(move).equals(begun))
            || (atPiece && (!choosing.isEmpty() || state.referee().board().isPlacing()));
    return looksChosen ? begun : path;
  }

  List<Cell> chosen() {
    return path.subList(travel().size(), path.size());
  }

  /** Whether the path stops where the player still has to choose a piece. */
  boolean omitsChoice() {
    return after == null
        && state.continuations(path).stream().anyMatch(move -> MovePaths.travel(move).equals(path));
  }

  /** Writes an attempt and a legal move alike, so that the notation gives nothing away. */
  String written() {
    return MovePaths.write(path, travel().size());
  }

  @Nullable Step first(Predicate<Step> wanted) {
    return steps.stream().filter(wanted).findFirst().orElse(null);
  }
}
