package org.whyboard.host.ui.present;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Line;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.record.GameRecord;
import org.whyboard.rules.Cell;
import org.whyboard.rules.MoveAttempt;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;

/**
 * A pupil's idea, tried on the board and explained like any move. The record is left alone. Going
 * on never ends it, so that one click too many cannot lose a game that the class has played.
 */
record Idea(List<Slide> slides, int index, @Nullable Idea before) implements Activity {
  static Idea of(State state, List<Cell> path, @Nullable Idea before) {
    State open = GameRecord.playable(state);
    MoveAttempt attempt = open.attempt(path);
    Refusal refusal = attempt.refusal();
    if (refusal != null) {
      return new Idea(List.of(Slide.refused(open, path, refusal)), 0, before);
    }
    State after = attempt.state();
    List<Slide> slides = new ArrayList<>(Slide.steps(after));
    slides.add(Slide.turn(after).withLastMove().noting(List.of(Messages.text("idea.more"))));
    return new Idea(List.copyOf(slides), 0, before);
  }

  @Override
  public Slide slide() {
    return slides.get(index);
  }

  @Override
  public @Nullable Activity next() {
    if (slide().voice() == Voice.REFUSED) {
      return before;
    }
    return index + 1 < slides.size() ? new Idea(slides, index + 1, before) : this;
  }

  /** Returns the states after its moves, or none unless they go on from a certain state. */
  List<State> lineFrom(State start) {
    State end = slide().state();
    List<State> line = new Line(start, end).states();
    State first = line.isEmpty() ? null : line.get(0).previous();
    return first != null && first.position().equals(start.position()) ? line : List.of();
  }

  @Override
  public @Nullable Activity back() {
    return index > 0 ? new Idea(slides, index - 1, before) : before;
  }

  @Override
  public @Nullable Activity answer(Answer answer) {
    Idea from = slide().voice() == Voice.REFUSED ? before : this;
    return answer instanceof Answer.Played played ? of(slide().state(), played.path(), from) : null;
  }
}
