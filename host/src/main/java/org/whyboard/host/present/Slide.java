package org.whyboard.host.present;

import static org.whyboard.host.text.Messages.PRESENT;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.record.Shape;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * What the class sees at one moment. Nothing that is for the teacher alone is ever put here.
 *
 * @param state the game after the move that the slide shows
 * @param step which of that move's steps it is about, or {@link #WHOLE_MOVE}
 * @param animated whether the board plays that step, or the whole move, when the slide comes up
 * @param points smaller lines under the sentence
 */
public record Slide(
    Voice voice,
    Text sentence,
    Scene scene,
    State state,
    int step,
    boolean animated,
    List<Text> points,
    List<Answer.Choice> choices) {
  public static final int WHOLE_MOVE = -1;

  public static Slide of(Voice voice, Text sentence, State state) {
    Scene scene = Scene.of(state.position());
    return new Slide(voice, sentence, scene, state, WHOLE_MOVE, false, List.of(), List.of());
  }

  /** Returns a slide for each step of the move that led to a state. */
  static List<Slide> steps(State after) {
    List<Step> steps = after.steps();
    List<Slide> slides = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      slides.add(of(Voice.STEP, steps.get(i).text(), after).showing(Scene.of(steps, i)).playing(i));
    }
    return slides;
  }

  /** Returns one slide with all the steps of a move, as for a game that is being played. */
  static Slide move(State after) {
    List<Text> sentences = after.steps().stream().map(Step::text).toList();
    return of(Voice.STEP, sentences.get(0), after)
        .noting(sentences.subList(1, sentences.size()))
        .withLastMove()
        .playing(WHOLE_MOVE);
  }

  /** Returns a slide that says whose turn it is, or how the game ended. */
  static Slide turn(State state) {
    Outcome outcome = state.outcome();
    Text seat = state.referee().name(state.position().toMove());
    return of(Voice.TURN, outcome == null ? PRESENT.text("to-move", seat) : outcome.text(), state);
  }

  /** Adds the path of the move that led here. */
  Slide withLastMove() {
    return showing(Scene.ofMove(state.position(), state.steps()));
  }

  Slide showing(Scene other) {
    return new Slide(voice, sentence, other, state, step, animated, points, choices);
  }

  Slide with(Overlay overlay) {
    return showing(scene.with(overlay));
  }

  Slide annotated(List<Shape> shapes) {
    return showing(scene.annotated(shapes));
  }

  Slide playing(int index) {
    return new Slide(voice, sentence, scene, state, index, true, points, choices);
  }

  public Slide noting(List<Text> lines) {
    return new Slide(voice, sentence, scene, state, step, animated, lines, choices);
  }

  public Slide offering(List<Answer.Choice> offered) {
    return new Slide(voice, sentence, scene, state, step, animated, points, offered);
  }
}
