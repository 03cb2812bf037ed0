package org.whyboard.rules;

import java.util.Map;

/** How other programs write a game's records, so that Whyboard reads and writes theirs. */
public interface Dialect {
  /**
   * Returns the tags that name this game in place of {@code Variant}, such as {@code GameType} with
   * {@code 21}. A value may be followed by a comma and further details.
   */
  Map<String, String> tags();

  /** Returns whether a record with no such tag is this game's, given one of its moves. */
  boolean claimsMove(String move);

  /** Returns whether a record with no such tag is this game's, given its {@code FEN} tag. */
  boolean claimsSetup(String setup);

  /**
   * Reads a {@code FEN} tag.
   *
   * @throws InputException if it is not a position
   */
  Position readSetup(Board board, String setup);

  /** Writes a {@code FEN} tag. */
  String writeSetup(Position position);
}
