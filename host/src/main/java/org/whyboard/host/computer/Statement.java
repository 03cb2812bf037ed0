package org.whyboard.host.computer;

import java.util.Locale;
import org.whyboard.rules.Text;

/**
 * One thing that the computer says about a move.
 *
 * @param proved whether it follows from the rules; if not, it rests on estimates and may be wrong
 */
public record Statement(Kind kind, boolean proved, Text text) {
  /** What it is about, the weightiest first. The ids are public: {@code hint --json} has them. */
  public enum Kind {
    WINS,
    STOPS_WIN,
    /** The rules leave no choice. */
    FORCED,
    /** Every move loses. */
    LOSES,
    MATERIAL,
    PROGRESS,
    PREVENTS,
    THREATENS,
    /** The move has no reason that can be named. */
    NONE,
    /** What the move gives up. */
    COST,
    ALLIANCE,
    /** Whose cooperation the line assumes. */
    ASSUMES,
    OUTLOOK;

    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
