package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Token.Kind;

/** Cuts a record's text into tokens. It knows no game, and every text has tokens. */
final class Lexer {
  static final String QUOTES = "\"“”„«»";

  /** What stands between tokens and says nothing. */
  private static final String PUNCTUATION = ",|.…'‘’`•·◦▪●" + QUOTES;

  private static final String WORD_ENDS = "{}()[];,|`" + QUOTES;
  private static final Pattern SHORT_DATE =
      Pattern.compile("\\d\\d?-\\d\\d?-\\d\\d|\\d\\d?:\\d\\d");
  private static final Pattern ZERO_FIRST = Pattern.compile("\\b0");
  private static final int LONGEST_FIELD = 200;

  private final CharSource source;
  private final SheetFields fields;
  private int at;
  private int line;
  private int breaks = 1;
  private int column;
  private int depth;
  private boolean inMoves;
  private Token last = Token.NONE;

  /** How a list that counts "1)", "2)" would go on. */
  private String nextItem = "";

  Lexer(CharSource source, int firstLine) {
    this.source = source;
    this.fields = new SheetFields(source);
    this.line = firstLine;
  }

  /** Returns all the tokens of a text, without the END. */
  static List<Token> tokens(String text, int firstLine) {
    List<Token> tokens = new ArrayList<>();
    Lexer lexer = new Lexer(new CharSource(text), firstLine);
    for (Token token = lexer.next(); !token.is(Kind.END); token = lexer.next()) {
      tokens.add(token);
    }
    return tokens;
  }

  /** Returns how many round brackets are open. */
  int depth() {
    return depth;
  }

  Token next() {
    Token token = null;
    while (token == null) {
      skipGaps();
      token = tokenHere();
    }
    line += source.breaks(at, token.end());
    breaks = token.end() > at && CharSource.isBreak(source.at(token.end() - 1)) ? 1 : 0;
    at = token.end();
    last = token;
    return token;
  }

  /** Returns null after passing over decoration, such as a bullet or a dash between moves. */
  private @Nullable Token tokenHere() {
    int c = source.at(at);
    return switch (c) {
      case CharSource.END -> token(Kind.END, at);
      case '{' -> Brackets.curly(source, token(Kind.COMMENT, at));
      case '[' -> squareBracket();
      case '}', ']' -> token(Kind.REMARK, at + 1).withFault(Brackets.unopened((char) c));
      case ';' -> restOfLine(Kind.REMARK);
      case '%' -> breaks > 0 ? restOfLine(Kind.PERCENT) : token(Kind.WORD, at + 1);
      case '(', ')' -> roundBracket();
      default -> notation();
    };
  }

  private void skipGaps() {
    for (int c = source.at(at); ; c = source.at(++at)) {
      if (CharSource.isBreak(c)) {
        int count = source.breaks(at, at + 1);
        line += count;
        breaks += count;
        column = 0;
      } else if (separatesFields(c)) {
        column++;
      } else if (!CharSource.isSpace(c) && !source.isOneOf(at, PUNCTUATION)) {
        return;
      }
    }
  }

  private boolean separatesFields(int c) {
    boolean comma = c == ',' && !CharSource.isSpace(source.at(at + 1));
    return comma || c == '\t' || c == '|' || (c == ';' && !startsRemark());
  }

  /** In a table, and in "f4-f1; g4-i4", a semicolon starts no remark. */
  private boolean startsRemark() {
    boolean spaceAfter = CharSource.isSpace(source.at(at + 1));
    boolean opensLine = breaks > 0 && column == 0;
    if (opensLine ? spaceAfter : (!spaceAfter && !CharSource.isSpace(source.at(at - 1)))) {
      return opensLine;
    }
    int end = at + 1;
    while (end < at + LONGEST_FIELD && !source.endsLine(end) && !source.isOneOf(end, ";{(")) {
      end++;
    }
    String field = source.text(at + 1, end);
    boolean notation = field.isBlank() && !source.isOneOf(end, "{(");
    boolean words = false;
    for (Token token : tokens(field, line)) {
      words = token.is(Kind.WORD) ? !token.text().endsWith(":") : words;
      notation |= token.isPlay() || token.is(Kind.CELL) || token.is(Kind.RESULT);
    }
    return words || !notation;
  }

  private @Nullable Token notation() {
    TagText field = source.isLetter(at) ? fields.at(at, breaks > 0) : null;
    Token token = field == null ? afterMove() : tag(field);
    if (token == null && (source.isDigit(at) || source.isOneOf(at, "#½*"))) {
      token = numeral();
    }
    token = token == null ? move() : token;
    return token == null ? word() : token;
  }

  /** Reads the signs that mean something only straight after a move. */
  private @Nullable Token afterMove() {
    if (breaks > 0 || !(last.isPlay() || last.is(Kind.MARK))) {
      return null;
    } else if (source.at(at) == 'N' && endsNotation(at + 1)) {
      return token(Kind.MARK, at + 1);
    } else if (source.at(at) != '*' || at > last.end() || !last.isPlay()) {
      return null;
    }
    int next = source.skipBlanks(at + 1);
    boolean goesOn = source.breaks(at, next) < 2 && (source.isDigit(next) || source.isLetter(next));
    // Old programs flag a forced move with the star that also ends a game.
    return goesOn ? token(Kind.MARK, "$7", at + 1) : null;
  }

  private @Nullable Token numeral() {
    int end = Notation.result(source, at);
    if (end > at && endsNotation(end) && !isStarInText()) {
      return token(Kind.RESULT, end);
    }
    end = Notation.date(source, at);
    if (end > at) {
      return token(Kind.WORD, end);
    }
    int number = Notation.number(source, at);
    int digits = source.skipDigits(at);
    end = Math.max(number, digits);
    if (digits > at && source.at(end) == ')' && isListItem(source.text(at, digits))) {
      nextItem = digits > at + 6 ? "" : "" + (Integer.parseInt(source.text(at, digits)) + 1);
      return number(end + 1);
    }
    if (number == digits + 1 && endsSentence(number)) {
      return token(Kind.DIGITS, digits);
    }
    end = number > at || last.is(Kind.NUMBER) ? number : Notation.listNumber(source, at);
    return end > at ? number(end) : null;
  }

  /** The dot of "Black plays 9 13." makes no move number. */
  private boolean endsSentence(int index) {
    boolean inSentence = breaks == 0 && (last.is(Kind.DIGITS) || last.is(Kind.WORD));
    return inSentence && source.endsLine(source.skipSpaces(index));
  }

  /** A star before a move marks an item of a list, and two make text bold. */
  private boolean isStarInText() {
    int next = source.skipSpaces(at + 1);
    return source.at(at) == '*'
        && (source.at(at + 1) == '*' || (breaks > 0 && !source.endsLine(next) && !opens(next)));
  }

  private boolean opens(int index) {
    return source.isOneOf(index, "[{");
  }

  /** Inside round brackets, "2)" usually closes them. */
  private boolean isListItem(String digits) {
    return depth == 0 || breaks > 0 || digits.equals(nextItem);
  }

  private Token number(int end) {
    int first = source.isDigit(at) ? at : at + 1;
    int digits = source.skipDigits(first);
    boolean later = source.at(digits) == '…' || (end > digits + 1 && source.isOneOf(end - 1, ".…"));
    return token(Kind.NUMBER, source.text(first, digits) + (later ? "..." : "."), end);
  }

  private @Nullable Token move() {
    int end = Notation.move(source, at);
    if (end > at && endsMove(end)) {
      String move = source.text(at, end);
      if (!inMoves && isDateAbove(move, end)) {
        return token(Kind.WORD, end);
      }
      inMoves = true;
      return token(Kind.MOVE, Notation.tidyMove(move), end);
    }
    end = source.isDigit(at) ? source.skipDigits(at) : Notation.cell(source, at, true);
    if (end > at && endsNotation(end) && !Vocabulary.PASS.has(source.text(at, end))) {
      return token(source.isDigit(at) ? Kind.DIGITS : Kind.CELL, end);
    }
    return null;
  }

  /** On a line of its own above the game, 12-03-26 is no double jump, and 10:30 no capture. */
  private boolean isDateAbove(String move, int end) {
    if (last.is(Kind.NUMBER)
        || !source.endsLine(source.skipSpaces(end))
        || !SHORT_DATE.matcher(move).matches()) {
      return false;
    }
    int next = source.skipBlanks(end);
    boolean gameFollows = source.at(next) == '1' && source.isOneOf(next + 1, ".)");
    return gameFollows || source.at(next) == '[' || ZERO_FIRST.matcher(move).find();
  }

  private boolean endsMove(int index) {
    boolean word =
        source.isLetter(index) && source.isLetter(index + 1) && source.isLetter(index + 2);
    return endsNotation(index) || word || (source.isOneOf(index, "NK") && endsNotation(index + 1));
  }

  private boolean endsNotation(int index) {
    return endsWord(index)
        || source.isOneOf(index, ".…'’+#*$")
        || Notation.mark(source, index) > index;
  }

  private boolean endsWord(int index) {
    return source.endsLine(index)
        || CharSource.isSpace(source.at(index))
        || source.isOneOf(index, WORD_ENDS);
  }

  private @Nullable Token word() {
    int end = Notation.mark(source, at);
    if (end > at && !source.isOneOf(end, QUOTES)) {
      return token(Kind.MARK, end);
    }
    if (source.at(at) == '*') {
      while (source.at(at) == '*') {
        at++;
      }
      return null;
    }
    end = source.startsWith(at, "/FEN") ? Brackets.slashed(source, at) : at;
    if (end > at) {
      return token(Kind.SETUP, end);
    }
    end = wordEnd();
    String word = source.text(at, end);
    if (word.equals("--") || (Vocabulary.PASS.has(word) && word.length() < 8)) {
      return token(Kind.PASS, end);
    } else if (isListLetter(end)) {
      return token(Kind.NUMBER, "", source.at(end) == ')' ? end + 1 : end);
    } else if (word.equals(":")
        && source.isOneOf(end, depth == 0 ? "()" : "(")
        && endsWord(end + 1)) {
      return token(Kind.WORD, end + 1);
    } else if (word.chars().allMatch(Lexer::isDecoration)) {
      at = end;
      return null;
    }
    return token(Notation.isScrap(word) ? Kind.SCRAP : Kind.WORD, end);
  }

  private static boolean isDecoration(int c) {
    return Notation.isArrowPart(c) || "/&:*.".indexOf(c) >= 0;
  }

  /** A word ends before a move that is joined to it by a sign, as in "Light:f4-f1". */
  private int wordEnd() {
    boolean letters = false;
    boolean digits = false;
    // A move with a bad ending is not cut in two.
    int end = Math.max(at, Notation.move(source, at) - 1);
    do {
      boolean sign = !Character.isLetterOrDigit(source.at(end));
      digits |= source.isDigit(end);
      // A small letter and a colon begin a short capture, such as d:f6:h8.
      letters |= source.isLetter(end) && (end > at || Character.isUpperCase(source.at(end)));
      boolean mayEnd = letters || (!digits && !source.isLetter(at));
      end++;
      if (sign && mayEnd && Notation.move(source, end) > end) {
        break;
      }
    } while (!endsWord(end));
    return end;
  }

  /** Such as "a)", "b." or "iv)" at the start of a line. */
  private boolean isListLetter(int end) {
    boolean dotted = source.at(end - 1) == '.';
    if (breaks == 0 || end > at + 5 || (!dotted && source.at(end) != ')')) {
      return false;
    }
    String letters = source.text(at, dotted ? end - 1 : end);
    boolean goesOn = !source.endsLine(source.skipSpaces(end + (dotted ? 0 : 1)));
    return goesOn && letters.matches("(?i)[a-z]|([a-z])\\1|[ivxl]+");
  }

  private Token roundBracket() {
    boolean opens = source.at(at) == '(';
    int end = at + 1;
    while (opens && breaks > 0 && end < at + 4 && source.isDigit(end)) {
      end++;
    }
    if (end > at + 1 && source.at(end) == ')') {
      return number(end + 1);
    }
    depth = Math.max(0, depth + (opens ? 1 : -1));
    return token(opens ? Kind.OPEN : Kind.CLOSE, at + 1);
  }

  private Token restOfLine(Kind kind) {
    int end = source.lineEnd(at);
    return token(kind, source.text(at + 1, end), end);
  }

  private Token squareBracket() {
    TagText tag = TagText.read(source, at, !inMoves && breaks > 0);
    return tag == null ? Brackets.square(source, token(Kind.REMARK, at)) : tag(tag);
  }

  private Token tag(TagText tag) {
    depth = 0;
    inMoves = false;
    Token token = token(Kind.TAG, tag.name(), tag.end()).withValue(tag.value());
    return tag.closed() ? token : token.withFault(RECORD.text("tag.unclosed", tag.name()));
  }

  private Token token(Kind kind, int end) {
    return token(kind, source.text(at, end), end);
  }

  private Token token(Kind kind, String text, int end) {
    return new Token(kind, text, "", at, end, line, breaks, column, null);
  }
}
