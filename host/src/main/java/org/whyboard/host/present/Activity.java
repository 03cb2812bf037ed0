package org.whyboard.host.present;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Text;

/**
 * Something that a class does, at one moment of it. Going on gives a new activity and leaves this
 * one as it is. Only going on, going back and answering run the rules.
 */
interface Activity {
  Slide slide();

  /** Returns what follows, or null if this activity is over. */
  default @Nullable Activity next(Job job) {
    return null;
  }

  /** Returns what came before, or null at this activity's start. */
  default @Nullable Activity back() {
    return null;
  }

  /** Returns how the class is to answer, or null if it is not being asked anything. */
  default Question.@Nullable Input expects() {
    return null;
  }

  /** Returns what the class is being asked, to keep in view while it handles the board. */
  default List<Text> task() {
    return List.of();
  }

  /** Returns whether there is an answer that the computer could still give away. */
  default boolean isAsking() {
    return !task().isEmpty();
  }

  /** Returns the response to an answer, or null if it is not one that this activity takes. */
  default @Nullable Activity answer(Answer answer, Job job) {
    return null;
  }

  /** Returns whether it goes on by itself after a moment. */
  default boolean isFleeting() {
    return false;
  }

  /** Returns the answer that the class is looking for, for the teacher's eyes. */
  default List<Text> key(Job job) {
    return List.of();
  }

  /**
   * A slide that only has to be read.
   *
   * @param passed whether going on and back pass over it, since a neighbour shows as much
   */
  record Still(Slide slide, boolean passed) implements Activity {
    Still(Slide slide) {
      this(slide, false);
    }
  }
}
