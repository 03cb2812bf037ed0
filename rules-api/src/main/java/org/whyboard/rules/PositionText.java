package org.whyboard.rules;

import java.util.ArrayList;
import java.util.List;

/** The text form of a position: the seat to move, then {@code cell:pile} for each pile. */
final class PositionText {
  private PositionText() {}

  static String write(Position position) {
    StringBuilder text = new StringBuilder(position.toMove().id());
    for (Cell cell : position.board().playable) {
      if (!position.isEmpty(cell)) {
        text.append(' ').append(cell.name()).append(':').append(position.pile(cell));
      }
    }
    return text.toString();
  }

  static Position read(Board board, String text) {
    Seat toMove = null;
    Arrangement pieces = new Arrangement(Position.empty(board));
    for (String word : Words.split(Words.closeUp(text, ':'), ',', ';')) {
      int colon = word.indexOf(':');
      if (colon >= 0) {
        Cell cell = board.cell(Words.excerpt(word.substring(0, colon)));
        if (!cell.isPlayable()) {
          throw Texts.COMMON.error("position.unplayable", cell);
        }
        if (!pieces.pile(cell).isEmpty()) {
          throw Texts.COMMON.error("position.twice", cell);
        }
        pieces.put(cell, pile(board, cell, word.substring(colon + 1)));
      } else if (toMove == null && board.find(word) == null) {
        toMove = board.seat(Words.excerpt(word));
      } else {
        throw Texts.COMMON.error("position.word", Words.excerpt(word));
      }
    }
    if (toMove == null) {
      throw Texts.COMMON.error("position.no-seat", board.seats().get(0).id());
    }
    return pieces.position(toMove);
  }

  private static Pile pile(Board board, Cell cell, String letters) {
    if (letters.isEmpty()) {
      throw Texts.COMMON.error("position.no-pile", cell);
    }
    if (letters.length() > Pile.MAX_HEIGHT) {
      throw Texts.COMMON.error("position.too-high", cell, Pile.MAX_HEIGHT);
    }
    List<Piece> pieces = new ArrayList<>();
    for (int at = 0; at < letters.length(); at++) {
      pieces.add(piece(board, cell, letters.charAt(at)));
    }
    return Pile.of(pieces);
  }

  private static Piece piece(Board board, Cell cell, char letter) {
    List<String> known = new ArrayList<>();
    for (Seat seat : board.seats()) {
      for (Piece piece : List.of(seat.plain(), seat.special())) {
        if (piece.letter() == letter) {
          return piece;
        }
        known.add(piece.toString());
      }
    }
    throw Texts.COMMON.error("position.letter", String.valueOf(letter), cell, known);
  }
}
