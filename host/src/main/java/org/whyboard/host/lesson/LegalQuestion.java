package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.Collections;
import java.util.List;
import org.whyboard.host.computer.Effect;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** Is this move allowed? */
final class LegalQuestion extends Question {
  private static final Answer.Choice YES = new Answer.Choice("yes", LESSON.text("legal.yes"), null);
  private static final Answer.Choice NO = new Answer.Choice("no", LESSON.text("legal.no"), null);

  private final Text asked;

  LegalQuestion(Trial trial, String wording) {
    super(Kind.LEGAL, trial, wording);
    asked = MoveWords.mayPlay(trial);
  }

  /** A new piece cannot be drawn on a cell that is taken, so its cell is always marked. */
  @Override
  public List<Cell> marks() {
    return trial.places() ? path().subList(0, 1) : List.of();
  }

  @Override
  Text generatedPrompt() {
    return asked;
  }

  @Override
  public List<Answer.Choice> choices() {
    return List.of(YES, NO);
  }

  @Override
  public Text answer() {
    String key = refusal() == null ? "legal.allowed" : "legal.refused";
    boolean inWords = trial.places() || !trial.chosen().isEmpty() || trial.omitsChoice();
    return LESSON.text(inWords ? key + ".that" : key, trial.written());
  }

  @Override
  public Answer solution() {
    return refusal() == null ? YES : NO;
  }

  @Override
  public AnswerResult judge(Answer given) {
    if (given.equals(solution())) {
      return right();
    }
    Refusal refusal = refusal();
    if (refusal != null) {
      return AnswerResult.wrong(refusal);
    }
    // What a new piece or a choice achieves says more about why it is allowed than its first rule.
    Step deed =
        trial.first(
            step -> Effect.TURNS.isOf(step) || !Collections.disjoint(step.cells(), trial.chosen()));
    Text why =
        deed != null
            ? deed.text()
            : steps().isEmpty() ? answer() : state().referee().describe(steps().get(0).reason());
    return AnswerResult.wrong(LESSON.text("legal.unbroken", why));
  }
}
