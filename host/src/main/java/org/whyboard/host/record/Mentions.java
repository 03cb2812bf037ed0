package org.whyboard.host.record;

import java.util.List;
import org.whyboard.host.record.Token.Kind;

/**
 * Where one cell is a move, finds the cells with which a sentence begins: "c4 gives Black the
 * edge". They are told from a move and its remark by how the record's other moves are written.
 */
final class Mentions {
  private static final int WORDS_IN_A_SENTENCE = 3;

  private final List<Token> tokens;
  private final Labels labels;
  private final int seats;

  /** Whether some move has a number, whether some line is a row, whether some move stands bare. */
  private boolean numbered;

  private boolean inRows;
  private boolean bare;

  Mentions(List<Token> tokens, Labels labels, int seats) {
    this.tokens = tokens;
    this.labels = labels;
    this.seats = seats;
  }

  /** Makes them words. */
  void mark() {
    for (int at = 0; at < tokens.size(); at++) {
      if (get(at).isPlay()) {
        boolean plain = opensLine(at) && wordsAfter(at) == 0;
        numbered |= hasNumber(at);
        inRows |= plain && get(at).cells().size() > 1;
        bare |= plain || hasNumber(at);
      }
    }
    // How many more moves the last number can stand for.
    int room = 0;
    for (int at = 0; at < tokens.size(); at++) {
      Token token = get(at);
      if (token.is(Kind.CELLS) && isMention(at, room > 0)) {
        tokens.set(at, token.as(Kind.WORD, token.text()));
      } else if (hasNumber(at) || token.isPlay()) {
        room = (hasNumber(at) ? seats : room) - token.cells().size();
      }
    }
  }

  private boolean isMention(int at, boolean due) {
    int words = wordsAfter(at);
    if (words == 0 || hasNumber(at) || isFollowedByLabel(at)) {
      return false;
    } else if (Vocabulary.JUDGES.has(get(at + 1).text())) {
      return true;
    } else if (opensLine(at)) {
      return numbered ? !due || words >= WORDS_IN_A_SENTENCE : inRows && get(at).cells().size() == 1;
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
