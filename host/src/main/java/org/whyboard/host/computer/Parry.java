package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.List;
import java.util.Optional;
import org.whyboard.rules.Move;
import org.whyboard.rules.MoveAttempt;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * How a move stops a forced win: the winner tries it all the same, until the rules refuse a move.
 *
 * @param line the move, and then the tries and their answers
 * @param refused the winner's move that fails at the end of that line
 */
record Parry(Line line, Move refused, Text text) {
  /**
   * Returns nothing if a try has lost its piece, or if the tries fail only after more than a round.
   */
  static Optional<Parry> of(Analysis before, Move defence, Solver.Win threat) {
    State first = before.after(defence).state;
    State at = first;
    for (State step : threat.line().states()) {
      if (Line.moverOf(step) != threat.winner()) {
        continue;
      }
      while (at.outcome() == null && at.position().toMove() != threat.winner()) {
        if (at.ply() - first.ply() >= before.round()) {
          return Optional.empty();
        }
        at = before.of(at).with(Effort.LIGHT).best().line().first();
      }
      if (at.outcome() != null
          || before.of(at).with(Effort.LIGHT).forecast().isLossFor(before.seat())) {
        return Optional.empty();
      }
      Move tried = Line.moveOf(step);
      if (!tried.isPlacing() && at.position().isEmpty(tried.from())) {
        return Optional.empty();
      }
      MoveAttempt attempt = at.attempt(tried.cells());
      Refusal refusal = attempt.refusal();
      if (refusal != null) {
        Text text = text(new Line(first, at), threat.winner(), tried, refusal);
        return Optional.of(new Parry(new Line(before.state, at), tried, text));
      }
      at = attempt.state();
    }
    return Optional.empty();
  }

  private static Text text(Line between, Seat winner, Move tried, Refusal refusal) {
    Referee referee = between.start().referee();
    Text foe = referee.name(winner);
    List<Move> moves = between.moves();
    if (moves.size() == 2 && Line.moverOf(between.first()) == winner) {
      Text defender = referee.name(Line.moverOf(between.end()));
      return COMPUTER.text(
          "parry.answer", foe, tried, refusal.text(), moves.get(0), defender, moves.get(1));
    }
    return COMPUTER.text(
        moves.isEmpty() ? "parry.now" : "parry.later", foe, tried, refusal.text(), moves);
  }
}
