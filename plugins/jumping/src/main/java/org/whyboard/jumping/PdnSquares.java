package org.whyboard.jumping;

import static org.whyboard.jumping.PdnDialect.TEXTS;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;

/**
 * How a record names squares and colours. A corner says where a1 or square 1 is, as the player who
 * starts sees it: 0 bottom left, 1 bottom right, 2 top left, 3 top right.
 *
 * @param starter the letter of the colour that starts
 * @param lettered whether moves are written with letters
 * @param mirrored whether the record's board has no playing square at its bottom left
 * @param asOnTheBoard whether the names are the board's own, so that nothing need be worked out
 */
record PdnSquares(
    String starter,
    boolean lettered,
    int numberCorner,
    int letterCorner,
    boolean mirrored,
    boolean asOnTheBoard) {
  private static final Pattern DETAILS =
      Pattern.compile("\\d+,([WB]),\\d+,\\d+,([ANS])([0-3])(?:,([01]))?");
  private static final Pattern NAME = Pattern.compile("[a-w]?\\d+");

  static PdnSquares numberedFrom(String numbering) {
    return new PdnSquares("W", true, numbering.charAt(1) - '0', 0, false, true);
  }

  static PdnSquares usual(String details) {
    return numberedFrom("N2").with(details, true);
  }

  PdnSquares changedBy(String details) {
    return with(details, true).equals(this) ? this : with(details, false);
  }

  private PdnSquares with(String details, boolean usual) {
    Matcher parts = DETAILS.matcher(details.replace(" ", "").toUpperCase(Locale.ROOT));
    if (!parts.matches()) {
      return this;
    }
    boolean letters = !parts.group(2).equals("N");
    int corner = Integer.parseInt(parts.group(3));
    return new PdnSquares(
        parts.group(1),
        letters,
        letters ? numberCorner : corner,
        letters ? corner : letterCorner,
        "1".equals(parts.group(4)),
        usual);
  }

  /** Returns a cell's name in the way that moves are written. */
  String name(Board board, Cell cell) {
    if (asOnTheBoard) {
      return cell.name();
    }
    return lettered ? letterName(board, cell) : numberName(board, cell);
  }

  String letterName(Board board, Cell cell) {
    int place = place(board, cell, letterCorner);
    return (char) ('a' + place % board.files()) + String.valueOf(place / board.files() + 1);
  }

  private String numberName(Board board, Cell cell) {
    int place = place(board, cell, numberCorner);
    return String.valueOf(
        board.cells().stream().filter(each -> place(board, each, numberCorner) <= place).count());
  }

  /** Counts the cells before this one, row by row from a corner. */
  private int place(Board board, Cell cell, int corner) {
    boolean turned = board.seats().get(0).forward() == Direction.SOUTH;
    boolean fromRight = turned ^ mirrored ^ (corner % 2 == 1);
    boolean fromTop = turned ^ (corner > 1);
    int file = fromRight ? board.files() - 1 - cell.file() : cell.file();
    int rank = fromTop ? board.ranks() - 1 - cell.rank() : cell.rank();
    return rank * board.files() + file;
  }

  /** Reads a move in lower case, with letters or with numbers. */
  List<Cell> path(Board board, String move) {
    if (move.isEmpty() || isBoardsOwn(board, move)) {
      return board.path(move);
    }
    return board.path(NAME.matcher(move).replaceAll(name -> cell(board, name.group()).name()));
  }

  Cell cell(Board board, String name) {
    if (isBoardsOwn(board, name)) {
      return board.cell(name);
    }
    boolean number = Character.isDigit(name.charAt(0));
    String wanted = name.startsWith("0") ? name.substring(1) : name;
    return board.cells().stream()
        .filter(cell -> wanted.equals(number ? numberName(board, cell) : letterName(board, cell)))
        .findFirst()
        .orElseThrow(() -> TEXTS.error("square.unknown", excerpt(name)));
  }

  private boolean isBoardsOwn(Board board, String text) {
    return asOnTheBoard && board.isNumbered() == Character.isDigit(text.charAt(0));
  }

  static String excerpt(String text) {
    return text.substring(0, Math.min(20, text.length()));
  }
}
