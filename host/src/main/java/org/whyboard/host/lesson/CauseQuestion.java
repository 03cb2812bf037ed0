package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Demonstration;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** Why does it stop there? The choices are the rules whose examples on the card stop a piece. */
final class CauseQuestion extends Question {
  private static final int MOST_CHOICES = 6;

  private final Step stop;
  private final List<Answer.Choice> choices;

  private CauseQuestion(Trial trial, Step stop, List<Answer.Choice> choices) {
    super(Kind.STOP, trial, "");
    this.stop = stop;
    this.choices = choices;
  }

  /** Returns the question, or null if nothing stops the move or only one rule ever could. */
  static @Nullable Question about(Trial trial) {
    Step stop = trial.first(step -> step.direction() != null);
    if (stop == null) {
      return null;
    }
    Referee referee = trial.state().referee();
    List<Reason> rules = new ArrayList<>();
    for (RuleCard.Entry entry : referee.card().entries()) {
      Demonstration shown = entry.demonstrate(referee.game());
      Step step = shown == null ? null : shown.step();
      boolean stops = step != null && step.direction() != null;
      if (entry.reason().equals(stop.reason()) || (stops && rules.size() < MOST_CHOICES - 1)) {
        rules.add(entry.reason());
      }
    }
    List<Answer.Choice> choices =
        rules.stream().map(rule -> new Answer.Choice(rule.id(), referee.name(rule), null)).toList();
    boolean askable = choices.size() > 1 && rules.contains(stop.reason());
    return askable ? new CauseQuestion(trial, stop, choices) : null;
  }

  @Override
  public Cell subject() {
    return stop.cells().get(0);
  }

  @Override
  Text generatedPrompt() {
    return LESSON.text("cause.prompt", subject());
  }

  @Override
  public List<Answer.Choice> choices() {
    return choices;
  }

  @Override
  public Text answer() {
    return stop.text();
  }

  @Override
  public List<Text> key() {
    return List.of(answer());
  }

  @Override
  public Answer solution() {
    return choices.stream().filter(this::isRight).findFirst().orElseThrow();
  }

  private boolean isRight(Answer.Choice choice) {
    return choice.id().equals(stop.reason().id());
  }

  @Override
  public AnswerResult judge(Answer given) {
    Answer.Choice choice = (Answer.Choice) given;
    Text rule = state().referee().describe(Reason.of(choice.id()));
    return isRight(choice)
        ? right()
        : AnswerResult.wrong(LESSON.text("cause.other", rule, subject()));
  }
}
