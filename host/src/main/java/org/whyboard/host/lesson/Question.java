package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * Something to predict about a move. The answer and its reasons are the move's own steps or its
 * refusal. Making a question and judging an answer run the rules; reading one does not.
 */
public abstract sealed class Question
    permits StopQuestion,
        CauseQuestion,
        OwnerQuestion,
        CountQuestion,
        ChooseQuestion,
        LegalQuestion,
        TurnQuestion,
        PlayQuestion {
  /** What is asked. In lower case, these are the words that records store. */
  public enum Kind {
    STOP,
    OWNER,
    LEGAL,
    TURN,
    MOVE,
    COUNT,
    CHOOSE;

    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** How a question is answered. */
  public enum Input {
    SQUARE,
    CHOICE,
    MOVE
  }

  final Trial trial;

  private final Kind kind;
  private final String wording;

  Question(Kind kind, Trial trial, String wording) {
    this.kind = kind;
    this.trial = trial;
    this.wording = wording;
  }

  /**
   * Makes a question about a move.
   *
   * @param cell the pile that an owner question is about, or null for the first that loses a piece
   * @param wording the author's prompt, or empty for the generated one
   * @throws InputException if this kind of question cannot be asked about this move
   */
  public static Question of(
      Kind kind, State state, List<Cell> path, @Nullable Cell cell, String wording) {
    Trial trial = Trial.of(state, path);
    return switch (kind) {
      case STOP -> StopQuestion.stored(trial, wording);
      case OWNER -> new OwnerQuestion(trial, cell, wording);
      case LEGAL -> new LegalQuestion(trial, wording);
      case TURN -> new TurnQuestion(trial, wording);
      case MOVE -> new MoveQuestion(trial, wording);
      case COUNT -> new CountQuestion(trial.withAnyChoice(), wording);
      case CHOOSE -> new ChooseQuestion(trial.withAnyChoice(), wording);
    };
  }

  public Kind kind() {
    return kind;
  }

  /** Returns the moment that is asked about. */
  public State state() {
    return trial.state();
  }

  /** Returns the cells of the whole move or attempt, which may give the answer away. */
  public List<Cell> path() {
    return trial.path();
  }

  /** Returns the path to draw while asking: none, or as much as may be told. */
  public List<Cell> arrow() {
    return path();
  }

  /** Returns the cells to mark while asking. */
  public List<Cell> marks() {
    return Stream.ofNullable(subject()).toList();
  }

  /** Returns the whole way that the piece goes, without any choice. */
  public final List<Cell> way() {
    return trial.travel();
  }

  /** Returns the squares that are right, if the answer is a square. */
  public List<Cell> revealed() {
    return List.of();
  }

  /** Returns what the question is called in a list. */
  public Text label() {
    return LESSON.text("kind." + kind.id());
  }

  /** Returns what is stored after its kind. */
  String stored() {
    return refusal() == null ? trial.move().toString() : trial.written();
  }

  /** Returns the cell that the question is about, if any. */
  public @Nullable Cell subject() {
    return null;
  }

  public Text prompt() {
    return wording.isEmpty() ? generatedPrompt() : Text.verbatim(wording);
  }

  abstract Text generatedPrompt();

  public Input input() {
    return Input.CHOICE;
  }

  /** Returns what there is to choose from: nothing if the answer is a square or a move. */
  public List<Answer.Choice> choices() {
    return List.of();
  }

  /** Returns the right answer as one sentence. */
  public abstract Text answer();

  /** Returns the answer that {@link #judge} accepts. */
  public abstract Answer solution();

  public abstract AnswerResult judge(Answer given);

  /** Returns the question to reveal after a right answer, which may be one of several. */
  public Question answeredBy(Answer right) {
    return this;
  }

  /** Returns the question that comes next about the same move, such as "why?". */
  public @Nullable Question followUp() {
    return null;
  }

  /** Returns the steps that the reveal plays: none if the move is refused. */
  public List<Step> steps() {
    return trial.steps();
  }

  public @Nullable Refusal refusal() {
    return trial.refusal();
  }

  /** Returns the state after the move, or null if it is refused. */
  public @Nullable State after() {
    return trial.after();
  }

  /** Returns the sentences that explain the answer. */
  public List<Text> explanation() {
    Refusal refusal = refusal();
    return refusal == null ? StepGroup.texts(steps()) : List.of(refusal.text());
  }

  /** Returns the answer and its explanation. */
  public List<Text> key() {
    return Stream.concat(Stream.of(answer()), explanation().stream()).toList();
  }

  final AnswerResult right() {
    return new AnswerResult(true, answer(), null);
  }

  final Text name(Seat seat) {
    return state().referee().name(seat);
  }

  final Text mover() {
    return name(state().position().toMove());
  }

  /** Lists every seat, followed by a choice that stands for none. */
  final List<Answer.Choice> seatsOr(String noneKey) {
    List<Answer.Choice> choices = new ArrayList<>();
    for (Seat seat : state().referee().board().seats()) {
      choices.add(new Answer.Choice(seat.id(), name(seat), seat));
    }
    choices.add(new Answer.Choice("-", LESSON.text(noneKey), null));
    return List.copyOf(choices);
  }

  final Answer.Choice choiceFor(@Nullable Seat seat) {
    return choices().stream().filter(choice -> choice.seat() == seat).findFirst().orElseThrow();
  }
}
