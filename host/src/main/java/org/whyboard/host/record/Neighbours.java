package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.rules.Board;

/** Decides what a cell or a number is, which takes the board and the tokens on either side. */
final class Neighbours {
  private final Labels labels;
  private final Remarks remarks;
  private final Board board;
  private final boolean numbers;

  Neighbours(Labels labels, Remarks remarks, Board board, boolean numbers) {
    this.board = board;
    this.labels = labels;
    this.remarks = remarks;
    this.numbers = numbers;
  }

  /** Returns the tokens with rows of cells joined, and each doubtful one made a word or a move. */
  List<Token> sort(List<Token> tokens) {
    List<Token> joined = new ArrayList<>(tokens.size());
    for (int start = 0, end; start < tokens.size(); start = end) {
      Token first = tokens.get(start);
      end = start + 1;
      boolean cell = first.is(Kind.CELL) || (numbers && first.is(Kind.DIGITS));
      while (cell
          && end < tokens.size()
          && tokens.get(end).is(first.kind())
          && !tokens.get(end).startsLine()) {
        end++;
      }
      if (end > start + 1) {
        joined.add(Token.row(tokens.subList(start, end)));
      } else {
        Token next = end < tokens.size() ? tokens.get(end) : Token.NONE;
        joined.add(alone(first, start == 0 ? Token.NONE : tokens.get(start - 1), next));
      }
    }
    return board.isPlacing() ? new Mentions(joined, labels, board).mark() : joined;
  }

  /** Decides by its neighbours whether a token is a word or a move. */
  private Token alone(Token token, Token before, Token next) {
    boolean numbered = before.is(Kind.NUMBER) && !token.startsLine();
    boolean wordFollows = next.is(Kind.WORD) && next.continues(token);
    Kind kind =
        switch (token.kind()) {
          case CELL -> wordFollows || !(numbered || remarks.isCell(token)) ? Kind.WORD : Kind.SCRAP;
          case DIGITS -> numbers && isPartOfMove(token, before, next) ? Kind.CELLS : Kind.DIGITS;
          case MOVE -> !numbers && isTime(token.text()) ? Kind.WORD : Kind.MOVE;
          case SCRAP -> isPlayer(token) ? Kind.WORD : Kind.SCRAP;
          case REMARK -> isSeatBeforeMove(token, next) ? Kind.WORD : Kind.REMARK;
          case PASS -> wordFollows ? Kind.WORD : Kind.PASS;
          // A spreadsheet turns 11-15 into a date.
          case WORD -> numbers && isDateInTable(token, before) ? Kind.SCRAP : Kind.WORD;
          default -> token.kind();
        };
    String bare = token.is(Kind.REMARK) ? unbracketed(token) : token.text();
    return kind == token.kind() ? token : token.as(kind, bare);
  }

  private static boolean isTime(String move) {
    return !Notation.isLettered(move) && move.matches("\\d++(:\\d\\d)++");
  }

  /** "P1:" is a label, unless the board has such a cell. */
  private boolean isPlayer(Token scrap) {
    String name = Vocabulary.stem(scrap.text());
    return scrap.text().matches("\\p{L}\\d:") && !remarks.isCell(scrap.as(Kind.CELL, name));
  }

  private boolean isSeatBeforeMove(Token remark, Token next) {
    boolean leads = remark.startsLine() && !next.startsLine() && remark.fault() == null;
    return leads && !labels.seats(unbracketed(remark)).isEmpty();
  }

  private static String unbracketed(Token remark) {
    return remark.text().replace("[", "").replace("]", "");
  }

  /** A number that is no move's number and in no sentence must be what is left of a move. */
  private boolean isPartOfMove(Token digits, Token before, Token next) {
    boolean numbered = before.is(Kind.NUMBER) && !digits.startsLine();
    boolean runTogether = digits.text().length() > 2;
    if (next.is(Kind.WORD) && next.continues(digits)) {
      return numbered && (runTogether || board.isPlacing());
    } else if (board.isPlacing()) {
      return true;
    }
    boolean ownField = !digits.continues(before) && !next.continues(digits) && !next.is(Kind.WORD);
    return numbered || runTogether || (!next.isPlay() && (ownField || before.isPlay()));
  }

  private static boolean isDateInTable(Token word, Token before) {
    boolean inRow =
        !word.startsLine() && (before.is(Kind.NUMBER) || before.is(Kind.DIGITS) || before.isPlay());
    return inRow && word.text().matches("[-./\\d]{6,}");
  }
}
