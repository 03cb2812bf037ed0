package org.whyboard.host.record;

import java.io.Reader;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Token.Kind;

/** Finds where one record ends and the next begins, holding only one in memory. */
final class RecordSplitter {
  private static final int HUGE = 2_000_000;

  private final CharSource source;
  private int number;
  private int line = 1;

  RecordSplitter(Reader reader) {
    source = new CharSource(reader);
  }

  /** Returns the next record, or null if no tag or move is left. */
  @Nullable RecordText next() {
    Scan scan = new Scan();
    int end = scan.findEnd(new Lexer(source, line));
    if (end == 0 || (number == 0 && scan.isEmpty())) {
      return null;
    }
    int first = line;
    line += source.breaks(0, end);
    return new RecordText(
        ++number, first, source.take(end), Collections.unmodifiableMap(scan.tags));
  }

  /** Returns the line on which the next record starts. */
  int line() {
    return line;
  }

  /** Returns the tags of a text that {@link #next} gave, without reading all its moves. */
  static Map<String, String> tags(String text) {
    Scan scan = new Scan();
    Lexer lexer = new Lexer(new CharSource(text), 1);
    Token token = lexer.next();
    while (!token.is(Kind.END) && (scan.tags.isEmpty() || !token.is(Kind.MOVE))) {
      if (token.is(Kind.TAG)) {
        scan.take(token, token, 0);
      }
      token = lexer.next();
    }
    return Collections.unmodifiableMap(scan.tags);
  }

  private static final class Scan {
    private final Map<String, String> tags = new LinkedHashMap<>();
    private final Map<String, Integer> uses = new HashMap<>();
    private boolean hasMove;

    /** Whether the moves are surely a game, and not a title such as "Class 5-6". */
    private boolean hasPlay;

    private boolean pastFirstRound;
    private boolean ended;
    private int plies;
    private int deepest;

    /** Where the text begins that belongs to the next record, should one follow. */
    private int cut = -1;

    boolean isEmpty() {
      return tags.isEmpty() && !hasMove && !hasPlay && !ended;
    }

    int findEnd(Lexer lexer) {
      Token before = new Token(Kind.END, "", "", 0, 0, 0, 0);
      for (Token token = lexer.next(); ; before = token, token = lexer.next()) {
        if (token.is(Kind.END)) {
          return token.end();
        }
        checkLimits(token, lexer.depth());
        if (cut < 0 && mayHeadNext(token)) {
          cut = token.start();
        }
        if (beginsNext(token, before, lexer.depth())) {
          return cut >= 0 ? cut : token.continuesPlay(before) ? before.start() : token.start();
        }
        if (!ended) {
          take(token, before, lexer.depth());
        }
      }
    }

    /** The reader refuses a record past a limit. A huge one is not worth reading to its end. */
    private void checkLimits(Token token, int depth) {
      plies += depth == 0 && token.is(Kind.MOVE) ? 1 : 0;
      deepest = Math.max(deepest, depth);
      if (token.end() > HUGE) {
        Limits.checkPlies(plies);
        Limits.checkNesting(deepest);
      }
    }

    private boolean mayHeadNext(Token token) {
      if (ended) {
        return token.breaks() > (token.is(Kind.COMMENT) ? 1 : 0);
      }
      return !isEmpty() && token.breaks() > 1 && (token.isProse() || token.is(Kind.REMARK));
    }

    private boolean beginsNext(Token token, Token before, int depth) {
      if (token.is(Kind.TAG)) {
        boolean opener = token.breaks() > 1 || token.text().equalsIgnoreCase(Tags.EVENT);
        boolean repeated = opener && uses.containsKey(token.text().toLowerCase(Locale.ROOT));
        return ended || hasPlay || repeated || (hasMove && !tags.isEmpty());
      }
      if (depth > 0) {
        return false;
      }
      boolean apart = token.breaks() > 1 || (token.startsLine() && cut >= 0);
      boolean restarts = apart && token.is(Kind.NUMBER) && token.text().equals("1.");
      return ended ? token.continuesPlay(before) : restarts && pastFirstRound;
    }

    private void take(Token token, Token before, int depth) {
      switch (token.kind()) {
        case TAG -> {
          int use = uses.merge(token.text().toLowerCase(Locale.ROOT), 1, Integer::sum);
          tags.putIfAbsent(use == 1 ? token.text() : token.text() + "_" + use, token.value());
          hasMove = false;
        }
        case MOVE -> hasMove = true;
        case NUMBER -> pastFirstRound |= depth == 0 && hasPlay && !token.text().startsWith("1.");
        case RESULT -> ended = depth == 0 && (!tags.isEmpty() || hasPlay || before.is(Kind.MOVE));
        default -> {}
      }
      boolean plays = token.continuesPlay(before);
      hasPlay |= plays;
      boolean belongs = token.is(Kind.TAG) || (token.is(Kind.MOVE) && token.startsLine());
      if (ended || plays || belongs) {
        cut = -1;
      }
    }
  }
}
