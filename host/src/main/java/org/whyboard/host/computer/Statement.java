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
    /** The rules leave no other move. */
    FORCED,
    /** A rival can force a win. */
    LOSES,
    /** The move ends the game in a draw. */
    DRAWS,
    /** The move was picked at random. */
    CHANCE,
    /** Pieces are taken, or saved. */
    MATERIAL,
    /** A piece is promoted or freed, or gets into its area. */
    PROGRESS,
    /** A foe's progress is stopped. */
    PREVENTS,
    THREATENS,
    /** A foe is left few moves, or a good place is taken. */
    POSITION,
    /** No reason for the move can be named. The kinds from here on are not reasons. */
    NONE,
    /** What the rules make of the move, or demand before or after it. */
    RULE,
    /** Why a reply works. */
    CAUSE,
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

  /** Returns whether it says why a move was chosen, and does not only describe it. */
  boolean isReason() {
    return kind.compareTo(Kind.NONE) < 0;
  }
}
