package org.whyboard.host.record;

import org.whyboard.host.record.Token.Kind;

/** Cuts a record's text into tokens. It knows no game, and every text has tokens. */
final class Lexer {
  private static final String WORD_ENDS = "{}()[;,";
  private static final String BULLETS = "*•·◦▪●";
  private static final int BRACKET_REACH = 1000;
  private static final int COMMENT_REACH = 1 << 16;

  private final CharSource source;
  private int at;
  private int line;
  private int breaks = 1;
  private int depth;
  private boolean inMoves;

  Lexer(CharSource source, int firstLine) {
    this.source = source;
    this.line = firstLine;
  }

  /** Returns how many round brackets are open. */
  int depth() {
    return depth;
  }

  Token next() {
    skipGaps();
    int c = source.at(at);
    return switch (c) {
      case CharSource.END -> token(Kind.END, at);
      case '{' -> comment();
      case '[' -> squareBracket();
      case ';' -> restOfLine(Kind.COMMENT);
      case '%' -> breaks > 0 ? restOfLine(Kind.REMARK) : token(Kind.WORD, at + 1);
      case '}' -> token(Kind.WORD, at + 1);
      case '(', ')' -> {
        depth = Math.max(0, depth + (c == '(' ? 1 : -1));
        yield token(c == '(' ? Kind.OPEN : Kind.CLOSE, at + 1);
      }
      default -> notation();
    };
  }

  private void skipGaps() {
    for (int c = source.at(at); ; c = source.at(++at)) {
      if (CharSource.isBreak(c)) {
        int count = source.breaks(at, at + 1);
        line += count;
        breaks += count;
      } else if (!CharSource.isSpace(c)
          && !isPunctuation(c)
          && !separatesMoves(c)
          && !isBullet(c)) {
        return;
      }
    }
  }

  private static boolean isPunctuation(int c) {
    return c == ',' || c == '.' || c == '…';
  }

  /** A star that starts a line of moves marks an item of a list, and is no result. */
  private boolean isBullet(int c) {
    if (breaks == 0 || BULLETS.indexOf(c) < 0 || !CharSource.isSpace(source.at(at + 1))) {
      return false;
    }
    int next = source.skipSpaces(at + 1);
    return c != '*' || Notation.move(source, next) > next;
  }

  /** In "f4-f1; g4-i4" the semicolon starts no comment. */
  private boolean separatesMoves(int c) {
    if (c != ';' || at == 0 || !source.isDigit(at - 1)) {
      return false;
    }
    int next = source.skipSpaces(at + 1);
    int end = Math.max(Notation.number(source, next), Notation.move(source, next));
    int after = source.skipSpaces(end);
    boolean prose = source.isLetter(after) && source.isLetter(after + 1);
    return (end > next && !prose) || source.at(next) == '*';
  }

  private Token notation() {
    int end = Notation.result(source, at);
    if (end > at && endsNotation(end)) {
      return token(Kind.RESULT, end);
    }
    end = Notation.move(source, at);
    if (end > at && endsNotation(end)) {
      inMoves = true;
      Token move = token(Kind.MOVE, Notation.tidyMove(source.text(at, end)), "", end);
      // Other programs flag forced moves and threats like this.
      while (source.isOneOf(at, "+#*")) {
        at++;
      }
      return move;
    }
    int number = Notation.number(source, at);
    end = source.skipDigits(at);
    int bracket = Math.max(number, end);
    if (end > at && depth == 0 && source.at(bracket) == ')') {
      return listNumber(bracket + 1);
    }
    if (number > at) {
      return token(Kind.NUMBER, number);
    }
    number = depth == 0 ? Notation.listNumber(source, at) : at;
    if (number > at) {
      return listNumber(number);
    }
    if (end > at && (endsWord(end) || source.isOneOf(end, "!?"))) {
      return token(Kind.DIGITS, end);
    }
    end = Notation.mark(source, at);
    return end > at ? token(Kind.MARK, end) : word();
  }

  private Token listNumber(int end) {
    return token(Kind.NUMBER, source.text(at, end).replaceAll("\\D", "") + ".", "", end);
  }

  private Token word() {
    int end = at + 1;
    while (!endsWord(end) || source.isOneOf(end, ".…")) {
      end++;
    }
    return token(Kind.WORD, end);
  }

  private boolean endsNotation(int index) {
    return endsWord(index) || source.isOneOf(index, "!?$+#*");
  }

  private boolean endsWord(int index) {
    return source.endsLine(index)
        || CharSource.isSpace(source.at(index))
        || source.isOneOf(index, WORD_ENDS)
        || source.isOneOf(index, ".…");
  }

  private Token restOfLine(Kind kind) {
    int end = source.lineEnd(at);
    return token(kind, source.text(at + 1, end), "", end);
  }

  /** A brace that is never closed must not swallow the games after it. */
  private Token comment() {
    int nextGame = -1;
    int end = at + 1;
    for (int c = source.at(end); c != '}'; c = source.at(++end)) {
      if (c == CharSource.END || (nextGame >= 0 && (c == '{' || end - nextGame > COMMENT_REACH))) {
        int cut = nextGame < 0 ? end : nextGame;
        return token(Kind.UNCLOSED_COMMENT, source.text(at + 1, cut), "", cut);
      }
      if (nextGame < 0 && CharSource.isBreak(source.at(end - 1)) && TagText.opens(source, end)) {
        nextGame = end;
      }
    }
    return token(Kind.COMMENT, source.text(at + 1, end), "", end + 1);
  }

  private Token squareBracket() {
    TagText tag = TagText.read(source, at, !inMoves && breaks > 0);
    if (tag != null) {
      depth = 0;
      inMoves = false;
      return token(Kind.TAG, tag.name(), tag.value(), tag.end());
    }
    for (int end = at + 1; end < at + BRACKET_REACH && !source.endsLine(end); end++) {
      if (source.at(end) == ']') {
        return token(Kind.COMMENT, end + 1);
      } else if (source.at(end) == '[') {
        break;
      }
    }
    return token(Kind.WORD, at + 1);
  }

  private Token token(Kind kind, int end) {
    return token(kind, source.text(at, end), "", end);
  }

  private Token token(Kind kind, String text, String value, int end) {
    Token token = new Token(kind, text, value, at, end, line, breaks);
    line += source.breaks(at, end);
    breaks = kind == Kind.UNCLOSED_COMMENT ? 1 : 0;
    at = end;
    return token;
  }
}
