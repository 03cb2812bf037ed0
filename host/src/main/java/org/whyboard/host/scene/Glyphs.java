package org.whyboard.host.scene;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The outlines of characters. They come from the font, or travel to where there is none. */
public final class Glyphs {
  /** All that a board can show: coordinates, counts, seats' initials and the sign of a threat. */
  private static final String ON_BOARDS =
      "!0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

  private static final Map<Integer, GlyphOutline> KNOWN = new ConcurrentHashMap<>();

  private Glyphs() {}

  /** Returns every character that a board needs, one to a line, for {@link #install}. */
  public static String outlines() {
    return ON_BOARDS
        .chars()
        .mapToObj(character -> (char) character + of(character).written())
        .collect(Collectors.joining("\n"));
  }

  /** Letters boards with what {@link #outlines} gave, so that no font is needed. */
  public static void install(String outlines) {
    for (String line : outlines.split("\n")) {
      KNOWN.put((int) line.charAt(0), GlyphOutline.read(line.substring(1)));
    }
  }

  static GlyphOutline of(int character) {
    return KNOWN.computeIfAbsent(
        character, missing -> GlyphOutline.read(BoardFont.outline(missing)));
  }
}
