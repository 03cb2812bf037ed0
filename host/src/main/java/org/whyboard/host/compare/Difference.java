package org.whyboard.host.compare;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.MoveAttempt;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** A move that two sets of rules treat differently, with what each says at the point they part. */
public record Difference(String move, Account left, Account right, Account responsible) {
  /**
   * What one set of rules makes of the move.
   *
   * @param state after the move, or before it if it is refused
   * @param path the move's cells on this side's board
   * @param steps all of the move's, or none if it is refused
   * @param step the first that the other side lacks, or null if this side has no such step
   */
  public record Account(
      State state,
      List<Cell> path,
      List<Step> steps,
      @Nullable Step step,
      @Nullable Refusal refusal) {
    static Account of(State before, List<Cell> path) {
      MoveAttempt attempt = before.attempt(path);
      List<Step> steps = attempt.refusal() == null ? attempt.state().steps() : List.of();
      return new Account(attempt.state(), path, steps, null, attempt.refusal());
    }

    public Referee referee() {
      return state.referee();
    }

    /** Returns the seat that makes or tries the move. */
    public Seat mover() {
      return (refusal != null ? state : requireNonNull(state.previous())).position().toMove();
    }

    /** Returns this side's rule, or null if the move is simply over here. */
    public @Nullable Reason reason() {
      return refusal != null ? refusal.reason() : step != null ? step.reason() : null;
    }

    private Account atStep(int index) {
      return new Account(
          state, path, steps, index < steps.size() ? steps.get(index) : null, refusal);
    }

    private boolean citesRuleUnknownTo(Account other) {
      Reason reason = reason();
      return reason != null && other.cardLacks(reason);
    }

    private boolean cardLacks(Reason reason) {
      return state.referee().card().entry(reason) == null;
    }
  }

  /** Returns how two accounts of a move differ, or null if they reach the same state. */
  static @Nullable Difference between(String move, Account left, Account right) {
    if (left.refusal == null && right.refusal == null && agree(left.state, right.state)) {
      return null;
    }
    List<Step> mine = left.steps();
    List<Step> theirs = right.steps();
    int at = 0;
    while (at < mine.size() && at < theirs.size() && agree(mine.get(at), theirs.get(at))) {
      at++;
    }
    Account mineThere = left.atStep(at);
    Account theirsThere = right.atStep(at);
    return new Difference(move, mineThere, theirsThere, responsible(mineThere, theirsThere));
  }

  /** Blames a rule that only one game has, or else the refusal, or else the extra step. */
  private static Account responsible(Account left, Account right) {
    if (left.citesRuleUnknownTo(right) || right.citesRuleUnknownTo(left)) {
      return right.citesRuleUnknownTo(left) ? right : left;
    }
    return left.refusal != null || right.reason() == null ? left : right;
  }

  private static boolean agree(State left, State right) {
    return Transfer.position(left.position(), right.referee().board()).equals(right.position())
        && result(left).equals(result(right));
  }

  private static boolean agree(Step left, Step right) {
    return left.reason().equals(right.reason())
        && left.kind() != Step.Kind.END
        && Transfer.position(left.after(), right.after().board()).equals(right.after());
  }

  private static String result(State state) {
    Outcome outcome = state.outcome();
    return outcome == null
        ? ""
        : outcome.winners().stream().map(Seat::id).sorted().toList().toString();
  }

  /** Returns whether both sides refuse the move, and by the same rule. */
  boolean isRefusedAlike() {
    return left.refusal != null
        && right.refusal != null
        && left.refusal.reason().equals(right.refusal.reason());
  }

  /** Returns whether only one side allows the move. */
  public boolean isOneSided() {
    return left.refusal != null || right.refusal != null;
  }
}
