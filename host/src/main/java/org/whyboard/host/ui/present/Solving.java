package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Clue;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Puzzle;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.MoveAttempt;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * A class at work on a puzzle. Going on gives the next hint, and in the end plays the move, so a
 * clicker alone gets through it.
 *
 * @param clues how many of this position's hints have been given
 * @param before the solver's previous turn
 */
record Solving(Task task, State state, Slide slide, int clues, @Nullable Solving before)
    implements Activity {
  static final Answer.Choice HINT = choice("hint");
  private static final Answer.Choice UNDO = choice("take-back");
  private static final Answer.Choice RESTART = choice("restart");

  /** An author's words read better than a generated goal, so they lead if they are this short. */
  private static final int LONGEST_HEADLINE = 130;

  /** A puzzle with its author's words and drawings. */
  record Task(Puzzle puzzle, List<String> hints, String scene, List<Overlay> shapes) {}

  private static Answer.Choice choice(String id) {
    return new Answer.Choice(id, Messages.text("puzzle." + id), null);
  }

  static Solving of(Task task) {
    return at(task, task.puzzle.goal().start(), null);
  }

  private static Solving at(Task task, State state, @Nullable Solving before) {
    Puzzle puzzle = task.puzzle;
    Slide slide =
        switch (puzzle.standing(state)) {
          case SOLVED -> solved(puzzle.goal(), state);
          case FAILED -> failed(puzzle, state);
          case OTHERS_TO_MOVE -> moved(state);
          case SOLVER_TO_MOVE -> before == null ? opening(task) : again(puzzle, state);
        };
    return new Solving(task, state, slide, 0, before);
  }

  private static Slide opening(Task task) {
    Goal goal = task.puzzle.goal();
    Text scene = Text.verbatim(task.scene);
    boolean leads = !task.scene.isBlank() && task.scene.length() <= LONGEST_HEADLINE;
    return Slide.of(Voice.PUZZLE, leads ? scene : goal.text(), goal.start())
        .with(task.shapes)
        .with(marks(goal, goal.start()))
        .noting(task.scene.isBlank() ? List.of() : List.of(leads ? goal.text() : scene))
        .offering(List.of(HINT));
  }

  private static List<Overlay> marks(Goal goal, State state) {
    return Stream.of(goal.pieceIn(state), goal.on())
        .filter(Objects::nonNull)
        .<Overlay>map(cell -> new Overlay.Marked(Overlay.Mark.FOCUS, cell))
        .toList();
  }

  private static Slide again(Puzzle puzzle, State state) {
    Text sentence =
        Messages.text("puzzle.again", mover(state), last(state), puzzle.movesLeft(state));
    return arriving(Voice.PUZZLE, sentence, state)
        .with(marks(puzzle.goal(), state))
        .noting(List.of(puzzle.goal().text()))
        .offering(List.of(HINT, UNDO));
  }

  private static Slide moved(State state) {
    return arriving(Voice.TURN, Messages.text("puzzle.moved", mover(state), last(state)), state);
  }

  private static Slide solved(Goal goal, State state) {
    Outcome outcome = state.outcome();
    Step step = goal.stepMeeting(state);
    Text sentence = step == null ? requireNonNull(outcome).text() : step.text();
    return arriving(Voice.SOLVED, sentence, state).offering(List.of(RESTART));
  }

  private static Slide failed(Puzzle puzzle, State state) {
    Outcome outcome = state.outcome();
    Text sentence = outcome == null ? Messages.text("puzzle.failed") : outcome.text();
    List<Text> cause =
        puzzle.slip(state).map(slip -> Messages.text("puzzle.slip", last(slip))).stream().toList();
    return arriving(Voice.WRONG, sentence, state).noting(cause).offering(List.of(RESTART, UNDO));
  }

  /** Makes a slide that plays the whole of the move that led to it. */
  private static Slide arriving(Voice voice, Text sentence, State state) {
    List<Step> steps = state.steps();
    Slide slide = Slide.of(voice, sentence, state).withLastMove();
    return steps.isEmpty() ? slide : slide.playing(new Slide.Play(steps, 0, steps.size() - 1));
  }

  private static Text mover(State after) {
    return after.referee().name(requireNonNull(after.previous()).position().toMove());
  }

  private static Move last(State after) {
    return requireNonNull(after.lastMove());
  }

  private Puzzle.Standing standing() {
    return task.puzzle.standing(state);
  }

  @Override
  public boolean isFleeting() {
    return standing() == Puzzle.Standing.OTHERS_TO_MOVE;
  }

  @Override
  public @Nullable Activity next() {
    return switch (standing()) {
      case SOLVED -> null;
      case FAILED -> before == null ? null : of(task);
      case OTHERS_TO_MOVE -> at(task, task.puzzle.reply(state), before);
      case SOLVER_TO_MOVE -> help(true);
    };
  }

  /** Gives the next hint. After the last, it follows that hint if it may. */
  private @Nullable Activity help(boolean mayFollow) {
    List<Clue> stages = Clue.stages(task.puzzle, task.hints, state);
    if (clues >= stages.size()) {
      List<Cell> move = stages.get(stages.size() - 1).cells();
      return !mayFollow ? this : move.isEmpty() ? before : play(move);
    }
    Clue clue = stages.get(clues);
    Slide hint =
        Slide.of(Voice.HINT, clue.text(), state)
            .noting(List.of(task.puzzle.goal().text()))
            .offering(offers(clues + 1 < stages.size()));
    Scene scene =
        clue.cells().size() > 1
            ? hint.scene().with(new Overlay.Trail(Overlay.Way.POSSIBLE, clue.cells()))
            : hint.scene().mark(Overlay.Mark.FOCUS, clue.cells());
    return new Solving(task, state, hint.showing(scene), clues + 1, before);
  }

  private List<Answer.Choice> offers(boolean moreHints) {
    return Stream.of(HINT, UNDO)
        .filter(one -> one.equals(HINT) ? moreHints : before != null)
        .toList();
  }

  @Override
  public @Nullable Activity back() {
    boolean interrupted = slide.voice() == Voice.HINT || slide.voice() == Voice.REFUSED;
    return interrupted ? at(task, state, before) : before;
  }

  @Override
  public Question.Input expects() {
    return standing() == Puzzle.Standing.SOLVER_TO_MOVE
        ? Question.Input.MOVE
        : Question.Input.CHOICE;
  }

  @Override
  public @Nullable Activity answer(Answer answer) {
    if (answer instanceof Answer.Played played) {
      return play(played.path());
    }
    return answer.equals(HINT) ? help(false) : answer.equals(UNDO) ? before : of(task);
  }

  private Solving play(List<Cell> path) {
    MoveAttempt attempt = state.attempt(path);
    Refusal refusal = attempt.refusal();
    if (refusal == null) {
      return at(task, attempt.state(), at(task, state, before));
    }
    Slide refused =
        Slide.refused(state, path, refusal)
            .noting(List.of(task.puzzle.goal().text()))
            .offering(offers(true));
    return new Solving(task, state, refused, clues, before);
  }

  @Override
  public List<Text> key() {
    if (standing() != Puzzle.Standing.SOLVER_TO_MOVE) {
      return List.of();
    }
    List<Move> moves = task.puzzle.keeping(state);
    return List.of(Messages.text("puzzle.key", moves.size(), moves));
  }
}
