package org.whyboard.host.page;

import static org.whyboard.host.text.Messages.PAGE;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Level;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.Tags;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Seat;

/**
 * A game that the pupil has played, as it is kept.
 *
 * @param opponent {@link #FRIEND}, or the id of the computer's level
 * @param seat the id of the pupil's seat
 */
record PlayedGame(String opponent, String seat, String text) {
  static final String FRIEND = "friend";
  static final List<Level> LEVELS = List.of(Level.EASY, Level.MEDIUM, Level.HARD);

  static @Nullable Level level(String opponent) {
    return LEVELS.stream().filter(level -> level.id().equals(opponent)).findFirst().orElse(null);
  }

  /** Reads it again, or returns null if its text has been damaged. */
  @Nullable GameRecord read(RecordReader reader) {
    try {
      return reader.read(text).get(0).record();
    } catch (InputException damaged) {
      return null;
    }
  }

  /** Writes into a record who played it. A friend's name is not known. */
  void name(GameRecord record, String pupil) {
    Level level = level(opponent);
    for (Seat each : record.referee().board().seats()) {
      String other =
          level == null ? PAGE.say("player.friend") : PAGE.say("computer", level.title());
      String player = each.id().equals(seat) ? pupil : other;
      record.setTag(Tags.player(each), player.isBlank() ? null : player);
    }
  }
}
