package org.whyboard.host.record;

/**
 * A piece of a record's text.
 *
 * @param text a tag's name, a comment's inside, or else the characters themselves
 * @param value a tag's value
 * @param breaks the line breaks since the token before
 */
record Token(Kind kind, String text, String value, int start, int end, int line, int breaks) {
  enum Kind {
    TAG,
    COMMENT,
    UNCLOSED_COMMENT,
    /** A line that starts with a percent sign. */
    REMARK,
    OPEN,
    CLOSE,
    NUMBER,
    /** Digits with no dot: a move number, or a move with its separator left out. */
    DIGITS,
    MOVE,
    MARK,
    RESULT,
    WORD,
    END
  }

  boolean is(Kind other) {
    return kind == other;
  }

  boolean startsLine() {
    return breaks > 0;
  }

  /** A word with a digit in it may be a mistyped move. One without is prose. */
  boolean isProse() {
    return kind == Kind.WORD && text.chars().noneMatch(Character::isDigit);
  }

  /** Whether this token and the one before can only be moves of a game. */
  boolean continuesPlay(Token before) {
    boolean mistyped = kind == Kind.WORD ? !isProse() : kind == Kind.DIGITS && text.length() > 2;
    if (mistyped) {
      return before.is(Kind.NUMBER) && before.text.equals("1.");
    }
    return kind == Kind.MOVE && (before.is(Kind.MOVE) || before.is(Kind.NUMBER));
  }

  Token as(Kind other, String otherText) {
    return new Token(other, otherText, "", start, end, line, breaks);
  }
}
