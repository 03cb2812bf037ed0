package org.whyboard.host.ui.present;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * What the class sees at one moment. Nothing that is for the teacher alone is ever put here.
 *
 * @param state the game from which a move on the board would start
 * @param motion the steps that lead into the scene, or null
 * @param points smaller lines under the sentence
 */
record Slide(
    Voice voice,
    Text sentence,
    Scene scene,
    State state,
    @Nullable Play motion,
    List<Text> points,
    List<Answer.Choice> choices) {

  /** Some of a move's steps, from the first index to the last. */
  record Play(List<Step> steps, int first, int last) {}

  static Slide of(Voice voice, Text sentence, State state) {
    return new Slide(
        voice, sentence, Scene.of(state.position()), state, null, List.of(), List.of());
  }

  /** Returns a slide for each step of the move that led to a state. */
  static List<Slide> steps(State after) {
    List<Step> steps = after.steps();
    List<Slide> slides = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      Slide slide = of(Voice.STEP, steps.get(i).text(), after).showing(Scene.of(steps, i));
      slides.add(slide.playing(new Play(steps, i, i)));
    }
    return slides;
  }

  /** Returns a slide that says whose turn it is, or how the game ended. */
  static Slide turn(State state) {
    Outcome outcome = state.outcome();
    Text seat = state.referee().name(state.position().toMove());
    return of(Voice.TURN, outcome == null ? Messages.text("to-move", seat) : outcome.text(), state);
  }

  static Slide refused(State state, List<Cell> path, Refusal refusal) {
    return of(Voice.REFUSED, refusal.text(), state)
        .showing(Scene.of(state.position(), path, refusal));
  }

  /** Adds the path of the move that led here. */
  Slide withLastMove() {
    return showing(Scene.ofMove(state.position(), state.steps()));
  }

  Slide showing(Scene other) {
    return new Slide(voice, sentence, other, state, motion, points, choices);
  }

  Slide with(List<? extends Overlay> overlays) {
    return showing(scene.with(overlays));
  }

  Slide playing(@Nullable Play steps) {
    return new Slide(voice, sentence, scene, state, steps, points, choices);
  }

  Slide noting(List<Text> lines) {
    return new Slide(voice, sentence, scene, state, motion, lines, choices);
  }

  Slide offering(List<Answer.Choice> offered) {
    return new Slide(voice, sentence, scene, state, motion, points, offered);
  }

  /** Returns the one step that this slide is about, if it is about one. */
  @Nullable Step step() {
    return voice == Voice.STEP && motion != null ? motion.steps.get(motion.last) : null;
  }
}
