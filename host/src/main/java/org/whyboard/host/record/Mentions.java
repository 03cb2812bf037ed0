package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.rules.Board;

/**
 * Where one cell is a move, finds the cells with which a sentence begins: "c4 gives Black the
 * edge". They are told from a move and its remark by how the record's other moves are written.
 */
final class Mentions {
  private static final int WORDS_IN_A_SENTENCE = 3;
  private static final int LONGEST_REMARK = 40;

  private final List<Token> tokens;
  private final Labels labels;
  private final int seats;
  private final boolean placingOnly;

  /** Whether some move has a number, whether some line is a row, whether some move stands bare. */
  private boolean numbered;

  private boolean inRows;
  private boolean bare;

  Mentions(List<Token> tokens, Labels labels, Board board) {
    this.tokens = tokens;
    this.labels = labels;
    seats = board.seats().size();
    placingOnly = board.isPlacingOnly();
  }

  /** Returns the tokens with those cells made words. */
  List<Token> mark() {
    for (int at = 0; at < tokens.size(); at++) {
      if (get(at).isPlay()) {
        boolean plain = opensLine(at) && wordsAfter(at) == 0;
        numbered |= hasNumber(at);
        inRows |= plain && get(at).cells().size() > 1;
        bare |= plain || hasNumber(at);
      }
    }
    List<Token> marked = new ArrayList<>(tokens.size());
    // How many more moves the last number can stand for.
    int room = 0;
    for (int at = 0; at < tokens.size(); at++) {
      Token token = get(at);
      room = hasNumber(at) ? seats : room;
      int cells = token.cells().size();
      if (!token.is(Kind.CELLS)) {
        marked.add(token);
      } else if (isMention(at, room > 0) || (room == 0 && cells == 1 && isSpare(at))) {
        marked.add(token.as(Kind.WORD, token.text()));
        continue;
      } else if (room > 0 && cells == room + 1 && endsInSpare(at)) {
        String last = token.cells().get(room);
        int start = token.end() - last.length();
        marked.add(
            token.as(Kind.CELLS, String.join(" ", token.cells().subList(0, room))).upTo(start));
        marked.add(token.part(Kind.WORD, last, start));
        cells--;
      } else {
        marked.add(token);
      }
      room -= token.isPlay() && !isInRemark(at) ? cells : 0;
    }
    return marked;
  }

  /** Whether a cell for which its round has no room stands among words, and the count goes on. */
  private boolean isSpare(int at) {
    boolean amongWords = wordsAfter(at) > 0 || (get(at - 1).is(Kind.WORD) && !opensLine(at));
    int next = at + 1;
    while (next < at + LONGEST_REMARK && (get(next).is(Kind.WORD) || get(next).is(Kind.MARK))) {
      next++;
    }
    boolean judged = wordsAfter(at) > 0 && Vocabulary.JUDGES.has(get(at + 1).text());
    return numbered && amongWords && (judged || get(next).is(Kind.NUMBER));
  }

  /** Where a move can have several cells, it takes one comma or dash to set the last apart. */
  private boolean endsInSpare(int at) {
    Token row = get(at);
    int signs = row.end() - row.start() - row.text().length();
    return wordsAfter(at) > 0 && isSpare(at) && (placingOnly || signs == 1 || signs == 2);
  }

  private boolean isInRemark(int at) {
    Token before = get(at - 1);
    return before.is(Kind.WORD)
        && get(at).continues(before)
        && !labels.isKnown(before.text())
        && !before.text().endsWith(":");
  }

  private boolean isMention(int at, boolean due) {
    int words = wordsAfter(at);
    if (words == 0 || hasNumber(at) || isFollowedByLabel(at)) {
      return false;
    } else if (Vocabulary.JUDGES.has(get(at + 1).text())) {
      return true;
    } else if (opensLine(at)) {
      return numbered
          ? !due || words >= WORDS_IN_A_SENTENCE
          : inRows && get(at).cells().size() == 1;
    }
    Token before = get(at - 1);
    boolean owned = before.text().matches(".+['’]s");
    return before.is(Kind.WORD) && !before.text().endsWith(":") && (bare || owned);
  }

  /** As in "Black f5 White d6" and "f5 then d6". */
  private boolean isFollowedByLabel(int at) {
    int next = at + 1;
    while (get(next).is(Kind.WORD) && labels.isKnown(get(next).text())) {
      next++;
    }
    boolean move = get(next).isPlay() && !get(next).startsLine();
    return move && (wordsAfter(next) == 0 || labels.isKnown(get(next + 1).text()));
  }

  private Token get(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index) : Token.NONE;
  }

  private boolean opensLine(int at) {
    return at == 0 || get(at).startsLine();
  }

  private boolean hasNumber(int at) {
    Token before = get(at - 1);
    boolean number = before.is(Kind.NUMBER) || (before.is(Kind.DIGITS) && opensLine(at - 1));
    return number && get(at).isPlay() && !get(at).startsLine();
  }

  /** Counts no further than it matters. */
  private int wordsAfter(int at) {
    int words = 0;
    while (words < WORDS_IN_A_SENTENCE
        && get(at + words + 1).continues(get(at))
        && (get(at + words + 1).is(Kind.WORD) || (words > 0 && get(at + words + 1).isPlay()))) {
      words++;
    }
    return words;
  }
}
