package org.whyboard.host.present;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PRESENT;

import org.jspecify.annotations.Nullable;
import org.whyboard.host.compare.Difference;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.Questions;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Something beside the lesson, from which one key returns.
 *
 * @param idea whether it is the class's own, so that one click too many must not end it
 * @param from the node at which going back ends it
 * @param under the detour that it returns to, if it was taken from one
 */
record Detour(Text title, Activity activity, boolean idea, Node from, @Nullable Detour under) {
  private static final Text STEPS = PRESENT.text("explain.title");

  Detour(Text title, Activity activity, boolean idea, Node from) {
    this(title, activity, idea, from, null);
  }

  /** Returns whether a slide shows a move that has been made, without saying all its steps. */
  static boolean canExplain(Slide slide) {
    return switch (slide.voice()) {
      case MOVE, COMMENT -> slide.state().lastMove() != null;
      case STEP -> slide.step() != Slide.WHOLE_MOVE;
      default -> slide.played() > 0;
    };
  }

  /** Goes through every step of the move that led to a state. */
  static Detour explaining(State after, Node from, @Nullable Detour under) {
    return new Detour(STEPS, new SlideSequence(Slide.steps(after), 0, null), false, from, under);
  }

  /** Asks the generated question with a number, about a move if one is expected. */
  static Detour asking(State state, @Nullable Move next, int number, Node from) {
    Question question = Questions.numbered(GameRecord.playable(state), next, number);
    Activity quiz =
        question == null
            ? new Activity.Still(Slide.of(Voice.END, PRESENT.text("ask.over"), state))
            : Quiz.of(question);
    return new Detour(PRESENT.text("ask.title"), quiz, false, from);
  }

  /** Plays a variation that the class has chosen. */
  static Detour through(Node variation, Script script) {
    Tour aside = Tour.at(script, true, new RecordCursor(variation)).opened();
    return new Detour(
        PRESENT.text("variation.title"), aside, false, requireNonNull(variation.parent()));
  }

  /** Shows one move under two sets of rules. */
  static Detour comparing(Difference difference, Tour from) {
    Slide slide = ComparisonSlide.of(difference, from.state());
    return new Detour(Voice.COMPARE.label(), new Activity.Still(slide), false, from.node());
  }

  boolean explains() {
    return title.equals(STEPS);
  }

  /** Moves on, or with nowhere to go returns what lies under it. */
  @Nullable Detour at(@Nullable Activity next) {
    return next == null ? under : new Detour(title, next, idea, from, under);
  }

  /** Returns the walk that the class is on here, or has left for this, if any. */
  @Nullable Tour walk() {
    return activity instanceof Tour walk ? walk : under == null ? null : under.walk();
  }
}
