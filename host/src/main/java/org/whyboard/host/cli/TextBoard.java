package org.whyboard.host.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Position;
import org.whyboard.rules.Region;
import org.whyboard.rules.Texts;

/** Draws a position in plain text, with some cells in brackets. */
final class TextBoard {
  private TextBoard() {}

  static String draw(Position position, List<Cell> marked) {
    Board board = position.board();
    int width = 1;
    for (Cell cell : board.cells()) {
      width = Math.max(width, content(position, cell).length());
    }
    boolean lined = !board.lines().isEmpty();
    // Lines need a column and a row between the points.
    int pitch = width + (lined ? 3 : 2);
    char[][] rows = new char[lined ? 2 * board.ranks() - 1 : board.ranks()][];
    Arrays.setAll(rows, row -> " ".repeat(board.files() * pitch).toCharArray());
    board.lines().forEach(line -> drawLine(rows, board, line, pitch));
    String[] labels = new String[rows.length];
    Arrays.fill(labels, board.isNumbered() ? "" : "   ");
    for (int rank = 0; rank < board.ranks(); rank++) {
      if (!board.isNumbered()) {
        labels[row(board, rank)] = (rank < 9 ? " " : "") + (rank + 1) + " ";
      }
      for (int file = 0; file < board.files(); file++) {
        Cell cell = Objects.requireNonNull(board.at(file, rank));
        boolean bracketed = marked.contains(cell);
        String content = bracketed ? "[" + content(position, cell) + "]" : content(position, cell);
        content.getChars(
            0, content.length(), rows[row(board, rank)], file * pitch + (bracketed ? 0 : 1));
      }
    }
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < rows.length; row++) {
      lines.add(labels[row] + new String(rows[row]));
    }
    if (!board.isNumbered()) {
      lines.add(board.look().hasFirstRankOnTop() ? 0 : lines.size(), letters(board, pitch));
    }
    if (board.hasReserves()) {
      lines.add(reserves(position));
    }
    return lines.stream()
        .map(line -> line.stripTrailing() + System.lineSeparator())
        .collect(Collectors.joining());
  }

  private static int row(Board board, int rank) {
    int fromTop = board.look().hasFirstRankOnTop() ? rank : board.ranks() - 1 - rank;
    return board.lines().isEmpty() ? fromTop : 2 * fromTop;
  }

  private static void drawLine(char[][] rows, Board board, List<Cell> line, int pitch) {
    for (int at = 1; at < line.size(); at++) {
      int x = line.get(at - 1).file() * pitch + 1;
      int y = row(board, line.get(at - 1).rank());
      int across = line.get(at).file() * pitch + 1 - x;
      int down = row(board, line.get(at).rank()) - y;
      char stroke = down == 0 ? '-' : across == 0 ? '|' : across * down > 0 ? '\\' : '/';
      int length = Math.abs(down == 0 ? across : down);
      for (int i = 1; i < length; i++) {
        char[] row = rows[y + down * i / length];
        int column = x + across * i / length;
        row[column] = row[column] == ' ' || row[column] == stroke ? stroke : 'X';
      }
    }
  }

  private static String letters(Board board, int pitch) {
    StringBuilder letters = new StringBuilder("    ");
    for (int file = 0; file < board.files(); file++) {
      letters.append((char) ('a' + file)).append(" ".repeat(pitch - 1));
    }
    return letters.toString();
  }

  /** Returns each reserve as its seat's letter and a number, as a position has it. */
  private static String reserves(Position position) {
    String counts =
        position.board().seats().stream()
            .map(seat -> seat.plain().letter() + " " + position.reserve(seat))
            .collect(Collectors.joining(", "));
    return Language.say(Texts.of(TextBoard.class).text("reserves", counts));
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
