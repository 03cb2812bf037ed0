package org.whyboard.host.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.rules.Position;
import org.whyboard.rules.Score;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/**
 * What is on the board: a move with what the rules say about it, and which of its steps is shown.
 * Making one runs the rules.
 *
 * @param scores for the position and for each step's; empty until the rules have been asked
 * @param played the steps that a slide plays when it comes up, which may be those of several moves
 * @param presentation the presentation whose slide this is, if there is one
 */
record BoardState(
    RecordCursor cursor,
    State state,
    List<Step> steps,
    Map<Position, List<Score>> scores,
    int step,
    List<Step> played,
    @Nullable Presentation presentation) {
  static BoardState of(RecordCursor cursor) {
    return of(cursor, cursor.replay());
  }

  static BoardState of(RecordCursor cursor, State state) {
    return of(cursor, state, Slide.WHOLE_MOVE, null);
  }

  static BoardState of(Presentation presentation) {
    Slide slide = presentation.slide();
    return of(presentation.cursor(), slide.state(), slide.step(), presentation);
  }

  private static BoardState of(
      RecordCursor cursor, State state, int step, @Nullable Presentation presentation) {
    List<Step> steps = state.steps();
    Map<Position, List<Score>> scores = new HashMap<>();
    scores.computeIfAbsent(state.position(), state.referee()::scores);
    steps.forEach(each -> scores.computeIfAbsent(each.after(), state.referee()::scores));
    List<Step> played = presentation == null ? List.of() : presentation.slide().playedSteps();
    return new BoardState(cursor, state, steps, scores, step, played, presentation);
  }

  /** Makes do without the rules, which may have failed. */
  static BoardState unexplained(Node node, State state) {
    return new BoardState(
        new RecordCursor(node), state, List.of(), Map.of(), Slide.WHOLE_MOVE, List.of(), null);
  }

  Node node() {
    return cursor.node();
  }

  BoardState at(RecordCursor other) {
    return new BoardState(other, state, steps, scores, step, played, presentation);
  }

  BoardState atStep(int wanted) {
    int index = Math.max(Slide.WHOLE_MOVE, Math.min(wanted, steps.size() - 1));
    return new BoardState(cursor, state, steps, scores, index, List.of(), presentation);
  }

  BoardState withoutPresentation() {
    return new BoardState(cursor, state, steps, scores, step, List.of(), null);
  }

  int stepsDone() {
    return step == Slide.WHOLE_MOVE ? steps.size() : step + 1;
  }

  Position position() {
    return stepsDone() == steps.size() ? state.position() : steps.get(step).after();
  }

  /** Returns whether a later step of this move still shifts a piece. */
  boolean isMidMove() {
    return !position().withToMove(state.position().toMove()).equals(state.position());
  }

  /** Returns the steps to play on turning to this slide: none that the board has just shown. */
  List<Step> stepsFrom(BoardState shown) {
    boolean there =
        step == shown.step
            && state.ply() == shown.state.ply()
            && state.position().equals(shown.state.position());
    return there ? List.of() : played;
  }
}
