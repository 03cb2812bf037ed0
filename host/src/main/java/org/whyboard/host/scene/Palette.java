package org.whyboard.host.scene;

import java.awt.Color;
import org.whyboard.rules.Board;
import org.whyboard.rules.Look;

/** How a game's own colours are adapted to a screen theme or to paper. */
public enum Palette {
  LIGHT,
  DARK,
  HIGH_CONTRAST,
  /** Little ink, and nothing that a black-and-white copier would lose. */
  PRINT;

  static final Color INK = new Color(0x17181C);
  static final Color GOLD = new Color(0xFFD21F);

  /** Whether shading and soft colours give way to plain lines. */
  boolean isPlain() {
    return this == HIGH_CONTRAST || this == PRINT;
  }

  /** Whether what lies around the board is dark. */
  boolean isDark() {
    return this == DARK || this == HIGH_CONTRAST;
  }

  /** Whether a board is played on the squares of one colour only. */
  static boolean isCheckered(Board board) {
    return board.lines().isEmpty()
        && board.cells().stream().map(cell -> (cell.file() + cell.rank()) % 2).distinct().count()
            == 1;
  }

  /** Returns the colour on which the pieces stand. */
  Color ground(Board board) {
    return isPlain() && !isCheckered(board) ? Color.WHITE : square(board.look(), true);
  }

  /** Returns the colour of what an oddly shaped board leaves of its grid. */
  Color outside(Look look) {
    if (isPlain()) {
      return new Color(this == PRINT ? 0xD2D2D2 : 0x303030);
    }
    return look.playable() == look.unplayable() ? frame(look) : square(look, false);
  }

  Color square(Look look, boolean playable) {
    Color own = new Color(playable ? look.playable() : look.unplayable());
    Color other = new Color(playable ? look.unplayable() : look.playable());
    boolean darker = Colours.luminance(own) < Colours.luminance(other);
    return switch (this) {
      case LIGHT -> own;
      case DARK -> Colours.mix(own, Color.BLACK, 0.08);
      case HIGH_CONTRAST -> darker ? new Color(0x8F8F8F) : Color.WHITE;
      case PRINT -> darker ? new Color(0xD2D2D2) : Color.WHITE;
    };
  }

  Color frame(Look look) {
    Color own = new Color(look.frame());
    return switch (this) {
      case LIGHT -> own;
      // A pale frame would glare in a dark room.
      case DARK -> Colours.luminance(own) > 0.5 ? Colours.mix(own, INK, 0.82) : own;
      case HIGH_CONTRAST -> Color.BLACK;
      case PRINT -> Color.WHITE;
    };
  }

  /** Returns the line that sets the board off from what is behind it. */
  Color rim() {
    return switch (this) {
      case LIGHT -> new Color(0x2A2522);
      case DARK -> new Color(0x8A8580);
      case HIGH_CONTRAST -> Color.WHITE;
      case PRINT -> INK;
    };
  }

  Color path() {
    return new Color(this == PRINT ? 0x12326E : this == HIGH_CONTRAST ? 0x0033CC : 0x1565D8);
  }

  /** Returns the colour of all that tells of a prisoner: its ghost, its way and its new place. */
  Color prisoner() {
    return new Color(isPlain() ? 0x6A1B8A : 0x9C27C4);
  }

  Color warning() {
    return new Color(isPlain() ? 0xA33A00 : 0xE8590C);
  }

  Color danger() {
    return new Color(isPlain() ? 0xA80016 : 0xD61F2C);
  }

  Color pen(Overlay.Pen pen) {
    return switch (pen) {
      case GREEN -> new Color(0x14853B);
      case RED -> danger();
      case YELLOW -> new Color(0xF0B000);
      case BLUE -> new Color(0x0B8FB8);
    };
  }
}
