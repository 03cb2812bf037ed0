package org.whyboard.host.ui.present;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Question;
import org.whyboard.rules.Text;

/**
 * Something that a class does, at one moment of it. Going on gives a new activity and leaves this
 * one as it is. Any method may run the rules, so none is called on the event thread.
 */
interface Activity {
  Slide slide();

  /** Returns what follows, or null if this activity is over. */
  default @Nullable Activity next() {
    return null;
  }

  /** Returns what came before, or null at this activity's start. */
  default @Nullable Activity back() {
    return null;
  }

  /** Returns what a click on the board is part of. */
  default Question.Input expects() {
    return Question.Input.MOVE;
  }

  /** Returns the response to an answer, or null if this activity is not waiting for one. */
  default @Nullable Activity answer(Answer answer) {
    return null;
  }

  /** Returns whether it goes on by itself after a moment. */
  default boolean isFleeting() {
    return false;
  }

  /** Returns the answer that the class is looking for, for the teacher's eyes. */
  default List<Text> key() {
    return List.of();
  }

  /** A slide that only has to be read. */
  record Still(Slide slide) implements Activity {}
}
