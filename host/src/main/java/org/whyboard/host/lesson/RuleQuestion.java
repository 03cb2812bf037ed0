package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import org.whyboard.rules.Reason;
import org.whyboard.rules.Text;

/** Which move makes a rule act? Every move that does is right. */
final class RuleQuestion extends PlayQuestion {
  private final Reason rule;

  RuleQuestion(Trial trial, Reason rule) {
    super(trial, "");
    this.rule = rule;
  }

  @Override
  Text generatedPrompt() {
    return LESSON.text("rule.prompt", mover(), state().referee().name(rule));
  }

  @Override
  public Text answer() {
    return LESSON.text("rule.answer", trial.move());
  }

  @Override
  AnswerResult judgeLegal(Trial tried) {
    if (tried.first(step -> step.reason().equals(rule)) != null) {
      return new AnswerResult(true, LESSON.text("rule.answer", tried.move()), null);
    }
    Text wording = state().referee().describe(rule);
    return AnswerResult.wrong(LESSON.text("rule.missed", tried.move(), wording));
  }

  @Override
  public Question answeredBy(Answer right) {
    return new RuleQuestion(Trial.of(state(), ((Answer.Played) right).path()), rule);
  }
}
