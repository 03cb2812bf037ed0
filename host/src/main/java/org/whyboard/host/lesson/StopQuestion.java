package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** Where will this piece stop? */
final class StopQuestion extends Question {
  private final Move move;
  private final Cell towards;
  private final boolean mayStopShort;
  private final @Nullable Question cause;

  StopQuestion(Trial trial, String wording) {
    super(Kind.STOP, trial, wording);
    move = trial.move();
    if (!fits(trial)) {
      throw LESSON.error("ask.free-stop", move);
    }
    towards = firstCell(move);
    mayStopShort = hasRival(trial.state(), move);
    cause = CauseQuestion.about(trial);
  }

  /** Whether the way in which a legal move sets off decides where it ends. */
  static boolean fits(Trial trial) {
    return trial.first(step -> step.kind() == Step.Kind.STOP) != null
        || !hasRival(trial.state(), trial.move());
  }

  private static boolean hasRival(State state, Move move) {
    return state.moves().stream()
        .filter(other -> other.from() == move.from() && !other.equals(move))
        .anyMatch(other -> firstCell(other) == firstCell(move));
  }

  private static Cell firstCell(Move move) {
    Direction way = move.from().directionTo(move.cell(1));
    Cell next = way == null ? null : move.from().next(way);
    return next == null ? move.cell(1) : next;
  }

  @Override
  public List<Cell> arrow() {
    return List.of(move.from(), towards);
  }

  @Override
  Text generatedPrompt() {
    String key = mayStopShort ? "stop.far" : move.isCapture() ? "stop.capture" : "stop.prompt";
    Text piece = state().referee().name(state().position().pile(move.from()).top());
    return LESSON.text(key, piece, move.from(), towards);
  }

  @Override
  public Input input() {
    return Input.SQUARE;
  }

  @Override
  public Text answer() {
    return LESSON.text("stop.answer", move.to());
  }

  @Override
  public Answer solution() {
    return new Answer.Square(move.to());
  }

  @Override
  public @Nullable Question followUp() {
    return cause;
  }

  @Override
  public AnswerResult judge(Answer given) {
    Cell guess = ((Answer.Square) given).cell();
    if (guess == move.to()) {
      return right();
    }
    int hop = path().indexOf(guess);
    boolean ahead = move.from().directionTo(guess) == move.from().directionTo(towards);
    if (hop < 1 && (move.hops() > 1 || !ahead)) {
      return AnswerResult.wrong(LESSON.text("stop.elsewhere", guess, move.from(), towards));
    }
    Refusal refusal =
        state().whyNot(hop < 1 ? List.of(move.from(), guess) : path().subList(0, hop + 1));
    return refusal == null
        ? AnswerResult.wrong(LESSON.text("stop.further", guess))
        : AnswerResult.wrong(refusal);
  }
}
