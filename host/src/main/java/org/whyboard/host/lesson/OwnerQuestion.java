package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** Who will own this pile after the move? */
final class OwnerQuestion extends Question {
  private final Cell cell;
  private final Pile pile;

  OwnerQuestion(Trial trial, @Nullable Cell chosen, String wording) {
    super(Kind.OWNER, trial, wording);
    Position after = trial.played().position();
    List<Cell> robbed = robbed(trial);
    if (chosen == null && robbed.isEmpty()) {
      throw LESSON.error("ask.takes-nothing", trial.move());
    }
    cell = chosen == null ? robbed.get(0) : chosen;
    pile = after.pile(cell);
  }

  /** Returns the cells that lose a piece during a move, those that keep a pile first. */
  static List<Cell> robbed(Trial trial) {
    Position after = trial.played().position();
    return trial.steps().stream()
        .filter(OwnerQuestion::takes)
        .map(step -> step.cells().get(0))
        .distinct()
        .sorted(Comparator.comparing(after::isEmpty))
        .toList();
  }

  private static boolean takes(Step step) {
    return step.kind() == Step.Kind.TUCK || step.kind() == Step.Kind.REMOVE;
  }

  @Override
  public Cell subject() {
    return cell;
  }

  @Override
  Text generatedPrompt() {
    return LESSON.text("owner.prompt", mover(), trial.move(), cell);
  }

  @Override
  public List<Answer.Choice> choices() {
    return seatsOr("owner.nobody");
  }

  @Override
  public Text answer() {
    return pile.isEmpty()
        ? LESSON.text("owner.empty", cell)
        : LESSON.text("owner.answer", name(pile.owner()), cell);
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
      return AnswerResult.wrong(LESSON.text("owner.lost", name(guess), cell, loss.text()));
    }
    boolean buried = pile.pieces().stream().anyMatch(piece -> piece.seat() == guess);
    return AnswerResult.wrong(
        LESSON.text(buried ? "owner.buried" : "owner.absent", name(guess), cell));
  }
}
