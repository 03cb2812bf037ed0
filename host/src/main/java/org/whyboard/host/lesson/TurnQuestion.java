package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** Whose turn is it after the move? */
final class TurnQuestion extends Question {
  private final @Nullable Outcome outcome;
  private final Seat next;
  private final Text played;

  TurnQuestion(Trial trial, String wording) {
    super(Kind.TURN, trial, wording);
    outcome = trial.played().outcome();
    next = trial.played().position().toMove();
    played = MoveWords.plays(trial);
  }

  @Override
  Text generatedPrompt() {
    return LESSON.text("turn.prompt", played);
  }

  @Override
  public List<Answer.Choice> choices() {
    return seatsOr("turn.nobody");
  }

  @Override
  public Text answer() {
    return outcome == null ? LESSON.text("turn.answer", name(next)) : LESSON.text("turn.over");
  }

  @Override
  public Answer solution() {
    return choiceFor(outcome == null ? next : null);
  }

  @Override
  public AnswerResult judge(Answer given) {
    Seat guess = ((Answer.Choice) given).seat();
    if (outcome != null) {
      return guess == null ? right() : AnswerResult.wrong(outcome.text());
    }
    if (guess == next) {
      return right();
    }
    if (guess == null) {
      return AnswerResult.wrong(LESSON.text("turn.goes-on"));
    }
    Step pass = trial.first(step -> step.kind() == Step.Kind.PASS && step.seat() == guess);
    return AnswerResult.wrong(
        pass == null ? LESSON.text("turn.later", name(guess), name(next)) : pass.text());
  }
}
