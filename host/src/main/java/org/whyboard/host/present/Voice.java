package org.whyboard.host.present;

import static org.whyboard.host.text.Messages.PRESENT;

import java.util.Locale;
import org.whyboard.rules.Text;

/** Who is speaking on a slide. */
public enum Voice {
  TITLE,
  CHAPTER,
  GAME,
  /** An author's words, which are never shown together with generated ones. */
  COMMENT,
  TURN,
  STEP,
  /** A move that is played and not explained. */
  MOVE,
  VARIATION,
  /** The computer's answer to an idea. */
  REPLY,
  /** A later move of that answer's line. */
  LINE,
  CHOICES,
  PILE,
  REFUSED,
  DISCUSS,
  QUESTION,
  ANSWER,
  RIGHT,
  WRONG,
  PUZZLE,
  HINT,
  SOLVED,
  /** The class works by itself. The points are its instructions. */
  ACTIVITY,
  /** One move under two sets of rules. */
  COMPARE,
  /** A lesson's last slide. The points are what to remember. */
  RECAP,
  END;

  public Text label() {
    return PRESENT.text("voice." + name().toLowerCase(Locale.ROOT));
  }
}
