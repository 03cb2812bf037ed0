package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.LESSON;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.MovePaths;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Where will this piece stop? */
final class StopQuestion extends Question {
  private final Move move;

  /** Shows the way that the piece sets off, and is never where it ends. */
  private final @Nullable Cell towards;

  private final boolean mayStopShort;
  private final @Nullable Question cause;

  /** Makes the question about a move that {@link #fits}, and perhaps goes on to ask why. */
  StopQuestion(Trial trial, String wording, boolean asksWhy) {
    super(Kind.STOP, trial, wording);
    move = trial.move();
    towards = firstCell(move) == move.to() ? cellBeyond(trial) : firstCell(move);
    mayStopShort = hasRival(trial.state(), move);
    cause = asksWhy ? CauseQuestion.about(trial) : null;
  }

  /**
   * Makes the question that an author asked for. Where its words could not tell the way without
   * naming the answer, the class is asked why the piece stops, or else whether it may go there.
   */
  static Question stored(Trial trial, String wording) {
    if (trial.move().hops() == 0) {
      throw LESSON.error("ask.no-way", trial.move());
    } else if (!fits(trial)) {
      throw LESSON.error("ask.free-stop", trial.move());
    }
    StopQuestion question = new StopQuestion(trial, wording, true);
    if (question.towards != null || !wording.isEmpty()) {
      return question;
    }
    return question.cause == null ? new LegalQuestion(trial, "") : question.cause;
  }

  /** Whether the way in which a legal move sets off decides where it ends. */
  static boolean fits(Trial trial) {
    return trial.move().hops() > 0 && (isStopped(trial) || !hasRival(trial.state(), trial.move()));
  }

  /** Whether the rules fix where a move ends, and the arrow of its start does not show it. */
  static boolean isTelling(Trial trial) {
    Move move = trial.move();
    if (!fits(trial) || firstCell(move) == move.to()) {
      return false;
    }
    if (move.isCapture()) {
      return move.hops() > 1;
    }
    // A piece that is dealt from a pile, or lifted to anywhere, has no way to follow.
    return isStopped(trial)
        || (trial.state().position().isEmpty(firstCell(move))
            && trial.played().position().isEmpty(move.from())
            && movesOf(trial.state(), move).allMatch(StopQuestion::isStraight));
  }

  private static boolean isStopped(Trial trial) {
    return trial.first(step -> step.direction() != null) != null;
  }

  private static boolean isStraight(Move move) {
    return move.from().directionTo(move.cell(1)) != null;
  }

  private static Stream<Move> movesOf(State state, Move move) {
    return state.moves().stream().filter(other -> other.hops() > 0 && other.from() == move.from());
  }

  /** Returns the legal moves that set off as one does, itself included. */
  static Stream<Move> settingOffAs(State state, Move move) {
    return movesOf(state, move).filter(other -> firstCell(other) == firstCell(move));
  }

  private static boolean hasRival(State state, Move move) {
    return settingOffAs(state, move)
        .anyMatch(other -> !MovePaths.travel(other).equals(MovePaths.travel(move)));
  }

  static Cell firstCell(Move move) {
    Direction way = move.from().directionTo(move.cell(1));
    Cell next = way == null ? null : move.from().next(way);
    return next == null ? move.cell(1) : next;
  }

  private static @Nullable Cell cellBeyond(Trial trial) {
    Move move = trial.move();
    Direction way = move.from().directionTo(move.to());
    return way == null ? null : move.to().next(way);
  }

  @Override
  public List<Cell> arrow() {
    return towards == null ? List.of() : List.of(move.from(), towards);
  }

  @Override
  public List<Cell> marks() {
    return towards == null ? List.of(move.from()) : List.of();
  }

  @Override
  public List<Cell> revealed() {
    return List.of(move.to());
  }

  @Override
  Text generatedPrompt() {
    String key = mayStopShort ? "stop.far" : move.isCapture() ? "stop.capture" : "stop.prompt";
    Text piece = state().referee().name(state().position().pile(move.from()).top());
    return LESSON.text(key, piece, move.from(), requireNonNull(towards));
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
    int hop = way().indexOf(guess);
    boolean ahead = move.from().directionTo(guess) == move.from().directionTo(firstCell(move));
    if (hop < 1 && (move.hops() > 1 || !ahead || guess == move.from())) {
      return AnswerResult.wrong(
          towards == null
              ? LESSON.text("stop.not-there", guess)
              : LESSON.text("stop.elsewhere", guess, move.from(), towards));
    }
    Refusal refusal =
        state().whyNot(hop < 1 ? List.of(move.from(), guess) : way().subList(0, hop + 1));
    return refusal == null
        ? AnswerResult.wrong(LESSON.text("stop.further", guess))
        : AnswerResult.wrong(refusal);
  }
}
