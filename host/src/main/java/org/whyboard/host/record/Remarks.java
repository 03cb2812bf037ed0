package org.whyboard.host.record;

import static org.whyboard.host.record.RecordProblem.excerpt;
import static org.whyboard.host.text.Messages.RECORD;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Position;
import org.whyboard.rules.State;

/** Looks for moves in text that is to become a comment, so that none goes by in silence. */
final class Remarks {
  private static final Pattern BRACKETS = Pattern.compile("\\[%[^\\[\\]]*+|[\\[\\]{}();%]");

  private static final int CELLS_IN_A_RUN = 5;

  private final State start;
  private final Board board;
  private final MoveReader moves;

  Remarks(State start, MoveReader moves) {
    this.start = start;
    this.board = start.referee().board();
    this.moves = moves;
  }

  /**
   * Returns a remark with the move that it names as its value, and with a fault if it is more like
   * moves than like a remark.
   *
   * @param bare whether no bracket or sign marks it as a remark
   */
  Token examine(Token remark, boolean bare) {
    String named = "";
    Token cell = Token.NONE;
    boolean words = false;
    boolean run = false;
    boolean afterMove = false;
    Token before = Token.NONE;
    List<Token> tokens = tokens(remark);
    for (Token token : tokens) {
      boolean pair = !board.isPlacing() && isCell(token) && mayBeOneMove(cell, token);
      boolean move = isMove(token) || (pair && before.equals(cell));
      if (named.isEmpty() && (move || pair)) {
        named = pair ? cell.text() + " … " + token.text() : token.text();
      }
      run |= move && afterMove;
      words |= token.is(Kind.WORD);
      afterMove = move || (afterMove && !token.is(Kind.WORD));
      cell = move ? Token.NONE : isCell(token) ? token : cell;
      before = token;
    }
    if (board.isPlacing()) {
      named = placed(tokens, cells -> true);
      run |= hasPlacingsInARun(tokens);
    }
    boolean numbered = !tokens.isEmpty() && tokens.get(0).is(Kind.NUMBER);
    named = named.isEmpty() && numbered && !cell.is(Kind.END) ? cell.text() : named;
    boolean unfinished =
        tokens.size() > 1
            && tokens.get(0).is(Kind.CELL)
            && isCell(tokens.get(0))
            && Vocabulary.JOINER.has(tokens.get(1).text());
    named = named.isEmpty() && bare && unfinished ? tokens.get(0).text() + " …" : named;
    boolean moveLike = !named.isEmpty() && (!words || (bare && (run || numbered)));
    return moveLike && remark.fault() == null
        ? remark.withFault(RECORD.text("remark.moves", excerpt(remark.text())))
        : remark.withValue(named);
  }

  private static List<Token> tokens(Token remark) {
    return Lexer.tokens(BRACKETS.matcher(remark.text()).replaceAll(" "), 1);
  }

  /** Returns an examined remark as it reads in a position: "d4 is safe" names a piece, no move. */
  Token in(Position position, Token remark) {
    return board.isPlacing() && remark.is(Kind.REMARK) && !remark.value().isEmpty()
        ? remark.withValue(placed(tokens(remark), position::isEmpty))
        : remark;
  }

  /** Returns the first move, or cell that is free or is said to have been played, or else "". */
  private String placed(List<Token> tokens, Predicate<Cell> free) {
    boolean played = false;
    for (Token token : tokens) {
      played |= Vocabulary.PUTS.has(token.text());
      // A number in a sentence is seldom a cell.
      boolean cell = isCell(token) && (token.is(Kind.CELL) || played || tokens.size() == 1);
      if (isMove(token)
          || (played && token.is(Kind.CELL))
          || (cell && (played || free.test(moves.path(start, token.text()).get(0))))) {
        return token.text();
      }
    }
    return "";
  }

  /** A few cells may be a row on the board, unless somebody is said to have played them. */
  private static boolean hasPlacingsInARun(List<Token> tokens) {
    int needed = 0;
    Token before = Token.NONE;
    for (Token token : tokens) {
      boolean goesOn = before.is(Kind.CELL) && token.start() == before.end() + 1;
      needed = goesOn ? needed - 1 : Vocabulary.PUTS.has(before.text()) ? 1 : CELLS_IN_A_RUN - 1;
      boolean transcript = token.is(Kind.MOVE) && token.text().matches("(?i)([a-w]\\d){3}.*");
      if (transcript || (token.is(Kind.CELL) && needed == 0)) {
        return true;
      }
      before = token;
    }
    return false;
  }

  /** "3-2" may be a score, unless the board has such squares, but "f4-z9" is always a move. */
  private boolean isMove(Token token) {
    if (token.is(Kind.MOVE) && !Notation.isLettered(token.text())) {
      return !moves.pathOrNone(start, token.text()).isEmpty();
    }
    boolean dated = token.is(Kind.SCRAP) && Character.isDigit(token.text().charAt(0));
    return token.isPlay() && (!dated || board.isNumbered() || token.text().matches(".*\\p{L}.*"));
  }

  boolean isCell(Token token) {
    boolean named = token.is(Kind.CELL) || token.is(Kind.DIGITS);
    String move = board.isPlacing() ? token.text() : token.text() + "-" + token.text();
    return named && !moves.pathOrNone(start, move).isEmpty();
  }

  /** Any two numbers may be cells, so they count only if they are near and in line. */
  private boolean mayBeOneMove(Token from, Token to) {
    if (!from.is(to.kind()) || to.is(Kind.CELL)) {
      return from.is(to.kind());
    }
    List<Cell> path = moves.pathOrNone(start, from.text() + "-" + to.text());
    return path.size() == 2
        && path.get(0).directionTo(path.get(1)) != null
        && path.get(0).rank() != path.get(1).rank()
        && path.get(0).distanceTo(path.get(1)) <= 2;
  }
}
