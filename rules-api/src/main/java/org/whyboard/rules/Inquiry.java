package org.whyboard.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Listens while the rules list their moves, and keeps the denial that best fits one attempt. */
final class Inquiry {
  // How well a denial fits, among those about the same hop.
  private static final int OVERRUN = 0;
  private static final int GENERAL = 1;
  private static final int PARTICULAR = 2;
  private static final int WHOLE_MOVE = 3;
  private static final int GRADES = 4;

  private final Position position;
  private final List<Cell> attempt;
  private final Texts texts;

  private int fit = -1;
  private Reason reason = Reason.UNEXPLAINED;
  private List<Cell> culprits = List.of();

  /** The rule for how the piece moves at all, which answers attempts that no rule foresaw. */
  private Reason movement = Reason.UNEXPLAINED;

  Inquiry(Position position, List<Cell> attempt, Texts texts) {
    this.position = position;
    this.attempt = attempt;
    this.texts = texts;
  }

  void deny(Move soFar, Cell to, Reason why, @Nullable Cell culprit) {
    if (after(soFar) == to) {
      offer(soFar.hops(), PARTICULAR, why, culprit);
    }
  }

  void denyBeyond(Move soFar, Cell last, Direction way, Reason why, @Nullable Cell culprit) {
    Cell next = after(soFar);
    if (next != null && last.directionTo(next) == way) {
      offer(soFar.hops(), PARTICULAR, why, culprit);
    }
  }

  void denyOthers(Move soFar, Reason why) {
    if (after(soFar) != null) {
      offer(soFar.hops(), GENERAL, why, null);
      if (soFar.hops() == 0 && movement.equals(Reason.UNEXPLAINED)) {
        movement = why;
      }
    }
  }

  void denyEnding(Move soFar, Reason why, @Nullable Cell culprit) {
    if (soFar.follows(attempt)) {
      offer(soFar.hops(), PARTICULAR, why, culprit);
    }
  }

  void forbid(Move move, Reason why) {
    if (move.begins(attempt)) {
      offer(move.hops() - 1, WHOLE_MOVE, why, move.to());
    }
  }

  /** Gives the verdict once the rules have listed every move. */
  Refusal conclude(Moves moves) {
    Reason compulsion = moves.compulsion();
    for (int i = 0; compulsion != null && i < moves.allowedCount(); i++) {
      if (moves.allowedMove(i).begins(attempt)) {
        return compelled(moves, compulsion);
      }
    }
    for (int i = 0; i < moves.count(); i++) {
      Move move = moves.get(i);
      if (move.begins(attempt)) {
        offer(move.hops(), OVERRUN, movement, move.to());
      }
    }
    int hop = Math.max(fit, 0) / GRADES;
    String key = reason.refusalKey();
    if (fit >= 0 && fit % GRADES == OVERRUN) {
      key = "move.overrun";
    } else if (hop + 1 < attempt.size() && attempt.get(hop) == attempt.get(hop + 1)) {
      key = "move.standstill";
    }
    return refusal(reason, key, hop, culprits);
  }

  /** Refuses the whole attempt without asking the game's rules. */
  Refusal refuse(Reason why, List<Cell> at) {
    return refusal(why, why.refusalKey(), 0, at);
  }

  /** Points at the attempted piece's own compelled move if it has one, else at the first. */
  private Refusal compelled(Moves moves, Reason compulsion) {
    Move duty = moves.get(0);
    for (int i = moves.count() - 1; i >= 0; i--) {
      duty = moves.get(i).from() == attempt.get(0) ? moves.get(i) : duty;
    }
    Cell victim = duty.captured(1);
    return refuse(compulsion, List.of(duty.from(), victim == null ? duty.cell(1) : victim));
  }

  private Refusal refusal(Reason why, String key, int hop, List<Cell> at) {
    Facts facts = new Facts(position, position.toMove());
    facts.piece(position.pile(attempt.get(0)));
    facts.cell("from", attempt.get(hop));
    facts.cell("to", attempt.get(Math.min(hop + 1, attempt.size() - 1)));
    for (int i = 0; i < at.size() && i < 2; i++) {
      facts.cell(i == 0 ? "culprit" : "other", at.get(i));
    }
    List<Cell> cells = new ArrayList<>(attempt);
    at.stream().filter(cell -> !attempt.contains(cell)).forEach(cells::add);
    return new Refusal(why, cells, at, facts.text(texts, key));
  }

  private @Nullable Cell after(Move soFar) {
    boolean goesOn = soFar.hops() + 1 < attempt.size() && soFar.begins(attempt);
    return goesOn ? attempt.get(soFar.hops() + 1) : null;
  }

  private void offer(int hop, int grade, Reason why, @Nullable Cell culprit) {
    if (hop * GRADES + grade > fit) {
      fit = hop * GRADES + grade;
      reason = why;
      culprits =
          List.of(culprit != null ? culprit : attempt.get(Math.min(hop + 1, attempt.size() - 1)));
    }
  }
}
