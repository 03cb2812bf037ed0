package org.whyboard.rules.kit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** The checks that must hold in every state of a game. */
final class Inspector {
  private final Referee referee;
  private final Board board;
  private final RuleCard card;
  private final Consumer<Fault> faults;

  Inspector(Referee referee, Consumer<Fault> faults) {
    this.referee = referee;
    this.board = referee.board();
    this.card = referee.card();
    this.faults = faults;
  }

  void checkState(State state) {
    checkNotation(state);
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

  private void checkSteps(Position before, State state) {
    List<Step> steps = state.steps();
    Position replayed = before;
    Seat next = before.toMove().next();
    for (Step step : steps) {
      checkWords(step.reason(), step.text());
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
      } else if (!move.isPlacing()
          && (move.hops() == 0 || !position.pile(move.from()).isOwnedBy(position.toMove()))) {
        faults.accept(Fault.once("foreign-move", move, referee.name(position.toMove())));
      } else if (!board.path(move.toString()).equals(move.cells())) {
        faults.accept(Fault.once("move-text", move));
      }
    }
  }

  /** Tries every next cell for each of the mover's pieces, and along each legal move. */
  void checkAttempts(State state) {
    Set<List<Cell>> beginnings = new HashSet<>();
    List<List<Cell>> ordered = new ArrayList<>();
    for (Cell from : state.position().cellsOf(state.position().toMove())) {
      ordered.add(List.of(from));
    }
    for (Move move : state.moves()) {
      for (int hops = 1; move.isCapture() && hops <= move.hops(); hops++) {
        List<Cell> beginning = move.cells().subList(0, hops + 1);
        if (beginnings.add(beginning)) {
          ordered.add(beginning);
        }
      }
    }
    Set<Reason> worded = new HashSet<>();
    for (List<Cell> beginning : ordered) {
      checkAttempt(state, beginning, worded);
      for (int at = 0; at < board.files() * board.ranks(); at++) {
        List<Cell> attempt = new ArrayList<>(beginning);
        attempt.add(Objects.requireNonNull(board.at(at % board.files(), at / board.files())));
        checkAttempt(state, attempt, worded);
      }
      worded.clear();
    }
  }

  private void checkAttempt(State state, List<Cell> attempt, Set<Reason> worded) {
    Refusal refusal = state.whyNot(attempt);
    if (refusal != null && refusal.reason().id().equals("unexplained")) {
      List<String> names = attempt.stream().map(Cell::name).toList();
      faults.accept(Fault.once("no-reason", String.join("-", names)));
    } else if (refusal != null && worded.add(refusal.reason())) {
      checkWords(refusal.reason(), refusal.text());
    }
  }

  /** A missing key or placeholder shows as its name in braces. */
  void checkWords(Reason reason, Text text) {
    String words = text.toString();
    int open = words.indexOf('{');
    if (open == 0 && words.startsWith("{" + reason.id() + ".") && words.endsWith("}")) {
      faults.accept(Fault.of("no-text", words.substring(1, words.length() - 1), ""));
    } else if (open >= 0 || words.isBlank()) {
      faults.accept(Fault.of("placeholder", reason, words));
    }
    if (card.entry(reason) == null) {
      faults.accept(Fault.of("not-on-card", reason, ""));
    }
  }
}
