package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whyboard.host.computer.Effect;
import org.whyboard.host.record.MovePaths;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** How many pieces will this move turn, or take? It is told no further than leaves that open. */
final class CountQuestion extends Question {
  /** The choices are the numbers of one block, so that their middle is no likelier than any. */
  private static final int BLOCK = 5;

  private final Move move;
  private final Effect effect;
  private final List<Step> counted;
  private final Text told;

  CountQuestion(Trial trial, String wording) {
    super(Kind.COUNT, trial, wording);
    move = trial.move();
    if (!fits(trial)) {
      throw LESSON.error("ask.free-count", move);
    }
    State state = trial.state();
    // A move that turns nothing is asked about in the same words as those beside it that do.
    boolean turning =
        turns(trial.steps())
            || (counted(trial.steps(), Effect.TAKES).isEmpty()
                && state.moves().stream().anyMatch(other -> turns(state.play(other).steps())));
    effect = turning ? Effect.TURNS : Effect.TAKES;
    counted = counted(trial.steps(), effect);
    told =
        move.isCapture()
            ? LESSON.text(
                "count.capture",
                state.referee().name(state.position().pile(move.from()).top()),
                move.from(),
                StopQuestion.firstCell(move))
            : MoveWords.goes(trial);
  }

  /** Whether every move that begins as this one is told takes as many pieces. */
  static boolean fits(Trial trial) {
    State state = trial.state();
    Move move = trial.move();
    Stream<Move> alike =
        move.isCapture()
            ? StopQuestion.settingOffAs(state, move)
            : state.continuations(trial.travel()).stream().filter(MovePaths::chooses);
    int count = counted(trial.steps(), Effect.TAKES).size();
    return alike.allMatch(
        other -> counted(state.play(other).steps(), Effect.TAKES).size() == count);
  }

  static boolean turns(List<Step> steps) {
    return steps.stream().anyMatch(Effect.TURNS::isOf);
  }

  /** A piece that the mover loses on the way is not one that it takes. */
  static List<Step> counted(List<Step> steps, Effect effect) {
    return steps.stream()
        .filter(effect::isOf)
        .filter(step -> step.movements().get(0).piece().seat() != step.before().toMove())
        .toList();
  }

  private String verb() {
    return effect == Effect.TURNS ? "turn" : "take";
  }

  @Override
  public Text label() {
    return LESSON.text("count.label", verb());
  }

  @Override
  public List<Cell> arrow() {
    return move.isCapture() ? List.of(move.from(), StopQuestion.firstCell(move)) : way();
  }

  @Override
  Text generatedPrompt() {
    return LESSON.text("count.prompt", told, verb());
  }

  /** None comes last, so that the keys 1 to 4 choose those numbers. */
  @Override
  public List<Answer.Choice> choices() {
    int lowest = counted.size() / BLOCK * BLOCK;
    return IntStream.range(lowest, lowest + BLOCK)
        .boxed()
        .sorted(Comparator.comparing(number -> number == 0))
        .map(CountQuestion::choice)
        .toList();
  }

  private static Answer.Choice choice(int number) {
    return new Answer.Choice(String.valueOf(number), LESSON.text("count.choice", number), null);
  }

  @Override
  public Text answer() {
    return LESSON.text("count.answer", counted.size(), verb());
  }

  @Override
  public Answer solution() {
    return choice(counted.size());
  }

  @Override
  public AnswerResult judge(Answer given) {
    int guess = Integer.parseInt(((Answer.Choice) given).id());
    if (guess == counted.size()) {
      return right();
    } else if (guess < counted.size()) {
      // The last piece is the likeliest to have been overlooked.
      return AnswerResult.wrong(
          LESSON.text("count.more", guess, counted.get(counted.size() - 1).text()));
    } else if (counted.isEmpty()) {
      return AnswerResult.wrong(LESSON.text("count.none", verb()));
    }
    Text rule = state().referee().describe(counted.get(0).reason());
    return AnswerResult.wrong(LESSON.text("count.fewer", guess, rule));
  }
}
