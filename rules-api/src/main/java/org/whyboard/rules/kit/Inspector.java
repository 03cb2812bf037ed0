package org.whyboard.rules.kit;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Score;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** The checks that must hold in every state of a game. */
final class Inspector {
  private final Referee referee;
  private final Board board;
  private final RuleCard card;
  private final WordCheck words;
  private final Consumer<Fault> faults;
  private final boolean ownsScores;

  Inspector(Referee referee, WordCheck words, Consumer<Fault> faults) {
    this.referee = referee;
    this.board = referee.board();
    this.card = referee.card();
    this.words = words;
    this.faults = faults;
    Rules rules = referee.game().rules(referee.settings());
    this.ownsScores = Authorship.wrote(referee.game(), rules, "score");
  }

  void checkState(State state) {
    checkNotation(state);
    checkScores(state.position());
    checkWin(state);
    if (board.isPlacing()) {
      checkSet(state.position());
    }
    State previous = state.previous();
    Move move = state.lastMove();
    if (previous != null && move != null) {
      State again = previous.play(move);
      if (!again.position().equals(state.position()) || !again.moves().equals(state.moves())) {
        faults.accept(Fault.once("changeable"));
      } else {
        checkSteps(previous.position(), state);
      }
    }
    for (Seat seat : board.seats()) {
      int estimate = referee.estimate(state.position(), seat);
      if (estimate != referee.estimate(state.position(), seat)) {
        faults.accept(Fault.once("changeable"));
      }
    }
  }

  /** No earlier position may have said that a winner needs more moves than it then took. */
  private void checkWin(State end) {
    Outcome outcome = end.outcome();
    for (Seat winner : outcome == null ? List.<Seat>of() : outcome.winners()) {
      int taken = 0;
      for (State at = end.previous(); at != null; at = at.previous()) {
        taken += at.position().toMove() == winner ? 1 : 0;
        int claimed = referee.fewestMovesToWin(at.position(), winner);
        if (claimed > taken) {
          faults.accept(Fault.once("early-win", winner.id(), claimed, taken));
          return;
        }
      }
    }
  }

  private void checkSteps(Position before, State state) {
    List<Step> steps = state.steps();
    Position replayed = before;
    Seat next = before.toMove().next();
    for (Step step : steps) {
      words.check(card, step.reason(), step.text(), faults);
      // The score beside the board follows the steps.
      referee.scores(step.after());
      replayed = step.applyTo(replayed);
      next = step.kind() == Step.Kind.PASS ? next.next() : next;
    }
    if (!replayed.withToMove(next).equals(state.position())) {
      faults.accept(Fault.once("replay", replayed, state.position()));
    }
  }

  private void checkNotation(State state) {
    Position position = state.position();
    Dialect dialect = referee.game().dialect();
    if (!board.position(position.toString()).equals(position)
        || (dialect != null
            && !dialect.readSetup(board, dialect.writeSetup(position)).equals(position))) {
      faults.accept(Fault.once("position-text", position));
    }
    Set<Move> seen = new HashSet<>();
    for (Move move : state.moves()) {
      if (!seen.add(move)) {
        faults.accept(Fault.once("twice", move));
      } else if (move.isPlacing() ? !board.isPlacing() : board.isPlacingOnly()) {
        faults.accept(Fault.once(move.isPlacing() ? "not-placing" : "only-placing", move));
      } else if (!move.isPlacing()
          && (move.cells().size() == 1
              || !position.pile(move.from()).isOwnedBy(position.toMove()))) {
        faults.accept(Fault.once("foreign-move", move, referee.name(position.toMove())));
      } else if (!board.path(move.toString()).equals(move.cells())) {
        faults.accept(Fault.once("move-text", move));
      }
    }
  }

  private void checkScores(Position position) {
    List<Score> scores = referee.scores(position);
    Set<String> ids = new HashSet<>();
    for (Score score : scores) {
      if (!ids.add(score.id())) {
        faults.accept(Fault.of("score-twice", score.id(), ""));
      }
      words.require(referee.texts().text("score." + score.id()), ownsScores);
    }
    if (!numbers(scores).equals(numbers(referee.scores(position)))) {
      faults.accept(Fault.once("changeable"));
    }
  }

  private List<Integer> numbers(List<Score> scores) {
    return scores.stream().flatMap(score -> board.seats().stream().map(score::of)).toList();
  }

  /** A position with more pieces than the set could be played, but never set up again. */
  private void checkSet(Position position) {
    int[] counts = new int[board.seats().size()];
    for (Cell cell : board.cells()) {
      position.pile(cell).pieces().forEach(piece -> counts[piece.seat().index()]++);
    }
    for (Seat seat : board.seats()) {
      if (counts[seat.index()] > seat.pieces()) {
        faults.accept(Fault.warning("small-set", referee.name(seat), seat.pieces()));
      }
    }
  }
}
