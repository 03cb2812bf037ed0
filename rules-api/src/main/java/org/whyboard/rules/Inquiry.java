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

  /** Whether the attempt places a piece on its first cell, and does not pick one up there. */
  private final boolean placing;

  private final List<Move> unfinished = new ArrayList<>();

  private int fit = -1;
  private Reason reason = Reason.UNEXPLAINED;
  private List<Cell> culprits = List.of();

  /** The rule for how the piece moves at all, which answers attempts that no rule foresaw. */
  private Reason movement = Reason.UNEXPLAINED;

  /** Why the attempt's hops are forbidden, if it turns out that no choice after them is legal. */
  private @Nullable Refusal forbiddenWay;

  Inquiry(Position position, List<Cell> attempt, boolean placing, Texts texts) {
    this.position = position;
    this.attempt = List.copyOf(attempt);
    this.placing = placing;
    this.texts = texts;
  }

  void deny(Move soFar, Cell to, Reason why, @Nullable Cell culprit) {
    if (after(soFar) == to) {
      offer(soFar.last(), PARTICULAR, why, culprit);
    }
  }

  void denyBeyond(Move soFar, Cell last, Direction way, Reason why, @Nullable Cell culprit) {
    Cell next = after(soFar);
    if (next != null && last.directionTo(next) == way) {
      offer(soFar.last(), PARTICULAR, why, culprit);
    }
  }

  void denyOthers(Move soFar, Reason why) {
    if (after(soFar) != null) {
      offer(soFar.last(), GENERAL, why, null);
      if (soFar.last() == 0 && movement.equals(Reason.UNEXPLAINED)) {
        movement = why;
      }
    }
  }

  void denyEnding(Move soFar, Reason why, @Nullable Cell culprit) {
    if (soFar.follows(attempt) && begins(soFar)) {
      offer(soFar.last(), PARTICULAR, why, culprit);
    }
    if (soFar.isCapture()) {
      unfinished.add(soFar);
    }
  }

  /** The captures that may not end where they have come to. An attempt may shorten one of them. */
  List<Move> unfinished() {
    return unfinished;
  }

  void forbid(Move move, Reason why) {
    if (begins(move)) {
      offer(Math.max(move.last() - 1, 0), WHOLE_MOVE, why, move.to());
    }
    if (leadsToChoice(move) && forbiddenWay == null) {
      forbiddenWay =
          refusal(why, why.refusalKey(), Math.max(move.hops() - 1, 0), List.of(move.to()));
    }
  }

  /** Gives the verdict once the rules have listed every move. */
  Refusal conclude(Moves moves) {
    Reason compulsion = moves.compulsion();
    for (int i = 0; compulsion != null && i < moves.allowedCount(); i++) {
      if (begins(moves.allowedMove(i))) {
        return compelled(moves, compulsion);
      }
    }
    // From which of its cells on the attempt has to choose, if its hops are legal and call for
    // that.
    int choosing = Integer.MAX_VALUE;
    for (int i = 0; i < moves.count(); i++) {
      Move move = moves.get(i);
      if (begins(move)) {
        offer(move.last(), OVERRUN, movement, move.to());
      }
      choosing = leadsToChoice(move) ? Math.min(choosing, move.hops()) : choosing;
    }
    boolean chooses = choosing < Integer.MAX_VALUE;
    if (!chooses && forbiddenWay != null) {
      return forbiddenWay;
    }
    if (chooses && fit < choosing * GRADES) {
      Reason why = Reason.UNEXPLAINED.worded("choice");
      return refusal(why, why.refusalKey(), choosing, List.of(attempt.get(attempt.size() - 1)));
    }
    if (placing && !chooses && reason.equals(Reason.UNEXPLAINED)) {
      return refusePlacing(moves);
    }
    int hop = Math.max(fit, 0) / GRADES;
    String key = reason.refusalKey();
    if (fit >= 0 && fit % GRADES == OVERRUN) {
      key = "move.overrun";
    } else if (!placing && hop < choosing && standsStill(hop)) {
      key = "move.standstill";
    }
    return refusal(reason, key, hop, culprits);
  }

  private boolean standsStill(int hop) {
    return hop + 1 < attempt.size() && attempt.get(hop) == attempt.get(hop + 1);
  }

  /** Whether a move ends with a choice, and the attempt goes the same way up to there. */
  private boolean leadsToChoice(Move move) {
    return move.last() > move.hops() && begins(move.upTo(move.hops()));
  }

  /** Gives the reasons that go without saying, where the rules named none. */
  private Refusal refusePlacing(Moves moves) {
    Cell cell = attempt.get(0);
    Reason why;
    if (!cell.isPlayable()) {
      why = Reason.PLACE_OFF_BOARD;
    } else if (attempt.size() > 1) {
      why = Reason.PLACE_ONE_CELL;
    } else if (!position.isEmpty(cell)) {
      why = Reason.PLACE_ON_EMPTY;
    } else {
      why = moves.anyPlacing() ? Reason.UNEXPLAINED.worded("placing") : Reason.NO_PIECE;
    }
    return refuse(why, List.of(cell));
  }

  /** Asks for the choice with which the attempt has to go on, once the rules have denied it. */
  Text prompt() {
    boolean worded = texts.has(reason.promptKey());
    String key = worded ? reason.promptKey() : "move.choose";
    return refusal(reason, key, Math.max(fit, 0) / GRADES, culprits).text();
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
    int hop = Math.min(1, duty.hops());
    Cell victim = duty.captured(hop);
    return refuse(compulsion, List.of(duty.from(), victim == null ? duty.cell(hop) : victim));
  }

  private Refusal refusal(Reason why, String key, int hop, List<Cell> at) {
    Facts facts = new Facts(position, position.toMove());
    facts.piece(placing ? position.toMove().plain().alone : position.pile(attempt.get(0)));
    facts.cell("cell", attempt.get(hop));
    facts.cell("from", attempt.get(hop));
    facts.cell("to", attempt.get(Math.min(hop + 1, attempt.size() - 1)));
    for (int i = 0; i < at.size() && i < 2; i++) {
      facts.cell(i == 0 ? "culprit" : "other", at.get(i));
    }
    facts.putAll(why.values());
    List<Cell> cells = new ArrayList<>(attempt);
    at.stream().filter(cell -> !attempt.contains(cell)).forEach(cells::add);
    return new Refusal(why, cells, at, facts.text(texts, key));
  }

  private @Nullable Cell after(Move soFar) {
    boolean goesOn = soFar.last() + 1 < attempt.size() && begins(soFar);
    return goesOn ? attempt.get(soFar.last() + 1) : null;
  }

  private boolean begins(Move move) {
    return move.begins(attempt) && move.isPlacing() == placing;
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
