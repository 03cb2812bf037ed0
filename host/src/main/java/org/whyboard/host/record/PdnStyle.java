package org.whyboard.host.record;

import java.util.List;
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
 * @param capture what stands between the cells of a capture
 */
record PdnStyle(List<String> cells, char capture) {
  /** Returns null for a game that is saved in Whyboard's own form. */
  static @Nullable PdnStyle of(Board board, @Nullable Dialect dialect) {
    return dialect == null || dialect.tags().isEmpty()
        ? null
        : new PdnStyle(
            board.cells().stream().map(cell -> dialect.writeCell(board, cell)).toList(),
            dialect.captureSign());
  }

  /** A capture has its stops only where another has the same ends. */
  String write(Move move, boolean endsTell) {
    StringBuilder text = new StringBuilder(name(move.from()));
    boolean shortened = endsTell && move.hops() > 1 && move.chosen().isEmpty();
    for (int hop = shortened ? move.hops() : 1; hop <= move.hops(); hop++) {
      text.append(move.isCapture() ? capture : '-').append(name(move.cell(hop)));
    }
    move.chosen().forEach(cell -> text.append('x').append(name(cell)));
    return text.toString();
  }

  private String name(Cell cell) {
    return cells.get(cell.index());
  }
}
