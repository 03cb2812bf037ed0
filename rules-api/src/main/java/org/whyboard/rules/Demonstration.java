package org.whyboard.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rule's {@link Example} as the referee played it: either a step or a refusal. */
public final class Demonstration {
  private final State state;
  private final List<Cell> path;
  private final @Nullable Step step;
  private final @Nullable Refusal refusal;

  private Demonstration(
      State state, List<Cell> path, @Nullable Step step, @Nullable Refusal refusal) {
    this.state = state;
    this.path = List.copyOf(path);
    this.step = step;
    this.refusal = refusal;
  }

  static @Nullable Demonstration of(Game game, Reason reason, Example example) {
    Referee referee = referee(game, example.options);
    return referee == null ? null : play(referee, reason, example);
  }

  static @Nullable Demonstration of(Referee chosen, Reason reason, Example example) {
    Referee referee = referee(chosen.game(), chosen.settings() + " " + example.options);
    if (referee == null) {
      return null;
    }
    Demonstration shown = play(referee, reason, example);
    Demonstration usual = shown == null ? of(chosen.game(), reason, example) : null;
    if (usual != null) {
      for (Example moved :
          ExampleShifts.of(example, usual.state.referee().board(), referee.board())) {
        Demonstration there = play(referee, reason, moved);
        if (there != null) {
          return there;
        }
      }
    }
    return shown;
  }

  private static @Nullable Referee referee(Game game, String options) {
    try {
      return Referee.of(game, options);
    } catch (InputException e) {
      return null; // A variant may have dropped an option that the example was written for.
    }
  }

  private static @Nullable Demonstration play(Referee referee, Reason reason, Example example) {
    try {
      State state = referee.start(referee.board().position(example.position));
      Demonstration last = null;
      for (String move : Words.split(example.moves)) {
        List<Cell> path = referee.board().path(move);
        MoveAttempt attempt = state.attempt(path);
        Refusal refusal = attempt.refusal();
        if (refusal != null) {
          boolean shown = refusal.reason().equals(reason);
          return shown ? new Demonstration(state, path, null, refusal) : null;
        }
        state = attempt.state();
        last = firstStep(state, path, reason);
      }
      return last;
    } catch (InputException e) {
      // A variant may have changed the board or the options that the example was written for.
      return null;
    }
  }

  private static @Nullable Demonstration firstStep(State after, List<Cell> path, Reason reason) {
    for (Step step : after.steps()) {
      if (step.reason().equals(reason)) {
        return new Demonstration(after, path, step, null);
      }
    }
    return null;
  }

  /** Returns the state after the move or, if it is refused, the state in which it was tried. */
  public State state() {
    return state;
  }

  /** Returns the cells of the move or attempt. */
  public List<Cell> path() {
    return path;
  }

  /** Returns the first step in which the rule acts, or null if the example is a refusal. */
  public @Nullable Step step() {
    return step;
  }

  /** Returns the refusal, or null if the example is a legal move. */
  public @Nullable Refusal refusal() {
    return refusal;
  }
}
