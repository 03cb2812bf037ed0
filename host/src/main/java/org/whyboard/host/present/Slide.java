package org.whyboard.host.present;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PRESENT;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Statement;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.StepGroup;
import org.whyboard.host.record.Shape;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * What the class sees at one moment. Nothing that is for the teacher alone is ever put here.
 *
 * @param state the game after the move that the slide shows
 * @param step which of that move's steps it is about, the last if it is about several, or {@link
 *     #WHOLE_MOVE}
 * @param played how many steps up to that one the board plays when the slide comes up, which may
 *     reach back into earlier moves
 * @param points smaller lines under the sentence
 * @param statements what the computer says under the sentence
 */
public record Slide(
    Voice voice,
    Text sentence,
    Scene scene,
    State state,
    int step,
    int played,
    List<Text> points,
    List<Statement> statements,
    List<Answer.Choice> choices,
    @Nullable Extra extra) {
  public static final int WHOLE_MOVE = -1;

  public static Slide of(Voice voice, Text sentence, State state) {
    Scene scene = Scene.of(state.position());
    return new Slide(
        voice, sentence, scene, state, WHOLE_MOVE, 0, List.of(), List.of(), List.of(), null);
  }

  /** Returns a slide for each step of the move that led to a state, or for each group of them. */
  static List<Slide> steps(State after) {
    return steps(after, StepGroup.of(after.steps()));
  }

  /** Returns a slide for some of those groups. Each also plays the untold steps before it. */
  static List<Slide> steps(State after, List<StepGroup> told) {
    List<Step> steps = after.steps();
    List<Slide> slides = new ArrayList<>();
    int shown = -1;
    for (StepGroup group : told) {
      // The marks of all its steps go on the board as the last one leaves it.
      List<Overlay> overlays =
          IntStream.rangeClosed(group.first(), group.last())
              .mapToObj(index -> Scene.of(steps, index).overlays())
              .flatMap(List::stream)
              .distinct()
              .toList();
      Scene scene = Scene.of(steps.get(group.last()).after()).with(overlays);
      slides.add(
          of(Voice.STEP, group.text(), after)
              .showing(scene)
              .playing(group.last(), group.last() - shown));
      shown = group.last();
    }
    return slides;
  }

  /** Returns a slide that plays the move that led to a state, and only names it. */
  static Slide plain(State after) {
    return of(Voice.MOVE, moved(after), after).withLastMove().playingMove();
  }

  static Text moved(State after) {
    Seat mover = Line.moverOf(after);
    return PRESENT.text("moved", after.referee().name(mover), requireNonNull(after.lastMove()));
  }

  /** Returns how many steps that change the board come after some groups of a move. */
  static int stepsAfter(List<StepGroup> told, State after) {
    List<Step> steps = after.steps();
    int next = told.isEmpty() ? 0 : told.get(told.size() - 1).last() + 1;
    boolean moving = steps.stream().skip(next).anyMatch(step -> !step.movements().isEmpty());
    return moving ? steps.size() - next : 0;
  }

  /** Returns one slide with all the steps of a move, as for a game that is being played. */
  static Slide move(State after) {
    List<Text> sentences = StepGroup.texts(after.steps());
    return of(Voice.STEP, sentences.get(0), after)
        .noting(sentences.subList(1, sentences.size()))
        .withLastMove()
        .playingMove();
  }

  /** Returns a slide that says whose turn it is, or how the game ended. */
  static Slide turn(State state) {
    Outcome outcome = state.outcome();
    Text seat = state.referee().name(state.position().toMove());
    return of(Voice.TURN, outcome == null ? PRESENT.text("to-move", seat) : outcome.text(), state);
  }

  /** Returns what leads up to a title's points, which are its aims, or null on another slide. */
  public @Nullable Text beforeAims() {
    return voice == Voice.TITLE && !points.isEmpty() ? PRESENT.text("aims") : null;
  }

  /** Returns the steps that the board plays. It runs the rules. */
  public List<Step> playedSteps() {
    List<Step> steps = new ArrayList<>(state.steps());
    steps.subList(step == WHOLE_MOVE ? steps.size() : step + 1, steps.size()).clear();
    for (State at = state; steps.size() < played; steps.addAll(0, at.steps())) {
      at = requireNonNull(at.previous());
    }
    return List.copyOf(steps.subList(steps.size() - played, steps.size()));
  }

  /** Adds the path of the move that led here. */
  Slide withLastMove() {
    return showing(Scene.ofMove(state.position(), state.steps()));
  }

  Slide showing(Scene other) {
    return new Slide(
        voice, sentence, other, state, step, played, points, statements, choices, extra);
  }

  Slide annotated(List<Shape> shapes) {
    return showing(scene.annotated(shapes));
  }

  Slide playingMove() {
    return playing(WHOLE_MOVE, state.steps().size());
  }

  Slide playing(int last, int count) {
    return new Slide(
        voice, sentence, scene, state, last, count, points, statements, choices, extra);
  }

  public Slide noting(List<Text> lines) {
    return new Slide(
        voice, sentence, scene, state, step, played, lines, statements, choices, extra);
  }

  public Slide saying(Voice speaker, Text words) {
    return new Slide(
        speaker, words, scene, state, step, played, points, statements, choices, extra);
  }

  /** Puts the computer's statements in place of the points. */
  public Slide stating(List<Statement> said) {
    return new Slide(voice, sentence, scene, state, step, played, List.of(), said, choices, extra);
  }

  public Slide offering(List<Answer.Choice> offered) {
    return new Slide(
        voice, sentence, scene, state, step, played, points, statements, offered, extra);
  }

  Slide having(Extra more) {
    return new Slide(
        voice, sentence, scene, state, step, played, points, statements, choices, more);
  }
}
