package org.whyboard.host.homework;

import static org.whyboard.host.text.Messages.HOMEWORK;

import java.util.Locale;
import org.whyboard.rules.Text;

/** How a pupil stands with one task. */
public enum Result {
  /** Not begun. */
  NONE,
  /** Right first time, without help. */
  RIGHT,
  /** Right after wrong tries or hints. */
  HELPED,
  /** Begun, and not right so far. */
  WRONG,
  /** The answer, or a move of the puzzle, was shown before the pupil had found it. */
  SHOWN;

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Text text() {
    return HOMEWORK.text("result." + id());
  }

  /** Returns whether nothing that the pupil does can change it any more. */
  public boolean isDone() {
    return isRight() || this == SHOWN;
  }

  /** Returns whether the pupil found the answer, at once or in the end. */
  public boolean isRight() {
    return this == RIGHT || this == HELPED;
  }
}
