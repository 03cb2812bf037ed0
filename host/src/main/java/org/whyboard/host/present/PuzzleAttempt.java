package org.whyboard.host.present;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PRESENT;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Line;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Clue;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.LessonCheck;
import org.whyboard.host.lesson.Puzzle;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.Sentences;
import org.whyboard.host.record.Node;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.MoveAttempt;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * A class at work on a puzzle. Going on gives the next hint, and in the end plays the move, so a
 * clicker alone gets through it.
 *
 * @param slide the slide of this position, or of a hint about it
 * @param clues how many of this position's hints have been given
 * @param told whether this slide names the solver's move, or plays it in the class's place
 * @param before this position without its hints, or else the solver's previous turn
 */
record PuzzleAttempt(
    Chapter chapter,
    Goal goal,
    Puzzle.Standing standing,
    Slide slide,
    int clues,
    boolean told,
    @Nullable PuzzleAttempt before)
    implements Activity {
  static final Answer.Choice HINT = choice("hint");
  private static final Answer.Choice UNDO = choice("take-back");
  private static final Answer.Choice RESTART = choice("restart");

  /** An author's words read better than a generated goal, so they lead if they are this short. */
  private static final int LONGEST_HEADLINE = 130;

  private static Answer.Choice choice(String id) {
    return new Answer.Choice(id, PRESENT.text("puzzle." + id), null);
  }

  static PuzzleAttempt of(Chapter chapter, Goal goal) {
    return at(chapter, new Puzzle(goal, Job.PLAIN), goal.start(), null);
  }

  private static PuzzleAttempt at(
      Chapter chapter, Puzzle puzzle, State state, @Nullable PuzzleAttempt before) {
    Goal goal = puzzle.goal();
    Puzzle.Standing standing = puzzle.standing(state);
    List<Text> answer = standing == Puzzle.Standing.SOLVED ? List.of() : answer(chapter, state);
    if (!answer.isEmpty() && puzzle.slip(state).isPresent()) {
      Slide wrong = wrong(answer.get(0), answer.subList(1, answer.size()), state);
      return new PuzzleAttempt(chapter, goal, Puzzle.Standing.FAILED, wrong, 0, false, before);
    }
    Slide slide =
        switch (standing) {
          case SOLVED -> solved(goal, state);
          case FAILED -> failed(puzzle, state);
          case OTHERS_TO_MOVE -> arriving(Voice.PUZZLE, Slide.moved(state), state);
          case SOLVER_TO_MOVE ->
              before == null ? opening(chapter.record().root(), goal) : again(puzzle, state);
        };
    return new PuzzleAttempt(chapter, goal, standing, slide, 0, false, before);
  }

  /** Returns what the chapter says about a first move that it has as a variation. */
  private static List<Text> answer(Chapter chapter, State state) {
    return chapter.tries().stream()
        .filter(tried -> state.ply() == 1 && last(state).equals(tried.move()))
        .flatMap(tried -> Sentences.paragraphs(ClassText.comment(tried)).stream())
        .map(Text::verbatim)
        .toList();
  }

  private static Slide opening(Node root, Goal goal) {
    String words = String.join("\n", Sentences.paragraphs(ClassText.comment(root)));
    boolean leads = !words.isBlank() && words.length() <= LONGEST_HEADLINE;
    Text scene = Text.verbatim(words);
    return marked(goal, Slide.of(Voice.PUZZLE, leads ? scene : goal.text(), goal.start()))
        .annotated(root.shapes())
        .noting(words.isBlank() ? List.of() : List.of(leads ? goal.text() : scene))
        .offering(List.of(HINT));
  }

  private static Slide marked(Goal goal, Slide slide) {
    List<Cell> cells =
        Stream.concat(Stream.ofNullable(goal.pieceIn(slide.state())), goal.on().stream()).toList();
    return slide.showing(slide.scene().mark(Overlay.Mark.FOCUS, cells));
  }

  private static Slide again(Puzzle puzzle, State state) {
    Text sentence =
        PRESENT.text("puzzle.again", mover(state), last(state), puzzle.movesLeft(state));
    return marked(puzzle.goal(), arriving(Voice.PUZZLE, sentence, state))
        .noting(List.of(puzzle.goal().text()))
        .offering(List.of(HINT, UNDO));
  }

  private static Slide solved(Goal goal, State state) {
    return arriving(Voice.SOLVED, goal.achievement(state), state).offering(List.of(RESTART));
  }

  private static Slide failed(Puzzle puzzle, State state) {
    Outcome outcome = state.outcome();
    if (outcome == null && puzzle.goal().isOneMove()) {
      return wrong(puzzle.objection(state), List.of(), state);
    }
    Text sentence = outcome == null ? PRESENT.text("puzzle.failed") : outcome.text();
    List<Text> cause =
        puzzle.slip(state).map(slip -> PRESENT.text("puzzle.slip", last(slip))).stream().toList();
    return wrong(sentence, cause, state);
  }

  private static Slide wrong(Text sentence, List<Text> cause, State state) {
    return arriving(Voice.WRONG, sentence, state).noting(cause).offering(List.of(RESTART, UNDO));
  }

  private static Slide arriving(Voice voice, Text sentence, State state) {
    return Slide.of(voice, sentence, state).withLastMove().playingMove();
  }

  private static Text mover(State after) {
    return after.referee().name(Line.moverOf(after));
  }

  private static Move last(State after) {
    return requireNonNull(after.lastMove());
  }

  private boolean isSolversTurn() {
    return standing == Puzzle.Standing.SOLVER_TO_MOVE;
  }

  private PuzzleAttempt unhinted() {
    return clues == 0 ? this : requireNonNull(before);
  }

  /** Returns the solver's previous turn, or null at the start. */
  @Nullable PuzzleAttempt takenBack() {
    return unhinted().before;
  }

  @Override
  public boolean isFleeting() {
    return standing == Puzzle.Standing.OTHERS_TO_MOVE;
  }

  @Override
  public @Nullable Activity next(Job job) {
    Puzzle puzzle = puzzle(job);
    return switch (standing) {
      case SOLVED -> null;
      case FAILED -> before == null ? null : of(chapter, goal);
      case OTHERS_TO_MOVE -> at(chapter, puzzle, puzzle.reply(slide.state()), before);
      case SOLVER_TO_MOVE -> help(job, true);
    };
  }

  /** The author's comments are about the author's moves, so it keeps to them where it can. */
  private Puzzle puzzle(Job job) {
    List<Move> line =
        chapter.record().mainLine().stream().map(node -> requireNonNull(node.move())).toList();
    Puzzle puzzle = new Puzzle(goal, job).preferring(line);
    return job.isBrief() && LessonCheck.solving(chapter) != null ? puzzle.trusting() : puzzle;
  }

  /** Gives the next hint. If it may, it plays the move in place of telling it. */
  private @Nullable Activity help(Job job, boolean mayFollow) {
    List<Clue> stages = Clue.stages(puzzle(job), chapter.hints(), slide.state());
    Move move = stages.get(stages.size() - 1).move();
    if (clues >= stages.size() - (mayFollow && move != null ? 1 : 0)) {
      if (!mayFollow || move == null) {
        return mayFollow ? takenBack() : this;
      }
      PuzzleAttempt after = after(slide.state().play(move), job);
      return new PuzzleAttempt(
          chapter, goal, after.standing, after.slide, 0, !(told && clues > 0), after.before);
    }
    Clue clue = stages.get(clues);
    List<Answer.Choice> offers =
        Stream.of(HINT, UNDO)
            .filter(one -> one.equals(HINT) ? clues + 1 < stages.size() : takenBack() != null)
            .toList();
    Slide hint = Slide.of(Voice.HINT, clue.text(), slide.state()).noting(task()).offering(offers);
    Scene scene = Scene.of(slide.state(), clue.path()).mark(Overlay.Mark.FOCUS, clue.marks());
    return new PuzzleAttempt(
        chapter, goal, standing, hint.showing(scene), clues + 1, clue.move() != null, unhinted());
  }

  private PuzzleAttempt after(State moved, Job job) {
    return at(chapter, puzzle(job), moved, unhinted());
  }

  @Override
  public @Nullable Activity back() {
    return before;
  }

  @Override
  public Question.@Nullable Input expects() {
    return isSolversTurn() ? Question.Input.MOVE : null;
  }

  @Override
  public List<Text> task() {
    return isSolversTurn() ? List.of(goal.text()) : List.of();
  }

  @Override
  public @Nullable Activity answer(Answer answer, Job job) {
    if (answer instanceof Answer.Played played) {
      MoveAttempt attempt = slide.state().attempt(played.path());
      return isSolversTurn() && attempt.refusal() == null ? after(attempt.state(), job) : null;
    }
    return answer.equals(HINT)
        ? help(job, false)
        : answer.equals(UNDO) ? takenBack() : of(chapter, goal);
  }

  @Override
  public List<Text> key(Job job) {
    if (!isSolversTurn()) {
      return List.of();
    }
    List<Move> moves = new Puzzle(goal, job).keeping(slide.state());
    return List.of(
        PRESENT.text(goal.isOneMove() ? "puzzle.right" : "puzzle.key", moves.size(), moves));
  }
}
