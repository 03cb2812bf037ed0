package org.whyboard.host.ui.editor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/** Changes to a set-up. Whether the result is possible is for the rules to say. */
final class Edits {
  private Edits() {}

  /**
   * Where piles exist the piece goes on top; elsewhere it replaces another, or removes its twin.
   */
  static Position place(Position position, Cell cell, Piece piece) {
    Pile alone = Pile.of(List.of(piece));
    return withinSet(
        position.board().isStacking()
            ? change(position, cell, pieces -> pieces.add(0, piece))
            : position.with(cell, position.pile(cell).equals(alone) ? Pile.EMPTY : alone),
        piece.seat());
  }

  /** A piece that the set cannot spare comes out of its seat's reserve. */
  private static Position withinSet(Position position, Seat seat) {
    long onBoard =
        position.board().cells().stream()
            .flatMap(cell -> position.pile(cell).pieces().stream())
            .filter(piece -> piece.seat() == seat)
            .count();
    int reserve = position.reserve(seat);
    return reserve > 0 && onBoard + reserve > seat.pieces()
        ? position.withReserve(seat, reserve - 1)
        : position;
  }

  /** Where piles exist it lands on top of what is there; elsewhere the two change places. */
  static Position move(Position position, Cell from, Cell to) {
    Pile moving = position.pile(from);
    if (from == to || moving.isEmpty()) {
      return position;
    }
    if (!position.board().isStacking()) {
      return position.with(from, position.pile(to)).with(to, moving);
    }
    boolean fits = moving.height() + position.pile(to).height() <= Pile.MAX_HEIGHT;
    return fits
        ? change(position.with(from, Pile.EMPTY), to, pieces -> pieces.addAll(0, moving.pieces()))
        : position;
  }

  static Position remove(Position position, Cell cell, int depth) {
    return has(position, cell, depth)
        ? change(position, cell, pile -> pile.remove(depth))
        : position;
  }

  /** Makes a plain piece special, and a special one plain. */
  static Position crown(Position position, Cell cell, int depth) {
    if (!has(position, cell, depth)) {
      return position;
    }
    Piece piece = position.pile(cell).piece(depth);
    Piece other = piece.isSpecial() ? piece.seat().plain() : piece.seat().special();
    return change(position, cell, pieces -> pieces.set(depth, other));
  }

  static Position swap(Position position, Cell cell, int depth, int otherDepth) {
    return has(position, cell, depth) && has(position, cell, otherDepth)
        ? change(position, cell, pieces -> Collections.swap(pieces, depth, otherDepth))
        : position;
  }

  private static boolean has(Position position, Cell cell, int depth) {
    return depth >= 0 && depth < position.pile(cell).height();
  }

  private static Position change(Position position, Cell cell, Consumer<List<Piece>> change) {
    List<Piece> pieces = new ArrayList<>(position.pile(cell).pieces());
    change.accept(pieces);
    return pieces.size() > Pile.MAX_HEIGHT ? position : position.with(cell, Pile.of(pieces));
  }
}
