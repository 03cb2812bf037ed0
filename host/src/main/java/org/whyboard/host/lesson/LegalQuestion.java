package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.List;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Text;

/** Is this move allowed? */
final class LegalQuestion extends Question {
  private static final Answer.Choice YES = new Answer.Choice("yes", LESSON.text("legal.yes"), null);
  private static final Answer.Choice NO = new Answer.Choice("no", LESSON.text("legal.no"), null);

  LegalQuestion(Trial trial, String wording) {
    super(Kind.LEGAL, trial, wording);
  }

  @Override
  Text generatedPrompt() {
    return LESSON.text("legal.prompt", mover(), trial.written());
  }

  @Override
  public List<Answer.Choice> choices() {
    return List.of(YES, NO);
  }

  @Override
  public Text answer() {
    return LESSON.text(refusal() == null ? "legal.allowed" : "legal.refused", trial.written());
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
    Text rule = steps().isEmpty() ? answer() : state().referee().describe(steps().get(0).reason());
    return AnswerResult.wrong(LESSON.text("legal.unbroken", rule));
  }
}
