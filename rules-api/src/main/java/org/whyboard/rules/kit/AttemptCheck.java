package org.whyboard.rules.kit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Checks that whatever a player tries is legal, or is refused by a rule that has words. */
final class AttemptCheck {
  /** A state can have hundreds of ways to place or to reach a choice, and they are much alike. */
  private static final int FEW = 4;

  private static final Reason UNEXPLAINED = Reason.of("unexplained");

  private final Board board;
  private final RuleCard card;
  private final WordCheck words;
  private final Consumer<Fault> faults;
  private final List<Cell> grid = new ArrayList<>();

  AttemptCheck(Referee referee, WordCheck words, Consumer<Fault> faults) {
    this.board = referee.board();
    this.card = referee.card();
    this.words = words;
    this.faults = faults;
    for (int at = 0; at < board.files() * board.ranks(); at++) {
      grid.add(Objects.requireNonNull(board.at(at % board.files(), at / board.files())));
    }
  }

  /** Tries each cell alone where pieces are placed, and every next cell along the moves. */
  void checkAll(State state) {
    if (board.isPlacing()) {
      for (Cell cell : grid) {
        check(state, List.of(cell), Fault.once("no-reason.placing", cell));
      }
    }
    beginnings(state).forEach(beginning -> checkFrom(state, beginning));
    beforeChoices(state).limit(FEW).forEach(path -> checkChoice(state, path, grid));
  }

  /** Choices can be rare, so each state that offers one is worth one wrong choice. */
  void checkFirstChoice(State state) {
    beforeChoices(state).limit(1).forEach(path -> checkChoice(state, path, path.subList(0, 1)));
  }

  private Set<List<Cell>> beginnings(State state) {
    Set<List<Cell>> beginnings = new LinkedHashSet<>();
    if (!board.isPlacingOnly()) {
      for (Cell from : state.position().cellsOf(state.position().toMove())) {
        beginnings.add(List.of(from));
      }
    }
    for (Move move : state.moves()) {
      for (int hops = 1; move.isCapture() && hops <= move.hops(); hops++) {
        beginnings.add(move.cells().subList(0, hops + 1));
      }
    }
    state.moves().stream()
        .filter(move -> board.isPlacing() && move.isPlacing() && move.chosen().isEmpty())
        .limit(FEW)
        .forEach(move -> beginnings.add(move.cells()));
    return beginnings;
  }

  private void checkFrom(State state, List<Cell> beginning) {
    List<List<Cell>> attempts = new ArrayList<>(List.of(beginning));
    grid.forEach(cell -> attempts.add(extended(beginning, cell)));
    Set<Reason> rules = new HashSet<>();
    Set<String> sentences = new HashSet<>();
    for (List<Cell> attempt : attempts) {
      Refusal refusal = state.whyNot(attempt);
      if (refusal != null && refusal.reason().equals(UNEXPLAINED)) {
        faults.accept(Fault.once("no-reason", written(attempt)));
      } else if (refusal != null && sentences.add(refusal.text().key())) {
        // Release 1.0.0 read only one sentence of each rule here, and what it passed must pass.
        boolean vital = rules.add(refusal.reason()) || board.isPlacing();
        words.check(
            card, refusal.reason(), refusal.text(), fault -> faults.accept(fault.failing(vital)));
      }
    }
  }

  /** Returns the paths after which a legal move makes a choice. */
  private static Stream<List<Cell>> beforeChoices(State state) {
    List<List<Cell>> paths = new ArrayList<>();
    for (Move move : state.moves()) {
      for (int made = 0; made < move.chosen().size(); made++) {
        paths.add(move.cells().subList(0, move.hops() + 1 + made));
      }
    }
    return paths.stream().distinct();
  }

  private void checkChoice(State state, List<Cell> path, List<Cell> choices) {
    String soFar = written(path);
    check(state, path, Fault.once("no-reason.unchosen", soFar));
    for (Cell cell : choices) {
      check(state, extended(path, cell), Fault.once("no-reason.choice", soFar, cell));
    }
    Refusal unchosen = state.whyNot(path);
    Text prompt = state.prompt(path);
    if (prompt != null && unchosen != null && !unchosen.reason().equals(UNEXPLAINED)) {
      words.check(card, unchosen.reason(), prompt, faults);
      if (!prompt.key().startsWith(unchosen.reason().id() + ".")) {
        faults.accept(Fault.warning("no-prompt", soFar, unchosen.reason()));
      }
    }
  }

  private void check(State state, List<Cell> attempt, Fault unexplained) {
    Refusal refusal = state.whyNot(attempt);
    if (refusal != null && refusal.reason().equals(UNEXPLAINED)) {
      faults.accept(unexplained);
    } else if (refusal != null) {
      words.check(card, refusal.reason(), refusal.text(), faults);
    }
  }

  private static List<Cell> extended(List<Cell> path, Cell cell) {
    return Stream.concat(path.stream(), Stream.of(cell)).toList();
  }

  private static String written(List<Cell> path) {
    return path.stream().map(Cell::name).collect(Collectors.joining("-"));
  }
}
