package org.whyboard.host.cli;

import java.util.List;
import java.util.Objects;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Position;
import org.whyboard.rules.Region;

/** Draws a position in plain text, with some cells in brackets. */
final class TextBoard {
  private TextBoard() {}

  static String draw(Position position, List<Cell> marked) {
    Board board = position.board();
    int width = 1;
    for (Cell cell : board.cells()) {
      width = Math.max(width, content(position, cell).length());
    }
    StringBuilder text = new StringBuilder();
    for (int rank = board.ranks() - 1; rank >= 0; rank--) {
      StringBuilder line = new StringBuilder(board.isNumbered() || rank >= 9 ? "" : " ");
      line.append(board.isNumbered() ? "" : rank + 1 + " ");
      for (int file = 0; file < board.files(); file++) {
        Cell cell = Objects.requireNonNull(board.at(file, rank));
        String content = content(position, cell);
        line.append(pad(marked.contains(cell) ? "[" + content + "]" : " " + content, width));
      }
      text.append(line.toString().stripTrailing()).append(System.lineSeparator());
    }
    StringBuilder files = new StringBuilder("   ");
    for (int file = 0; file < board.files() && !board.isNumbered(); file++) {
      files.append(pad(" " + (char) ('a' + file), width));
    }
    return text
        + files.toString().stripTrailing()
        + (board.isNumbered() ? "" : System.lineSeparator());
  }

  private static String pad(String content, int width) {
    return content + " ".repeat(width + 2 - content.length());
  }

  private static String content(Position position, Cell cell) {
    if (!cell.isPlayable()) {
      return "";
    }
    if (position.board().isNumbered()) {
      return cell.name() + position.pile(cell);
    }
    if (!position.isEmpty(cell)) {
      return position.pile(cell).toString();
    }
    for (Region region : position.board().regions()) {
      if (region.contains(cell) && region.style() == Region.Style.HAZARD) {
        return "*";
      } else if (region.contains(cell) && region.style() == Region.Style.AREA) {
        return "+";
      }
    }
    return ".";
  }
}
