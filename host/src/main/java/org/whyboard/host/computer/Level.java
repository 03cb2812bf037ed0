package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.Arrays;
import java.util.Locale;
import org.whyboard.rules.Text;

/** How well the computer plays. Effort is counted in positions, so no clock affects a move. */
public enum Level {
  RANDOM(0, 0),
  EASY(1, 110),
  MEDIUM(1_500, 8),
  HARD(50_000, 4);

  /** About how many positions it may look at for a move. It always looks one move ahead. */
  final int positions;

  /** The most that chance adds to a move's score, so that games differ. A piece is about 100. */
  final int whim;

  Level(int positions, int whim) {
    this.positions = positions;
    this.whim = whim;
  }

  /** Reads a level's {@link #id} in either letter case. */
  public static Level of(String id) {
    for (Level level : values()) {
      if (level.id().equalsIgnoreCase(id.strip())) {
        return level;
      }
    }
    throw COMPUTER.error("level.unknown", id, Arrays.stream(values()).map(Level::id).toList());
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Text title() {
    return COMPUTER.text("level." + id());
  }
}
