package org.whyboard.host.record;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.RecordProblem.BadMove;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Plays a record's {@link Movetext} and builds the tree. A bad move ends its own line only. */
final class TreeBuilder {
  /** A node whose children and notes are still being gathered. */
  private static final class Sprout {
    final Node node;
    final List<Node> children = new ArrayList<>(1);
    @Nullable NotesBuilder notes;

    Sprout(Node node) {
      this.node = node;
    }

    NotesBuilder notes() {
      notes = notes == null ? new NotesBuilder() : notes;
      return notes;
    }
  }

  /** The main line or a variation, as far as it has been read. */
  private static final class Line {
    final int firstToken;
    Sprout last;
    State state;

    /** Where a variation would branch off: null until the line has a move. */
    @Nullable Sprout before;

    State stateBefore;

    Line(int firstToken, Sprout last, State state) {
      this.firstToken = firstToken;
      this.last = last;
      this.state = state;
      this.stateBefore = state;
    }
  }

  private final GameRecord record;
  private final Board board;
  private final List<Token> tokens;
  private final List<RecordProblem> problems;
  private final List<Sprout> sprouts = new ArrayList<>();
  private final Deque<Line> outer = new ArrayDeque<>();
  private Line line;
  private int at;

  TreeBuilder(GameRecord record, List<Token> tokens, List<RecordProblem> problems) {
    this.record = record;
    this.board = record.referee().board();
    this.tokens = tokens;
    this.problems = problems;
    sprouts.add(new Sprout(record.root()));
    line = new Line(0, sprouts.get(0), record.start());
  }

  void build(Job job) {
    for (at = 0; at < tokens.size(); at++) {
      job.check();
      Token token = tokens.get(at);
      switch (token.kind()) {
        case MOVE, WORD -> play(token);
        case DIGITS -> {
          if (isMove(token)) {
            play(token);
          }
        }
        case COMMENT, MARK -> {
          if (outer.isEmpty() || line.before != null) {
            annotate(token);
          }
        }
        case OPEN -> openVariation();
        case CLOSE -> closeVariation();
        default -> {}
      }
    }
    for (Sprout sprout : sprouts) {
      sprout.node.setChildren(List.copyOf(sprout.children));
      if (sprout.notes != null) {
        sprout.node.setNotes(sprout.notes.build());
      }
    }
    record.remember(line.last.node, line.state);
  }

  private void annotate(Token token) {
    if (token.is(Kind.MARK)) {
      line.last.notes().mark(token.text());
    } else {
      line.last.notes().comment(token.text());
    }
  }

  /** On a numbered board 913 is the move 9-13, and 15 is 1-5 unless round 15 is due. */
  private boolean isMove(Token digits) {
    int round = line.last.node.number();
    String text = digits.text();
    boolean afterNumber = at > 0 && tokens.get(at - 1).is(Kind.NUMBER);
    boolean due = text.equals(String.valueOf(round + 1)) || text.equals(String.valueOf(round));
    if (!board.isNumbered() || (due && !afterNumber)) {
      return false;
    }
    boolean beforeMove = at + 1 < tokens.size() && tokens.get(at + 1).is(Kind.MOVE);
    return afterNumber || text.length() > 3 || (text.length() > 1 && !beforeMove);
  }

  private void openVariation() {
    if (line.before != null) {
      outer.push(line);
      line = new Line(at + 1, line.before, line.stateBefore);
    } else if (outer.isEmpty()) {
      // There is no move yet for it to replace, so it can only be a remark.
      int start = at++;
      at = endOfLine();
      line.last.notes().comment(written(start, at + 1));
    } else {
      at++;
      at = endOfLine();
    }
  }

  private void closeVariation() {
    boolean empty = line.before == null;
    int first = line.firstToken;
    line = outer.pop();
    if (empty) {
      line.last.notes().comment(written(first, at));
    }
  }

  private void play(Token token) {
    State state = GameRecord.playable(line.state);
    List<Cell> path;
    try {
      path = board.path(token.text());
    } catch (InputException e) {
      refuse(token, e.text(), null);
      return;
    }
    List<Move> fits = state.matching(path);
    Move move = fits.size() == 1 ? fits.get(0) : null;
    if (fits.size() > 1) {
      move = Lookahead.choose(state, fits, tokens.subList(at + 1, tokens.size()));
    }
    if (move != null) {
      advance(state, move);
    } else {
      Refusal refusal = Objects.requireNonNull(state.whyNot(path));
      refuse(token, refusal.text(), refusal);
    }
  }

  private void advance(State state, Move move) {
    Limits.checkPlies(line.last.node.ply() + 1);
    State after = state.play(move);
    Sprout sprout =
        new Sprout(
            new Node(record, line.last.node, move, state.position().toMove(), Results.of(after)));
    sprouts.add(sprout);
    line.last.children.add(sprout.node);
    if (line.before == null && !outer.isEmpty()) {
      introduce(sprout);
    }
    line.before = line.last;
    line.stateBefore = state;
    line.last = sprout;
    line.state = after;
  }

  private void introduce(Sprout first) {
    for (Token token : tokens.subList(line.firstToken, at)) {
      if (token.is(Kind.COMMENT)) {
        first.notes().introduce(token.text());
      } else if (token.is(Kind.MARK)) {
        first.notes().mark(token.text());
      } else if (!token.is(Kind.NUMBER) && !token.is(Kind.DIGITS)) {
        first.notes().introduce(token.text());
      }
    }
  }

  private void refuse(Token token, Text cause, @Nullable Refusal refusal) {
    Node after = line.last.node;
    String number =
        new Node(record, after, null, line.state.position().toMove(), Results.OPEN).numberText();
    BadMove move = new BadMove(after, number, token.text(), refusal, outer.isEmpty());
    problems.add(new RecordProblem(token.line(), cause, move));
    int start = at > 0 && tokens.get(at - 1).is(Kind.NUMBER) ? at - 1 : at;
    int end = endOfLine();
    boolean wholeVariation = line.before == null && !outer.isEmpty();
    line.last.notes().unreadable(written(wholeVariation ? line.firstToken : start, end));
    at = end;
    line = outer.isEmpty() ? line : outer.pop();
  }

  /** Returns the index of the bracket that closes the current line, or the number of tokens. */
  private int endOfLine() {
    int depth = 0;
    for (int end = at; end < tokens.size(); end++) {
      depth += tokens.get(end).is(Kind.OPEN) ? 1 : tokens.get(end).is(Kind.CLOSE) ? -1 : 0;
      if (depth < 0) {
        return end;
      }
    }
    return tokens.size();
  }

  /** Returns tokens as text that reads back as the same tokens, wherever it is put. */
  private String written(int start, int end) {
    StringBuilder text = new StringBuilder();
    boolean spaced = false;
    for (Token token : tokens.subList(start, end)) {
      text.append(spaced && !token.is(Kind.CLOSE) ? " " : "");
      spaced = !token.is(Kind.OPEN);
      if (token.is(Kind.COMMENT)) {
        text.append('{').append(Escapes.braced(token.text())).append('}');
      } else if (token.is(Kind.WORD) || token.is(Kind.MOVE)) {
        text.append(Notation.isolated(token.text()));
      } else {
        text.append(token.text());
      }
    }
    return text.toString();
  }
}
