package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Token.Kind;

/** Tells what people write around their moves from the moves, and keeps it as comments. */
final class ProseParser {
  /** The rules pass by themselves, so a written pass is neither a move nor a mistake. */
  private static final Set<String> FILLERS = Set.of("pass", "--", "-", "–", "—", "|", "/");

  private static final Pattern DATE =
      Pattern.compile("(\\d{4}([-./]\\d\\d?){2}|(\\d\\d?[-./]){2}\\d{4})\\h*\\R");

  private final String text;
  private final List<RecordProblem> problems;

  ProseParser(String text, List<RecordProblem> problems) {
    this.text = text;
    this.problems = problems;
  }

  /** Finds whole lines of prose, such as a title or "Light wins". */
  List<Token> inLines(List<Token> tokens) {
    List<Token> kept = new ArrayList<>(tokens.size());
    boolean playing = false;
    Token passedOver = null;
    int depth = 0;
    for (int start = 0, end; start < tokens.size(); start = end) {
      end = start + 1;
      while (end < tokens.size() && !tokens.get(end).startsLine()) {
        end++;
      }
      List<Token> line = tokens.subList(start, end);
      if (depth == 0 && isProse(line, playing)) {
        passedOver = playing ? null : firstMove(line, passedOver);
        boolean ends = line.get(line.size() - 1).is(Kind.RESULT) && playing;
        kept.add(comment(line.subList(0, line.size() - (ends ? 1 : 0))));
        kept.addAll(line.subList(line.size() - (ends ? 1 : 0), line.size()));
        continue;
      }
      for (Token token : line) {
        depth = Math.max(0, depth + (token.is(Kind.OPEN) ? 1 : token.is(Kind.CLOSE) ? -1 : 0));
        playing |= token.is(Kind.MOVE);
        kept.add(token);
      }
    }
    if (!playing && passedOver != null) {
      problems.add(
          new RecordProblem(
              passedOver.line(), RECORD.text("move.in-prose", excerpt(passedOver.text()))));
    }
    return kept;
  }

  private static @Nullable Token firstMove(List<Token> line, @Nullable Token earlier) {
    return earlier != null
        ? earlier
        : line.stream().filter(token -> token.is(Kind.MOVE)).findFirst().orElse(null);
  }

  /** "5-6" in a title may be a class or a date, but "f4-f1" is always a move. */
  private static boolean isLettered(Token move) {
    return Character.isLetter(move.text().charAt(0));
  }

  private boolean isProse(List<Token> line, boolean playing) {
    Token first = line.get(0);
    if (!playing && DATE.matcher(text).region(first.start(), text.length()).lookingAt()) {
      return true;
    }
    boolean title =
        !playing
            && line.stream().anyMatch(Token::isProse)
            && line.stream().allMatch(token -> token.is(Kind.WORD) || token.is(Kind.DIGITS));
    if (!title && (!first.isProse() || isFiller(first))) {
      return false;
    }
    boolean label = first.text().endsWith(":") && line.size() > 1 && line.get(1).is(Kind.MOVE);
    int depth = 0;
    for (int i = 1; i < line.size(); i++) {
      Token token = line.get(i);
      depth += token.is(Kind.OPEN) ? 1 : token.is(Kind.CLOSE) ? -1 : 0;
      boolean move = token.is(Kind.MOVE) && (playing || label || isLettered(token));
      if (move || token.is(Kind.COMMENT) || token.continuesPlay(line.get(i - 1))) {
        return false;
      }
    }
    return depth <= 0;
  }

  /** Whatever follows the result is no move. */
  void afterResult(List<Token> tokens, int first) {
    List<Token> rest = tokens.subList(first, tokens.size());
    for (int i = 1; i < rest.size(); i++) {
      if (rest.get(i).continuesPlay(rest.get(i - 1))) {
        return;
      }
    }
    List<Token> comments = new ArrayList<>();
    for (int start = 0, end; start < rest.size(); start = end) {
      end = start + 1;
      boolean braced = rest.get(start).is(Kind.COMMENT);
      while (!braced && end < rest.size() && !rest.get(end).is(Kind.COMMENT)) {
        end++;
      }
      comments.add(braced ? rest.get(start) : comment(rest.subList(start, end)));
    }
    rest.clear();
    tokens.addAll(comments);
  }

  /** Balances round brackets, and turns those that hold no variation into comments. */
  List<Token> inBrackets(List<Token> tokens) {
    List<Token> kept = new ArrayList<>(tokens.size());
    Deque<Bracket> open = new ArrayDeque<>();
    for (Token token : tokens) {
      if (token.is(Kind.OPEN)) {
        open.push(new Bracket(kept.size()));
        kept.add(token);
      } else if (!token.is(Kind.CLOSE)) {
        if (!open.isEmpty()) {
          open.peek().count(token);
        }
        kept.add(token);
      } else if (open.isEmpty()) {
        problems.add(new RecordProblem(token.line(), RECORD.text("bracket.unopened")));
      } else {
        close(kept, open.pop(), token, token.start());
      }
    }
    while (!open.isEmpty()) {
      Token last = tokens.get(tokens.size() - 1);
      int line = kept.get(open.peek().index).line();
      problems.add(new RecordProblem(line, RECORD.text("bracket.unclosed")));
      close(kept, open.pop(), last.as(Kind.CLOSE, ")"), last.end());
    }
    return kept;
  }

  private void close(List<Token> kept, Bracket bracket, Token close, int end) {
    if (bracket.isVariation()) {
      kept.add(close);
      return;
    }
    List<Token> inside = kept.subList(bracket.index, kept.size());
    Token open = inside.get(0);
    Token only = inside.size() == 2 ? inside.get(1) : open;
    inside.clear();
    boolean stands = only.is(Kind.MARK) || only.is(Kind.COMMENT);
    kept.add(stands ? only : open.as(Kind.COMMENT, text.substring(open.end(), end)));
  }

  /** Keeps loose words as comments. In the main line they may be a lost move, so it says so. */
  void strayWords(List<Token> tokens) {
    int depth = 0;
    boolean reported = false;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      depth += token.is(Kind.OPEN) ? 1 : token.is(Kind.CLOSE) ? -1 : 0;
      boolean stray = token.isProse() && depth == 0 && !isFiller(token) && !isLabel(tokens, i);
      if (stray && !reported) {
        problems.add(
            new RecordProblem(token.line(), RECORD.text("word.stray", excerpt(token.text()))));
      }
      reported = stray;
      if (token.isProse() || token.is(Kind.RESULT)) {
        boolean blank = token.text().length() < 3 && (token.is(Kind.RESULT) || isFiller(token));
        tokens.set(i, token.as(Kind.COMMENT, blank ? "" : token.text()));
      }
    }
  }

  static String excerpt(String word) {
    return word.length() <= 40 ? word : word.substring(0, 40) + "…";
  }

  private static boolean isFiller(Token token) {
    return FILLERS.contains(token.text().toLowerCase(Locale.ROOT));
  }

  /** Such as "Light:", or "Move" in a line that starts with "Move 2". */
  private static boolean isLabel(List<Token> tokens, int at) {
    Token token = tokens.get(at);
    boolean beforeNumber = at + 1 < tokens.size() && tokens.get(at + 1).is(Kind.NUMBER);
    return token.text().endsWith(":") || (token.startsLine() && beforeNumber);
  }

  private Token comment(List<Token> words) {
    int end = words.get(words.size() - 1).end();
    while (end < text.length() && text.charAt(end) == '.') {
      end++;
    }
    Token first = words.get(0);
    String inside = text.substring(first.start(), end);
    return new Token(Kind.COMMENT, inside, "", first.start(), end, first.line(), first.breaks());
  }

  /** What stands directly inside a pair of round brackets. */
  private static final class Bracket {
    private final int index;
    private int moves;
    private int words;
    private boolean numbered;
    private boolean opensWithWord;

    Bracket(int index) {
      this.index = index;
    }

    void count(Token token) {
      if (token.isProse() && !isFiller(token)) {
        opensWithWord |= moves == 0;
        words++;
      } else if (token.is(Kind.NUMBER)) {
        numbered = true;
      } else if (token.is(Kind.MOVE)
          || (numbered && (token.is(Kind.WORD) || token.is(Kind.DIGITS)))) {
        moves++;
      }
    }

    boolean isVariation() {
      return !opensWithWord && moves > words;
    }
  }
}
