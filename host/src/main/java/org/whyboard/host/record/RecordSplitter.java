package org.whyboard.host.record;

import java.io.Reader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Token.Kind;

/** Finds where one record ends and the next begins, holding only one in memory. */
final class RecordSplitter {
  private static final int HUGE = 2_000_000;
  private static final int LONGEST_LABEL = 3;

  private final CharSource source;
  private int number;
  private int line = 1;

  RecordSplitter(Reader reader) {
    source = new CharSource(reader);
  }

  /** Returns the next record, or null at the end, or if the whole text has no tag, move or cell. */
  @Nullable RecordText next() {
    Scan scan = new Scan();
    int end = scan.findEnd(new Lexer(source, line));
    if (end == 0 || (number == 0 && scan.isEmpty() && !scan.namesCell)) {
      return null;
    }
    int first = line;
    line += source.breaks(0, end);
    return new RecordText(++number, first, source.take(end), Tags.of(scan.tags));
  }

  /** Returns the line on which the next record starts. */
  int line() {
    return line;
  }

  /** Returns the tags of a text that {@link #next} gave, without reading all its moves. */
  static Map<String, String> tags(String text) {
    List<Token> tags = new ArrayList<>();
    Lexer lexer = new Lexer(new CharSource(text), 1);
    Token token = lexer.next();
    while (!token.is(Kind.END) && (tags.isEmpty() || !token.is(Kind.MOVE))) {
      if (token.is(Kind.TAG)) {
        tags.add(token);
      }
      token = lexer.next();
    }
    return Tags.of(tags);
  }

  private static final class Scan {
    private final List<Token> tags = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private Token before = Token.NONE;

    /** Whether words have come since the line, the field or the label began. */
    private boolean inSentence;

    /** Where the move before began with its number, if that move stood outside a sentence. */
    private int playStart = -1;

    private int wordsInLine;

    /** The last line with a move after few words. Two in a row are a list, and no title. */
    private int listedLine = -1;

    /** The last line with a cell after few words, and how many such lines end there. */
    private int cellLine = -1;

    private int cellLines;

    /** The transcripts so far, such as f5d6c3d3c4, in lower case. */
    private final StringBuilder transcripts = new StringBuilder();

    private boolean hasMove;
    private boolean namesCell;

    /** Whether the moves are surely a game, and not a title such as "Class 5-6". */
    private boolean hasPlay;

    private boolean pastFirstRound;
    private boolean ended;
    private int plies;
    private int deepest;

    /** Where the text begins that belongs to the next record, should one follow. */
    private int cut = -1;

    boolean isEmpty() {
      return tags.isEmpty() && !hasMove && !ended;
    }

    int findEnd(Lexer lexer) {
      for (Token token = lexer.next(); ; before = token, token = lexer.next()) {
        boolean played = hasJustPlayed(token);
        if (played && ended) {
          return cut >= 0 ? cut : playStart;
        } else if (token.is(Kind.END)) {
          return token.end();
        }
        hasPlay |= played;
        checkLimits(token, lexer.depth());
        cut = cut < 0 ? cutBefore(token) : cut;
        if (beginsNext(token, lexer.depth())) {
          return cut >= 0 ? cut : token.start();
        }
        follow(token, lexer.depth());
      }
    }

    /** A move with no number that words follow may open a title. */
    private boolean hasJustPlayed(Token token) {
      boolean numbered = playStart < before.start();
      return playStart >= 0 && (numbered || !token.is(Kind.WORD) || !token.continues(before));
    }

    /** The reader refuses a record past a limit. A huge one is not worth reading to its end. */
    private void checkLimits(Token token, int depth) {
      plies += depth == 0 && (token.is(Kind.MOVE) || token.is(Kind.CELL)) ? 1 : 0;
      deepest = Math.max(deepest, depth);
      if (token.end() > HUGE) {
        Limits.checkPlies(plies);
        Limits.checkNesting(deepest);
      }
    }

    private int cutBefore(Token token) {
      if (ended) {
        return token.breaks() > (token.is(Kind.COMMENT) ? 1 : 0) ? token.start() : -1;
      }
      boolean title = token.is(Kind.WORD) || token.is(Kind.PERCENT);
      return title && token.breaks() > 1 && !isEmpty() ? token.start() : -1;
    }

    private boolean beginsNext(Token token, int depth) {
      if (token.is(Kind.TAG)) {
        boolean apart = token.breaks() > 1 || !before.is(Kind.TAG);
        boolean repeated = apart && names.contains(token.text().toLowerCase(Locale.ROOT));
        return ended || hasPlay || repeated || (hasMove && !tags.isEmpty());
      }
      boolean restarts = token.startsLine() && token.is(Kind.NUMBER) && token.text().equals("1.");
      return depth == 0 && ((restarts && pastFirstRound) || repeatsTranscript(token));
    }

    /** Collections have one game on each line. A wrapped transcript goes on with a new cell. */
    private boolean repeatsTranscript(Token token) {
      if (!token.is(Kind.MOVE) || !token.startsLine() || !Notation.isTranscript(token.text())) {
        return false;
      }
      String moves = token.text().toLowerCase(Locale.ROOT);
      boolean scored = before.is(Kind.MOVE) && Results.isScore(before.text());
      boolean again = transcripts.indexOf(moves.substring(0, 2)) >= 0;
      boolean first = transcripts.isEmpty();
      transcripts.append(moves);
      return !first && (scored || again);
    }

    /** A lone cell may be a move of a placing game. "Class B2" is none, so it takes a list. */
    private boolean isListedCell(Token token) {
      if (!token.is(Kind.CELL) || wordsInLine > LONGEST_LABEL) {
        return false;
      }
      cellLines = token.line() > cellLine + 1 ? 1 : cellLines + token.line() - cellLine;
      cellLine = token.line();
      return cellLines >= (wordsInLine > 0 ? 3 : ended || tags.isEmpty() ? 2 : 1);
    }

    private void follow(Token token, int depth) {
      inSentence &= token.continues(before);
      wordsInLine = (token.startsLine() ? 0 : wordsInLine) + (token.is(Kind.WORD) ? 1 : 0);
      boolean inList = isListedCell(token);
      boolean move = isMove(token) || inList;
      boolean afterNumber = before.is(Kind.NUMBER) && !token.startsLine();
      boolean sure = afterNumber || before.is(Kind.MOVE) || Notation.isLettered(token.text());
      boolean plain = !inSentence && (token.is(Kind.SCRAP) ? afterNumber : sure);
      boolean listed = move && !token.is(Kind.SCRAP) && wordsInLine <= LONGEST_LABEL;
      boolean plays =
          move && depth == 0 && (plain || inList || (listed && listedLine == token.line() - 1));
      listedLine = listed ? token.line() : listedLine;
      playStart = !plays ? -1 : afterNumber || isInRow(token) ? before.start() : token.start();
      hasMove |= move;
      namesCell |= token.is(Kind.CELL);
      // What names a move stays with its game, which must account for it.
      cut = !ended && (move || token.is(Kind.CELL) || token.is(Kind.TAG)) ? -1 : cut;
      if (isGameNumber(token) && hasMove && !ended) {
        ended = true;
        cut = cut < 0 ? before.start() : cut;
      }
      switch (token.kind()) {
        case TAG -> {
          tags.add(token);
          names.add(token.text().toLowerCase(Locale.ROOT));
          hasMove = false;
        }
        case WORD -> inSentence = !token.text().endsWith(":");
        case NUMBER -> pastFirstRound |= depth == 0 && hasPlay && !token.text().startsWith("1.");
        case RESULT -> ended |= depth == 0 && !inSentence && (hasMove || isAfterTags(token));
        default -> {}
      }
    }

    private boolean isInRow(Token token) {
      return token.is(Kind.CELL) && before.is(Kind.CELL) && !token.startsLine();
    }

    private boolean isMove(Token token) {
      return switch (token.kind()) {
        case MOVE, SCRAP, UNREAD -> true;
        case CELL -> isInRow(token) || (before.is(Kind.NUMBER) && !token.startsLine());
        case DIGITS ->
            !token.startsLine()
                && !inSentence
                && (before.is(Kind.DIGITS) || before.is(Kind.NUMBER));
        default -> false;
      };
    }

    /** The number in a heading such as "Game 2". */
    private boolean isGameNumber(Token token) {
      boolean heading = before.is(Kind.WORD) && before.startsLine() && !token.startsLine();
      return heading
          && (token.is(Kind.DIGITS) || token.is(Kind.NUMBER))
          && Vocabulary.GAME.has(before.text());
    }

    /** "Result: 1-0" above the moves ends nothing. */
    private boolean isAfterTags(Token result) {
      return !tags.isEmpty() && (result.startsLine() || !before.is(Kind.WORD));
    }
  }
}
