package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.rules.Board;
import org.whyboard.rules.Text;

/**
 * What can be told of a record before its game is known. The tags and the title are taken out,
 * round brackets are balanced, and those that hold no variation have become remarks.
 */
final class Movetext {
  private static final int OPENING = 60;

  private final String text;
  private final int firstLine;
  private final List<Token> all;
  private final List<RecordProblem> problems = new ArrayList<>();
  private final List<Token> tags = new ArrayList<>();
  private final StringJoiner heading = new StringJoiner("\n");
  private final List<Token> tokens = new ArrayList<>();
  private final Deque<Bracket> open = new ArrayDeque<>();

  /** Throws InputException if the record is past the {@link Limits}. */
  Movetext(RecordText record) {
    this(record.text(), record.line(), Lexer.tokens(record.text(), record.line()));
  }

  private Movetext(String text, int firstLine, List<Token> all) {
    this.text = text;
    this.firstLine = firstLine;
    this.all = all;
    int body = all.size();
    while (body > 0 && !all.get(body - 1).is(Kind.TAG)) {
      body--;
    }
    readHead(all.subList(0, body));
    int plies = 0;
    boolean above = tags.isEmpty();
    for (Token token : all.subList(body, all.size())) {
      above &= token.is(Kind.PERCENT);
      if (above) {
        heading.add(token.text().strip());
      } else {
        add(token);
      }
      plies += token.is(Kind.MOVE) && open.isEmpty() ? 1 : 0;
      Limits.checkPlies(plies);
    }
    while (!open.isEmpty()) {
      Token last = all.get(all.size() - 1);
      close(last.as(Kind.CLOSE, ")"), last.end(), Brackets.unclosed('('));
    }
  }

  /** Returns the record as it reads on a board, on which one cell may be a move. */
  Movetext on(Board board) {
    return board.isPlacing()
        ? new Movetext(text, firstLine, new Placings(board, text).cut(all))
        : this;
  }

  String text() {
    return text;
  }

  List<Token> tokens() {
    return tokens;
  }

  /** Returns what is wrong above the moves, or with the brackets of a variation. */
  List<RecordProblem> problems() {
    return problems;
  }

  /** Returns the title above the tags, and the lines there that start with a percent sign. */
  String heading() {
    return heading.toString();
  }

  /** Returns the first move, as far as it can be told from the "5-6" in a title. */
  @Nullable String firstMove() {
    String first = null;
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      // A short form such as cd4 is a scrap until its game is known.
      boolean move = token.is(Kind.MOVE) || (token.is(Kind.SCRAP) && first == null);
      if (token.is(Kind.UNREAD)) {
        return movesIn(token).findFirst().orElse(first);
      } else if (move && at > 0 && tokens.get(at - 1).is(Kind.NUMBER)) {
        return token.text();
      }
      boolean better =
          first == null || (!Notation.isLettered(first) && Notation.isLettered(token.text()));
      first = better && token.is(Kind.MOVE) ? token.text() : first;
    }
    return first;
  }

  /** Returns the first move and some that follow it, with spaces between them. */
  String opening() {
    String first = firstMove();
    return tokens.stream()
        .flatMap(Movetext::movesIn)
        .dropWhile(move -> !move.equals(first))
        .limit(OPENING)
        .collect(Collectors.joining(" "));
  }

  private static Stream<String> movesIn(Token token) {
    List<Token> inside = token.is(Kind.UNREAD) ? Lexer.tokens(token.text(), 1) : List.of(token);
    return inside.stream().filter(Token::isPlay).map(Token::text);
  }

  /** Returns the line of a tag, or failing that of the first tag or move. */
  int lineOf(String tag) {
    for (Token token : tags) {
      if (token.text().equalsIgnoreCase(tag)) {
        return token.line();
      }
    }
    List<Token> rest = tags.isEmpty() ? tokens : tags;
    return rest.isEmpty() ? firstLine : rest.get(0).line();
  }

  /** Reads up to the last tag. Comments stay comments, and whatever else is there is the title. */
  private void readHead(List<Token> head) {
    int start = 0;
    List<Token> moves = new ArrayList<>();
    Token before = Token.NONE;
    for (Token token : head) {
      if (token.is(Kind.TAG) || token.is(Kind.COMMENT)) {
        addTitle(text.substring(start, token.start()));
        start = token.end();
      }
      if (token.is(Kind.COMMENT)) {
        tokens.add(token);
      } else if (token.fault() != null) {
        problems.add(new RecordProblem(token.line(), token.fault()));
      }
      if (token.is(Kind.TAG)) {
        addTag(token);
      } else if (token.is(Kind.MOVE) || token.is(Kind.UNREAD)) {
        moves.add(token);
      } else if (token.is(Kind.CELLS) && !(before.is(Kind.WORD) && token.continues(before))) {
        token.cells().forEach(cell -> moves.add(token.as(Kind.MOVE, cell)));
      } else if (token.is(Kind.CELL) && before.is(Kind.CELL)) {
        moves.add(token.as(Kind.MOVE, before.text() + " " + token.text()));
      }
      before = token;
    }
    if (moves.size() > 1) {
      Text cause = RECORD.text("moves.above-tags", RecordProblem.excerpt(moves.get(0).text()));
      problems.add(new RecordProblem(moves.get(0).line(), cause));
    }
  }

  private void addTitle(String part) {
    for (String line : part.isBlank() ? new String[0] : part.split("\\R", -1)) {
      String title = line.replace('\uFEFF', ' ').strip();
      if (title.startsWith("%") || title.chars().anyMatch(Character::isLetterOrDigit)) {
        heading.add(title.startsWith("%") ? title.substring(1).strip() : title);
      }
    }
  }

  private void addTag(Token tag) {
    if (Tags.decides(tag.text())) {
      tags.stream()
          .filter(earlier -> earlier.text().equalsIgnoreCase(tag.text()))
          .findFirst()
          .filter(earlier -> !earlier.value().equalsIgnoreCase(tag.value()))
          .map(earlier -> RECORD.text("tag.twice", tag.text(), excerpt(earlier), excerpt(tag)))
          .ifPresent(cause -> problems.add(new RecordProblem(tag.line(), cause)));
    }
    tags.add(tag);
  }

  private static String excerpt(Token tag) {
    return RecordProblem.excerpt(tag.value());
  }

  private void add(Token token) {
    if (token.is(Kind.OPEN)) {
      open.push(new Bracket(tokens.size()));
      Limits.checkNesting(open.size());
      tokens.add(token);
    } else if (!token.is(Kind.CLOSE)) {
      if (!open.isEmpty()) {
        open.peek().count(token, tokens.get(tokens.size() - 1));
      }
      tokens.add(token);
    } else if (open.isEmpty()) {
      tokens.add(token.as(Kind.REMARK, ")").withFault(Brackets.unopened(')')));
    } else {
      close(token, token.start(), null);
    }
  }

  private void close(Token close, int end, @Nullable Text fault) {
    Bracket bracket = open.pop();
    List<Token> inside = tokens.subList(bracket.index, tokens.size());
    Token first = inside.get(0);
    if (bracket.isVariation()) {
      tokens.add(close);
      if (fault != null) {
        problems.add(new RecordProblem(first.line(), fault));
      }
      return;
    }
    Token only = inside.size() == 2 ? inside.get(1) : first;
    Token remark = first.as(Kind.REMARK, text.substring(first.end(), end)).upTo(close.end());
    Token kept = only.is(Kind.MARK) || only.is(Kind.COMMENT) ? only : remark;
    for (Token token : inside) {
      kept = kept.fault() == null && token.fault() != null ? kept.withFault(token.fault()) : kept;
    }
    inside.clear();
    tokens.add(fault == null ? kept : kept.withFault(fault));
  }

  /** What stands directly inside a pair of round brackets. */
  private static final class Bracket {
    private final int index;
    private int moves;
    private int words;
    private boolean opensWithWord;

    Bracket(int index) {
      this.index = index;
    }

    void count(Token token, Token before) {
      boolean numbered = before.is(Kind.NUMBER);
      switch (token.kind()) {
        case WORD -> {
          opensWithWord |= moves == 0;
          words++;
        }
        case MOVE, UNREAD, SETUP -> moves++;
        case CELLS -> moves += token.cells().size();
        case CELL -> moves += numbered || before.is(Kind.CELL) ? 1 : 0;
        case SCRAP, DIGITS, PASS -> moves += numbered ? 1 : 0;
        default -> {}
      }
    }

    boolean isVariation() {
      return !opensWithWord && moves > words;
    }
  }
}
