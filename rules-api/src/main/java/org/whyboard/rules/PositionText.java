package org.whyboard.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * The text form of a position: the seat to move, {@code cell:pile} for each pile, and then any
 * pieces off the board, as in {@code reserve:w8,b9}.
 */
final class PositionText {
  private static final String RESERVE = "reserve:";

  private PositionText() {}

  static String write(Position position) {
    StringBuilder text = new StringBuilder(position.toMove().id());
    for (Cell cell : position.board().playable) {
      if (!position.isEmpty(cell)) {
        text.append(' ').append(cell.name()).append(':').append(position.pile(cell));
      }
    }
    String lead = " " + RESERVE;
    for (Seat seat : position.board().seats()) {
      if (position.reserve(seat) > 0) {
        text.append(lead).append(seat.plain()).append(position.reserve(seat));
        lead = ",";
      }
    }
    return text.toString();
  }

  static Position read(Board board, String text) {
    Seat toMove = null;
    Arrangement pieces = new Arrangement(Position.empty(board));
    List<Seat> reserved = new ArrayList<>();
    for (String word : Words.split(Words.closeUp(text, ':'), ',', ';')) {
      int colon = word.indexOf(':');
      if (board.hasReserves() && word.regionMatches(true, 0, RESERVE, 0, RESERVE.length())) {
        readReserve(board, word.substring(colon + 1), reserved, pieces);
      } else if (colon < 0 && !reserved.isEmpty() && isCount(word)) {
        readReserve(board, word, reserved, pieces);
      } else if (colon >= 0) {
        Cell cell = board.cell(Words.excerpt(word.substring(0, colon)));
        if (!cell.isPlayable()) {
          throw Texts.COMMON.error(board.wording("position.unplayable"), cell);
        }
        if (!pieces.pile(cell).isEmpty()) {
          throw Texts.COMMON.error("position.twice", cell);
        }
        pieces.put(cell, pile(board, cell, word.substring(colon + 1)));
      } else if (toMove == null && board.find(word) == null) {
        toMove = board.seat(Words.excerpt(word));
      } else {
        throw Texts.COMMON.error(board.wording("position.word"), Words.excerpt(word));
      }
    }
    if (toMove == null) {
      throw Texts.COMMON.error("position.no-seat", board.seats().get(0).id());
    }
    return pieces.position(toMove);
  }

  /** Whether a word is a letter and a number of up to three digits. */
  private static boolean isCount(String word) {
    boolean fits = word.length() >= 2 && word.length() <= 4;
    for (int at = 1; fits && at < word.length(); at++) {
      fits = word.charAt(at) >= '0' && word.charAt(at) <= '9';
    }
    return fits;
  }

  private static void readReserve(Board board, String word, List<Seat> done, Arrangement pieces) {
    for (Seat seat : isCount(word) ? board.seats() : List.<Seat>of()) {
      if (seat.plain().letter() == Character.toLowerCase(word.charAt(0))) {
        if (done.contains(seat)) {
          throw Texts.COMMON.error("position.reserve-twice", seat.plain().toString());
        }
        done.add(seat);
        pieces.setReserve(seat, Integer.parseInt(word.substring(1)));
        return;
      }
    }
    List<String> letters = board.seats().stream().map(seat -> seat.plain().toString()).toList();
    throw Texts.COMMON.error("position.reserve", Words.excerpt(word), letters);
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
        if (!piece.isSpecial() || board.hasSpecialPieces()) {
          known.add(piece.toString());
        }
      }
    }
    throw Texts.COMMON.error("position.letter", String.valueOf(letter), cell, known);
  }
}
