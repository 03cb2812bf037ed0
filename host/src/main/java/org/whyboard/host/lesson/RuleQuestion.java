package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.MovePaths;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Which move makes a rule act? Every move that does is right. */
final class RuleQuestion extends PlayQuestion {
  private static final int MOST_NAMED = 8;

  private final Reason rule;
  private final List<Move> showing;

  RuleQuestion(Trial trial, Reason rule, String wording) {
    super(trial, wording);
    this.rule = rule;
    showing = showing(trial.state(), rule);
  }

  /**
   * Makes the question that an author asked for.
   *
   * @param expected the move to reveal if it shows the rule, such as the next of the line
   */
  static RuleQuestion stored(State state, Reason rule, @Nullable Move expected, String wording) {
    List<Move> moves = showing(state, rule);
    if (moves.isEmpty()) {
      throw LESSON.error("ask.not-shown", state.referee().name(rule));
    }
    Move move = expected != null && moves.contains(expected) ? expected : moves.get(0);
    return new RuleQuestion(Trial.of(state, move.cells()), rule, wording);
  }

  /** Returns the legal moves in which a rule acts. */
  static List<Move> showing(State state, Reason rule) {
    return IntStream.range(0, state.moveCount())
        .filter(i -> state.play(i).steps().stream().anyMatch(step -> step.reason().equals(rule)))
        .mapToObj(state::move)
        .toList();
  }

  @Override
  public Text label() {
    return LESSON.text("rule.label", state().referee().name(rule));
  }

  @Override
  String stored() {
    return rule.id();
  }

  /** Also names the other right answers if they are few, so that a teacher can mark them. */
  @Override
  public List<Text> explanation() {
    List<String> others =
        showing.stream()
            .filter(move -> !MovePaths.travel(move).equals(way()))
            .map(
                move ->
                    MovePaths.chooses(move)
                        ? MovePaths.write(MovePaths.travel(move))
                        : move.toString())
            .distinct()
            .toList();
    List<Text> texts = new ArrayList<>(super.explanation());
    if (!others.isEmpty()) {
      texts.add(LESSON.text(others.size() > MOST_NAMED ? "rule.many" : "rule.others", others));
    }
    return texts;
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
    return new RuleQuestion(Trial.of(state(), ((Answer.Played) right).path()), rule, "");
  }
}
