package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.whyboard.host.record.MovePaths;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Text;

/** Which piece may be chosen after this move? Every piece that the rules allow is right. */
final class ChooseQuestion extends Question {
  private final List<Cell> allowed;
  private final String verb;
  private final Text told;
  private final List<Text> protections;

  ChooseQuestion(Trial trial, String wording) {
    super(Kind.CHOOSE, trial, wording);
    if (!MovePaths.chooses(trial.move())) {
      throw LESSON.error("ask.no-choice", trial.move());
    }
    allowed = allowed(trial);
    verb = MoveWords.verb(trial.state());
    told = MoveWords.goes(trial);
    protections =
        protectedCells(trial).stream()
            .limit(1)
            .map(cell -> requireNonNull(trial.state().whyNot(choosing(trial, cell))).text())
            .toList();
  }

  private static List<Cell> allowed(Trial trial) {
    return trial.state().continuations(trial.travel()).stream()
        .filter(move -> move.hops() == trial.move().hops())
        .map(move -> move.chosen().get(0))
        .distinct()
        .toList();
  }

  /** Whether there is a choice, and the rules protect some piece from it. */
  static boolean isTelling(Trial trial) {
    return MovePaths.chooses(trial.move()) && !protectedCells(trial).isEmpty();
  }

  /** Returns the pieces of the chosen one's seat that may not be chosen. */
  private static List<Cell> protectedCells(Trial trial) {
    Position position = trial.state().position();
    Pile chosen = position.pile(trial.chosen().get(0));
    List<Cell> cells = new ArrayList<>();
    if (!chosen.isEmpty()) {
      position.cellsOf(chosen.owner()).forEach(cells::add);
    }
    cells.removeAll(allowed(trial));
    return cells;
  }

  @Override
  public Text label() {
    return LESSON.text("choose.label", verb);
  }

  @Override
  String stored() {
    return MovePaths.write(way());
  }

  @Override
  public List<Cell> arrow() {
    return way();
  }

  @Override
  public List<Cell> revealed() {
    return allowed;
  }

  @Override
  Text generatedPrompt() {
    return LESSON.text("choose.prompt", told, mover(), verb);
  }

  @Override
  public Input input() {
    return Input.SQUARE;
  }

  @Override
  public Text answer() {
    return LESSON.text("choose.answer", mover(), verb, allowed);
  }

  @Override
  public Answer solution() {
    return new Answer.Square(trial.chosen().get(0));
  }

  /** Says why another may not be chosen, and then what the move does. */
  @Override
  public List<Text> explanation() {
    return Stream.concat(protections.stream(), super.explanation().stream()).toList();
  }

  @Override
  public AnswerResult judge(Answer given) {
    List<Cell> path = choosing(trial, ((Answer.Square) given).cell());
    return allowed.contains(path.get(path.size() - 1))
        ? right()
        : AnswerResult.wrong(requireNonNull(state().whyNot(path)));
  }

  @Override
  public Question answeredBy(Answer right) {
    List<Cell> path = choosing(trial, ((Answer.Square) right).cell());
    List<Move> longer = state().continuations(path);
    return new ChooseQuestion(
        Trial.of(state(), longer.isEmpty() ? path : longer.get(0).cells()), "");
  }

  private static List<Cell> choosing(Trial trial, Cell cell) {
    return Stream.concat(trial.travel().stream(), Stream.of(cell)).toList();
  }
}
