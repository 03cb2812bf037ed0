package org.whyboard.rules;

import java.util.List;
import java.util.Map;

/** How other programs write a game's records, so that Whyboard reads and writes theirs. */
public interface Dialect {

  /**
   * Returns the tags that name this game in place of {@code Variant}, such as {@code GameType} with
   * {@code 21}. A value may be followed by a comma and further details. With no such tags, records
   * are saved in Whyboard's own form.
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

  /** Returns false if a {@code FEN} tag leaves it to the first move to show who is to move. */
  default boolean saysWhoMoves(String setup) {
    return true;
  }

  /** Returns the number of the move that follows a {@code FEN} tag. */
  default int firstMoveNumber(String setup) {
    return 1;
  }

  /** Returns a {@code FEN} tag as it is to be saved, given the position that was read from it. */
  default String rewriteSetup(Position position, String setup) {
    return writeSetup(position);
  }

  /** Returns the dialect of one record, whose tags may choose another way of naming cells. */
  default Dialect forRecord(Map<String, String> tags) {
    return this;
  }

  /**
   * Reads the cells of a written move, legal or not.
   *
   * @param state the game in which it is made, which may be needed to complete a short form
   * @throws InputException if the text is no move on this board
   */
  default List<Cell> readMove(State state, String move) {
    return state.referee().board().path(move);
  }

  /** Returns how a cell is written in a move. */
  default String writeCell(Board board, Cell cell) {
    return cell.name();
  }

  /** Returns what is written between the cells of a capture: {@code x} or {@code :}. */
  default char captureSign() {
    return 'x';
  }
}
