package org.whyboard.host.present;

import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Puzzle;
import org.whyboard.rules.State;

/**
 * What a slide tells of the work on its task. Making one runs no rules.
 *
 * @param given the answer that the slide responds to, if it is a question's
 * @param reached how far a puzzle has been played, or else the moment that is asked about
 * @param right whether that answer is right, or the puzzle solved
 * @param hint which of this position's hints the slide gives, from 1, or 0
 * @param told whether the slide gives the answer or the move in the pupil's place
 */
public record TaskProgress(
    TaskPlace place, @Nullable Answer given, State reached, boolean right, int hint, boolean told) {

  /** Returns null unless the slide is a stored question's or a puzzle's. */
  public static @Nullable TaskProgress of(Presentation slides) {
    Tour tour = slides.walk();
    TaskPlace place = slides.hasEnded() ? null : TaskPlace.at(tour);
    if (place == null) {
      return null;
    } else if (tour.current() instanceof PuzzleAttempt attempt) {
      boolean solved = attempt.standing() == Puzzle.Standing.SOLVED;
      State reached = attempt.slide().state();
      return new TaskProgress(place, null, reached, solved, attempt.clues(), attempt.told());
    }
    Quiz quiz = (Quiz) tour.current();
    boolean right = quiz.revealed() && quiz.given() != null;
    return new TaskProgress(place, quiz.given(), tour.state(), right, 0, quiz.revealed() && !right);
  }

  /** Returns whether the task still waits for its answer. */
  public boolean isOpen() {
    return !right && (!told || place.index() == TaskPlace.PUZZLE);
  }
}
