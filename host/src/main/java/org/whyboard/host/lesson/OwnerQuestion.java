package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Effect;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** Who will own this pile, or this piece, after the move? */
final class OwnerQuestion extends Question {
  private final Cell cell;
  private final Pile pile;
  private final Text played;

  OwnerQuestion(Trial trial, @Nullable Cell chosen, String wording) {
    super(Kind.OWNER, trial, wording);
    Position after = trial.played().position();
    List<Cell> robbed = robbed(trial);
    if (chosen == null && robbed.isEmpty() && trial.chosen().isEmpty()) {
      throw LESSON.error("ask.takes-nothing", trial.move());
    }
    cell = chosen != null ? chosen : robbed.isEmpty() ? trial.chosen().get(0) : robbed.get(0);
    if (trial.chosen().contains(cell) && !after.board().isStacking()) {
      throw LESSON.error("ask.told", trial.move(), cell);
    }
    pile = after.pile(cell);
    played = MoveWords.plays(trial);
  }

  /** Asks about a piece that a move turns, or as often about a near one that it does not. */
  static OwnerQuestion aboutTurning(Trial trial, SplittableRandom random) {
    List<Cell> spared = spared(trial);
    List<Cell> cells =
        spared.isEmpty() || random.nextBoolean() ? Effect.TURNS.cellsIn(trial.steps()) : spared;
    return new OwnerQuestion(trial, Questions.pick(cells, random), "");
  }

  /**
   * Returns the other seats' lone pieces that a turning move comes nearest to, and leaves alone.
   */
  static List<Cell> spared(Trial trial) {
    Position before = trial.state().position();
    Position after = trial.played().position();
    Cell end = trial.move().to();
    return before.board().cells().stream()
        .filter(
            cell ->
                before.pile(cell).height() == 1 && !before.pile(cell).isOwnedBy(before.toMove()))
        .filter(cell -> after.pile(cell).isOwnedBy(before.pile(cell).owner()))
        .sorted(
            Comparator.comparing((Cell cell) -> end.directionTo(cell) == null)
                .thenComparingInt(end::distanceTo))
        .limit(2)
        .toList();
  }

  /**
   * Returns the cells whose top piece a move takes or turns, those that keep a pile first. A lone
   * piece that the move itself chooses is no question.
   */
  static List<Cell> robbed(Trial trial) {
    Position after = trial.played().position();
    return trial.steps().stream()
        .filter(OwnerQuestion::takes)
        .map(step -> step.cells().get(0))
        .filter(cell -> after.board().isStacking() || !trial.chosen().contains(cell))
        .distinct()
        .sorted(Comparator.comparing(after::isEmpty))
        .toList();
  }

  private static boolean takes(Step step) {
    return Effect.TAKES.isOf(step) || Effect.TURNS.isOf(step);
  }

  /** Picks the words for piles, or those for single pieces. */
  private String key(String name) {
    return "owner." + name + (state().referee().board().isStacking() ? "" : ".single");
  }

  @Override
  public Text label() {
    return LESSON.text(key("label"), cell);
  }

  @Override
  String stored() {
    return trial.move() + " " + cell;
  }

  @Override
  public Cell subject() {
    return cell;
  }

  @Override
  Text generatedPrompt() {
    return LESSON.text(key("prompt"), played, cell);
  }

  @Override
  public List<Answer.Choice> choices() {
    return seatsOr("owner.nobody");
  }

  @Override
  public Text answer() {
    return pile.isEmpty()
        ? LESSON.text("owner.empty", cell)
        : LESSON.text(key("answer"), name(pile.owner()), cell);
  }

  @Override
  public Answer solution() {
    return choiceFor(pile.isEmpty() ? null : pile.owner());
  }

  @Override
  public AnswerResult judge(Answer given) {
    Seat guess = ((Answer.Choice) given).seat();
    if (guess == null) {
      return pile.isEmpty()
          ? right()
          : AnswerResult.wrong(LESSON.text("owner.not-empty", cell, pile.height()));
    }
    if (pile.isOwnedBy(guess)) {
      return right();
    }
    Step loss =
        trial.first(
            step ->
                takes(step)
                    && step.cells().get(0) == cell
                    && step.before().pile(cell).isOwnedBy(guess));
    if (loss != null) {
      return AnswerResult.wrong(LESSON.text(key("lost"), name(guess), cell, loss.text()));
    }
    Step turning = trial.first(Effect.TURNS::isOf);
    List<Cell> turned = Effect.TURNS.cellsIn(steps());
    if (turning != null && !turned.contains(cell) && cell != trial.move().to()) {
      Text rule = state().referee().describe(turning.reason());
      return AnswerResult.wrong(LESSON.text("owner.spared", cell, turned, rule));
    }
    boolean buried = pile.pieces().stream().anyMatch(piece -> piece.seat() == guess);
    return AnswerResult.wrong(
        LESSON.text(buried ? "owner.buried" : "owner.absent", name(guess), cell));
  }
}
