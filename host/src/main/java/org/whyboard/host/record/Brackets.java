package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import org.whyboard.host.record.Token.Kind;
import org.whyboard.rules.Text;

/** Finds where bracketed text ends. A lost bracket may hide moves, so it is always a fault. */
final class Brackets {
  private static final int COMMENT_REACH = 1 << 16;
  private static final int REACH = 1000;
  private static final int DEEPEST = 4;

  private Brackets() {}

  static Text unclosed(char bracket) {
    return RECORD.text("bracket.unclosed", String.valueOf(bracket));
  }

  static Text unopened(char bracket) {
    return RECORD.text("bracket.unopened", String.valueOf(bracket));
  }

  /** Completes the token that starts at a brace. One that is never closed ends with its game. */
  static Token curly(CharSource source, Token open) {
    int start = open.start();
    int firstClose = -1;
    int nextGame = -1;
    int depth = 1;
    boolean notation = false;
    boolean hides = false;
    boolean movesFollowInner = false;
    int at = start + 1;
    for (int c = source.at(at); c != CharSource.END; c = source.at(++at)) {
      if (c == '}') {
        firstClose = firstClose < 0 ? at : firstClose;
        if (--depth == 0) {
          Token comment = comment(source, open, at, at + 1);
          return movesFollowInner ? comment.withFault(RECORD.text("comment.nested")) : comment;
        }
        int next = source.skipBlanks(at + 1);
        movesFollowInner |=
            Notation.move(source, next) > next || Notation.number(source, next) > next;
      } else if (c == '{') {
        hides |= notation && firstClose < 0;
        if (nextGame >= 0 || (++depth > DEEPEST && firstClose >= 0)) {
          break;
        }
      } else if (c == '[' && nextGame < 0 && CharSource.isBreak(source.at(at - 1))) {
        nextGame = TagText.opens(source, at) ? at : -1;
      }
      notation |= source.isDigit(at) || c == '(' || c == ')';
      int doubt = firstClose >= 0 ? firstClose : nextGame;
      if ((firstClose >= 0 && nextGame >= 0) || (doubt >= 0 && at - doubt > COMMENT_REACH)) {
        break;
      }
    }
    if (firstClose >= 0 && (nextGame < 0 || firstClose < nextGame)) {
      // As in PGN, the first closing brace ends it. With no digit or bracket, nothing is hidden.
      Token comment = comment(source, open, firstClose, firstClose + 1);
      return hides ? comment.withFault(RECORD.text("comment.reopened")) : comment;
    }
    int cut = nextGame < 0 ? at : nextGame;
    return comment(source, open, cut, cut).withFault(unclosed('{'));
  }

  private static Token comment(CharSource source, Token open, int close, int end) {
    String inside = source.text(open.start() + 1, close);
    String unread = UnreadLine.unwrap(inside);
    return (unread == null ? open.as(Kind.COMMENT, inside) : open.as(Kind.UNREAD, unread))
        .upTo(end);
  }

  /** Completes the token that starts at a square bracket and is no tag. */
  static Token square(CharSource source, Token open) {
    int start = open.start();
    boolean command = source.at(start + 1) == '%';
    int depth = 0;
    for (int at = start; at < start + REACH && depth <= DEEPEST; at++) {
      if (source.at(at) == CharSource.END || (!command && source.endsLine(at))) {
        break;
      }
      depth += source.at(at) == '[' ? 1 : source.at(at) == ']' ? -1 : 0;
      if (depth == 0) {
        return open.as(command ? Kind.COMMENT : Kind.REMARK, source.text(start, at + 1))
            .upTo(at + 1);
      }
    }
    // The rest of a command may be a teacher's note, which must not become a remark.
    int end = command ? source.lineEnd(start) : start + 1;
    return open.as(Kind.REMARK, source.text(start, end)).upTo(end).withFault(unclosed('['));
  }

  /** Returns the end of {@code /FEN "…"/}, or the start if the second slash is missing. */
  static int slashed(CharSource source, int start) {
    for (int at = start + 1; at < start + REACH && !source.endsLine(at); at++) {
      if (source.at(at) == '/') {
        return at + 1;
      }
    }
    return start;
  }
}
