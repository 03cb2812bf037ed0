package org.whyboard.host.ui.kit;

import javax.swing.Icon;

/**
 * The window's icons, drawn as lines on a 16 by 16 grid. An outline is a list of pen commands: M
 * move, L line, Q curve, Z close, and O circle (centre and radius).
 */
public enum Glyph {
  ADD("M 8 3 L 8 13 M 3 8 L 13 8"),
  BOARD("M 2 2 L 14 2 L 14 14 L 2 14 Z M 8 2 L 8 14 M 2 8 L 14 8"),
  BOOK("M 8 4 Q 5 2 1.5 3 L 1.5 13 Q 5 12 8 14 Q 11 12 14.5 13 L 14.5 3 Q 11 2 8 4 L 8 14"),
  BRANCH("M 8 14.5 L 8 9 L 2.5 3 M 8 9 L 13.5 3 M 2.5 7 L 2.5 3 L 6.5 3 M 9.5 3 L 13.5 3 L 13.5 7"),
  CHART("M 2 2 L 2 14 L 14 14 M 5.5 11 L 5.5 8 M 9 11 L 9 4 M 12.5 11 L 12.5 6.5"),
  CHECK("M 3 8.5 L 6.5 12 L 13 4.5"),
  CLOSE("M 4 4 L 12 12 M 12 4 L 4 12"),
  COMPARE("M 1.5 3 L 6.5 3 L 6.5 13 L 1.5 13 Z M 9.5 3 L 14.5 3 L 14.5 13 L 9.5 13 Z"),
  COMPUTER("M 3 5 L 13 5 L 13 13.5 L 3 13.5 Z M 8 5 L 8 2 M 6 8.3 L 6 9.7 M 10 8.3 L 10 9.7"),
  DOWN("M 3.5 6 L 8 10.5 L 12.5 6"),
  EDIT("M 2.5 13.5 L 3.2 10.3 L 11 2.5 L 13.5 5 L 5.7 12.8 Z M 9.3 4.2 L 11.8 6.7"),
  ERROR("O 8 8 6.5 M 5.7 5.7 L 10.3 10.3 M 10.3 5.7 L 5.7 10.3"),
  EXPORT("M 8 10 L 8 2 M 5 5 L 8 2 L 11 5 M 2.5 9 L 2.5 13.5 L 13.5 13.5 L 13.5 9"),
  FILE("M 3.5 1.5 L 9 1.5 L 12.5 5 L 12.5 14.5 L 3.5 14.5 Z M 9 1.5 L 9 5 L 12.5 5"),
  FIRST("M 4 3.5 L 4 12.5 M 12 3.5 L 7.5 8 L 12 12.5"),
  HINT("O 8 6.2 4.4 M 6 12.4 L 10 12.4 M 6.8 14.6 L 9.2 14.6"),
  HOME(
      "M 1.5 8 L 8 2 L 14.5 8 M 3.5 6.5 L 3.5 14 L 6.5 14 L 6.5 10 L 9.5 10 L 9.5 14 L 12.5 14 L 12.5 6.5"),
  INFO("O 8 8 6.5 M 8 7.5 L 8 11.2 O 8 5 0.2"),
  LAST("M 12 3.5 L 12 12.5 M 4 3.5 L 8.5 8 L 4 12.5"),
  LESSON("M 1 6 L 8 2.8 L 15 6 L 8 9.2 Z M 4 7.6 L 4 11.5 Q 8 14.5 12 11.5 L 12 7.6"),
  NEXT("M 6 3.5 L 10.5 8 L 6 12.5"),
  NEXT_MOVE("M 3.5 3.5 L 8 8 L 3.5 12.5 M 8.5 3.5 L 13 8 L 8.5 12.5"),
  OPEN("M 1.5 13 L 1.5 3 L 6 3 L 7.5 5 L 14.5 5 L 14.5 13 Z"),
  PAUSE("M 5.5 3.5 L 5.5 12.5 M 10.5 3.5 L 10.5 12.5"),
  PLAY("M 4.5 2.8 L 13 8 L 4.5 13.2 Z"),
  PRESENT("M 1.5 2.5 L 14.5 2.5 L 14.5 11 L 1.5 11 Z M 8 11 L 8 14 M 5 14 L 11 14"),
  PREVIOUS("M 10 3.5 L 5.5 8 L 10 12.5"),
  PREVIOUS_MOVE("M 12.5 3.5 L 8 8 L 12.5 12.5 M 7.5 3.5 L 3 8 L 7.5 12.5"),
  PRINT(
      "M 4.5 6 L 4.5 2 L 11.5 2 L 11.5 6 M 4.5 12 L 2 12 L 2 6 L 14 6 L 14 12 L 11.5 12 M 4.5 9.5 L 11.5 9.5 L 11.5 14.5 L 4.5 14.5 Z"),
  PUZZLE("O 8 8 6.5 O 8 8 3.3 O 8 8 0.3"),
  QUESTION("O 8 8 6.5 M 6 6.2 Q 6.2 4.4 8 4.4 Q 10 4.4 10 6.2 Q 10 7.2 8 8.4 L 8 9.2 O 8 11.5 0.2"),
  REDO("M 10.5 2.5 L 13.5 5.5 L 10.5 8.5 M 13.5 5.5 L 6.5 5.5 Q 2.5 5.5 2.5 9.5 Q 2.5 13.5 8 13.5"),
  REVIEW("M 2 2 L 2 14 L 14 14 M 4.5 9 L 7 4.5 L 10 10.5 L 13.5 6"),
  SAVE("M 2.5 2.5 L 11 2.5 L 13.5 5 L 13.5 13.5 L 2.5 13.5 Z M 5 13.5 L 5 9 L 11 9 L 11 13.5"),
  SEARCH("O 7 7 4.5 M 10.4 10.4 L 14 14"),
  SETTINGS("M 2 5 L 4 5 O 6 5 2 M 8 5 L 14 5 M 2 11 L 8 11 O 10 11 2 M 12 11 L 14 11"),
  SIDEBAR("M 1.5 2.5 L 14.5 2.5 L 14.5 13.5 L 1.5 13.5 Z M 6 2.5 L 6 13.5"),
  TIMER("O 8 9 5.5 M 8 6 L 8 9 L 10 10.5 M 6.3 1.3 L 9.7 1.3"),
  TURN(
      "M 2 7 L 9.5 7 L 9.5 14.5 L 2 14.5 Z M 6 3 Q 12.8 2.2 12.8 9 M 10.8 7.2 L 12.8 9.4 L 14.8 7.2"),
  UNDO("M 5.5 2.5 L 2.5 5.5 L 5.5 8.5 M 2.5 5.5 L 9.5 5.5 Q 13.5 5.5 13.5 9.5 Q 13.5 13.5 8 13.5"),
  UP("M 3.5 10 L 8 5.5 L 12.5 10"),
  WARNING("M 8 2 L 14.8 13.8 L 1.2 13.8 Z M 8 6.3 L 8 9.5 O 8 11.7 0.2");

  private final String outline;

  Glyph(String outline) {
    this.outline = outline;
  }

  /** Returns the icon at the usual size, in its component's text colour. */
  public Icon icon() {
    return new GlyphIcon(outline, 16, null);
  }

  /** Returns the icon at an unscaled size, in its component's text colour. */
  public Icon icon(int size) {
    return new GlyphIcon(outline, size, null);
  }

  /** Returns the icon at an unscaled size, in a tone. */
  public Icon icon(int size, Tone tone) {
    return new GlyphIcon(outline, size, tone);
  }
}
