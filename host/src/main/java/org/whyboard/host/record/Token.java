package org.whyboard.host.record;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Text;

/**
 * A piece of a record's text.
 *
 * @param text a tag's name, a comment's inside, a tidied move or number, or else the characters
 * @param value a tag's value, or the move that a remark names
 * @param breaks the line breaks since the token before
 * @param column how many separators of a table's fields come before it in its line
 * @param fault what is wrong with it, whatever the game's rules say
 */
record Token(
    Kind kind,
    String text,
    String value,
    int start,
    int end,
    int line,
    int breaks,
    int column,
    @Nullable Text fault) {

  enum Kind {
    TAG,
    /** Text in braces, or a command on its own. */
    COMMENT,
    /** Other text that is no notation. Unlike a comment, it may be a move that was not read. */
    REMARK,
    /** A line that starts with a percent sign. */
    PERCENT,
    /** Words that say whose move follows. */
    LABEL,
    OPEN,
    CLOSE,
    /** A move number, or with no text the letter of a list's item. */
    NUMBER,
    /** Digits with no dot: a move number, a cell, or a move with its separator left out. */
    DIGITS,
    CELL,
    /**
     * Cells with only gaps between them, or one where that is a move, while the words around them
     * are being told apart.
     */
    CELLS,
    MOVE,
    /** Text that is more like a move than a word: a mistake, or a spelling of one game. */
    SCRAP,
    PASS,
    /** A position between moves, as in {@code /FEN "…"/}. */
    SETUP,
    /** The rest of a line that could not be played when it was saved. */
    UNREAD,
    MARK,
    RESULT,
    WORD,
    END
  }

  static final Token NONE = new Token(Kind.END, "", "", 0, 0, 0, 0, 0, null);

  boolean is(Kind other) {
    return kind == other;
  }

  /** Whether the rules will be asked to play it. */
  boolean isPlay() {
    return kind == Kind.MOVE || kind == Kind.CELLS || kind == Kind.SCRAP;
  }

  boolean startsLine() {
    return breaks > 0;
  }

  /** Whether it follows a token in the same field of the same line. */
  boolean continues(Token before) {
    return breaks == 0 && column == before.column && kind != Kind.END;
  }

  Token as(Kind other, String otherText) {
    return new Token(other, otherText, value, start, end, line, breaks, column, fault);
  }

  /** Returns cells that stand together as one token. */
  static Token row(List<Token> cells) {
    String text = cells.stream().map(Token::text).collect(Collectors.joining(" "));
    return cells.get(0).as(Kind.CELLS, text).upTo(cells.get(cells.size() - 1).end);
  }

  /** Returns the cells of a row. Any other token is one. */
  List<String> cells() {
    return kind == Kind.CELLS ? List.of(text.split(" ", -1)) : List.of(text);
  }

  /** Returns a piece of this token, or of the text straight after it. */
  Token part(Kind other, String piece, int from) {
    int gap = from == start ? breaks : 0;
    return new Token(other, piece, "", from, from + piece.length(), line, gap, column, null);
  }

  Token upTo(int otherEnd) {
    return new Token(kind, text, value, start, otherEnd, line, breaks, column, fault);
  }

  Token withValue(String other) {
    return new Token(kind, text, other, start, end, line, breaks, column, fault);
  }

  Token withFault(Text other) {
    return new Token(kind, text, value, start, end, line, breaks, column, other);
  }
}
