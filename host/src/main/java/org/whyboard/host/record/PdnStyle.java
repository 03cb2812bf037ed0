package org.whyboard.host.record;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Move;

/**
 * How a record is written for other programs. It is worked out beforehand, since saving calls no
 * plugin.
 *
 * @param cells the name of each of the board's cells, by its index
 */
record PdnStyle(List<String> cells) {
  /** Returns null for a game that is saved in Whyboard's own form. */
  static @Nullable PdnStyle of(Board board, @Nullable Dialect dialect) {
    return dialect == null || dialect.tags().isEmpty()
        ? null
        : new PdnStyle(board.cells().stream().map(cell -> dialect.writeCell(board, cell)).toList());
  }

  /** A capture has its stops only where another has the same ends. */
  String write(Move move, boolean endsTell) {
    List<Cell> shown = endsTell ? List.of(move.from(), move.to()) : move.cells();
    return shown.stream()
        .map(cell -> cells.get(cell.index()))
        .collect(Collectors.joining(move.isCapture() ? "x" : "-"));
  }
}
