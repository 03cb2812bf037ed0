package org.whyboard.host.record;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.rules.Board;

/**
 * The rest of a line from a move that cannot be played.
 *
 * @param place how many of the moves and lines that go on from its node stand before it
 * @param plain whether it can be saved as it is; if not, it would not read back the same, or would
 *     break the grammar of other programs
 */
record UnreadLine(String text, int place, boolean plain) {
  static final String COMMAND = "unread";

  private static final String OPENING = "[%" + COMMAND + " ";
  private static final String SQUARE = "([a-h][1-8]|[1-9]\\d?)";
  private static final Pattern PDN_MOVE =
      Pattern.compile(SQUARE + "(-" + SQUARE + "|([x:]" + SQUARE + ")++)");

  /** It neither begins nor ends with a letter that would join it to its neighbour. */
  private static final Pattern PLAIN_MOVE =
      Pattern.compile("(?i)[a-w]\\d\\w*+([-:]\\w++)*+(?<![xnk])|[1-9]\\d?([-x:][1-9]\\d?)++");

  private static final Pattern PLACING = Pattern.compile("[a-oA-O][1-9]\\d?");

  /** Keeps some tokens, in PDN's grammar if the record has it and they can. */
  static UnreadLine of(List<Token> some, int place, GameRecord record) {
    boolean pdn = record.isPdn();
    boolean placing = record.referee().board().isPlacing();
    List<Token> tokens =
        some.stream()
            .filter(token -> !token.text().isBlank())
            .map(
                token -> placing && token.is(Kind.CELL) ? token.as(Kind.MOVE, token.text()) : token)
            .toList();
    StringBuilder text = new StringBuilder();
    boolean plain = true;
    Token before = Token.NONE;
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      Token next = at + 1 < tokens.size() ? tokens.get(at + 1) : Token.NONE;
      String written = written(token, before);
      boolean sign = token.is(Kind.MARK) && !written.startsWith("$");
      boolean joined = text.isEmpty() || sign || before.is(Kind.OPEN) || token.is(Kind.CLOSE);
      text.append(joined ? "" : " ").append(written);
      if (placing && token.isPlay()) {
        plain &= isPlainPlacing(token, next, record.referee().board());
      } else {
        plain &= isPlain(token, written, next, pdn) || (!pdn && isInRow(token, before, next));
      }
      before = token;
    }
    return new UnreadLine(text.toString(), place, plain);
  }

  private static String written(Token token, Token before) {
    return switch (token.kind()) {
      case COMMENT, REMARK, LABEL -> "{" + Escapes.braced(token.text()) + "}";
      case MARK -> {
        int mark = Notation.markNumber(token.text());
        yield before.isPlay() ? Marks.write(List.of(mark)).strip() : "$" + mark;
      }
      default -> token.text();
    };
  }

  private static boolean isPlain(Token token, String written, Token next, boolean pdn) {
    return switch (token.kind()) {
      case MOVE, SCRAP -> {
        Token again = Lexer.tokens("1. " + written, 1).get(1);
        yield (pdn ? PDN_MOVE : PLAIN_MOVE).matcher(written).matches()
            && (again.is(Kind.MOVE) || (again.is(Kind.SCRAP) && !next.is(Kind.MARK)))
            && again.text().equals(written);
      }
      case NUMBER -> next.isPlay() || (next.is(Kind.PASS) && !pdn);
      case PASS -> !pdn && written.equals("--");
      case OPEN -> next.is(Kind.NUMBER) || next.isPlay() || next.is(Kind.COMMENT);
      case COMMENT, REMARK, LABEL -> unwrap(token.text()) == null;
      case UNREAD, CELL -> false;
      default -> true;
    };
  }

  /** Anything else might come apart, or join its neighbour, when it is read again. */
  private static boolean isPlainPlacing(Token move, Token next, Board board) {
    String[] cells = move.text().split("[-x]", -1);
    boolean apart = cells.length > 2 && board.isPlacingOnly();
    boolean joins = cells.length == 1 && next.is(Kind.PASS);
    return !apart && !joins && Stream.of(cells).allMatch(PLACING.asMatchPredicate());
  }

  private static boolean isInRow(Token cell, Token before, Token next) {
    return cell.is(Kind.CELL) && (before.is(Kind.CELL) || next.is(Kind.CELL));
  }

  /** Returns the move, or whatever stood for one, with which a saved line begins. */
  static String firstMove(String line) {
    return Lexer.tokens(line, 1).stream()
        .filter(token -> !token.is(Kind.NUMBER) && !token.is(Kind.COMMENT))
        .map(Token::text)
        .findFirst()
        .orElse(line);
  }

  /** Returns the text to save: what is not plain goes into a command, and is still a problem. */
  String write() {
    return plain ? text : "{" + OPENING + Escapes.inCommand(text) + "]}";
  }

  /** Returns the line that a comment holds, or null if it is an ordinary comment. */
  static @Nullable String unwrap(String comment) {
    String inside = comment.strip();
    boolean whole = inside.endsWith("]") && inside.lastIndexOf("[%") == 0;
    return whole && inside.startsWith(OPENING) && inside.length() > OPENING.length() + 1
        ? Escapes.read(inside.substring(OPENING.length(), inside.length() - 1))
        : null;
  }
}
