package org.whyboard.host.record;

import static org.whyboard.host.record.RecordProblem.excerpt;
import static org.whyboard.host.text.Messages.RECORD;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Notes.Part;
import org.whyboard.host.record.RecordProblem.BadMove;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.host.task.Job;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Plays what {@link ProseParser} leaves and builds the tree. A bad move ends its own line only. */
final class TreeBuilder {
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
  private final MoveReader moves;
  private final Remarks remarks;
  private final Annotator annotator;
  private final List<Token> tokens;
  private final List<RecordProblem> problems;
  private final List<Sprout> sprouts = new ArrayList<>();
  private final List<Token> results = new ArrayList<>();
  private final Deque<Line> outer = new ArrayDeque<>();
  private Line line;
  private int at;

  TreeBuilder(
      GameRecord record,
      List<Token> tokens,
      MoveReader moves,
      Labels labels,
      Remarks remarks,
      List<RecordProblem> problems) {
    this.record = record;
    this.tokens = tokens;
    this.moves = moves;
    this.remarks = remarks;
    this.problems = problems;
    annotator = new Annotator(labels, problems);
    sprouts.add(new Sprout(record.root(), 0));
    line = new Line(0, sprouts.get(0), record.start());
  }

  /** Returns the result that ends the moves, or "". */
  String build(Job job) {
    for (at = 0; at < tokens.size(); at++) {
      job.check();
      Token token = tokens.get(at);
      switch (token.kind()) {
        case MOVE, SCRAP -> play(token);
        case CELL -> playCells(token);
        case PASS -> pass(token);
        case SETUP -> refuse(token, RECORD.text("setup.in-game"), null);
        case UNREAD -> refuse(UnreadLine.firstMove(token.text()));
        case LABEL -> annotator.label(token);
        case RESULT -> result(token);
        case COMMENT, REMARK, MARK -> annotate(token);
        case OPEN -> openVariation();
        case CLOSE -> closeVariation();
        default -> {}
      }
    }
    String ending = annotator.ending(record, results, line.last);
    annotator.finish(record);
    sprouts.forEach(Sprout::finish);
    record.remember(line.last.node, line.state);
    return ending;
  }

  /** Returns the line of a claim's command or move, or 0 for the start. */
  int lineOf(FalseClaim claim) {
    Sprout sprout =
        sprouts.stream().filter(s -> s.node.equals(claim.node())).findFirst().orElseThrow();
    return claim.command() == null ? sprout.line() : sprout.lineOf(claim.command());
  }

  private Token get(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index) : Token.NONE;
  }

  /** What opens a variation waits for its first move. */
  private boolean awaitsFirstMove() {
    return line.before == null && !outer.isEmpty();
  }

  private void annotate(Token token) {
    if (token.is(Kind.MARK) && get(at - 1).is(Kind.NUMBER) && !token.startsLine()) {
      // In "7. ?" the sign stands for a move that nobody wrote down.
      refuse(token, RECORD.text("move.missing"), null);
    } else if (!awaitsFirstMove()) {
      Sprout parent = line.before;
      boolean leads = parent != null && parent.children.get(0).equals(line.last.node);
      int place = parent != null && leads ? parent.branches() - 1 : 0;
      annotator.annotate(line.last, place, remarks.in(line.state.position(), token));
    }
  }

  private void result(Token token) {
    if (outer.isEmpty()) {
      results.add(token);
    } else {
      annotate(token);
    }
  }

  private void openVariation() {
    if (line.before != null) {
      outer.push(line);
      line = new Line(at + 1, line.before, line.stateBefore);
      return;
    }
    // There is no move yet for it to replace.
    int start = at++;
    List<Token> variation = tokens.subList(start, endOfLine() + 1);
    Token remark = variation.get(0).as(Kind.REMARK, UnreadLine.of(variation, 0, record).text());
    replace(variation, remark.withFault(RECORD.text("variation.first")));
    at = start - 1;
  }

  /** Leaves blanks, so that no other token moves. */
  private static void replace(List<Token> some, Token one) {
    Collections.fill(some, Token.NONE);
    some.set(0, one);
  }

  private void closeVariation() {
    Line closed = line;
    line = outer.pop();
    if (closed.before == null) {
      // It had words, but no move after all.
      for (Token token : tokens.subList(closed.firstToken, at)) {
        annotate(token.as(Kind.REMARK, token.text()));
      }
    }
  }

  /**
   * The rules pass by themselves, so a pass that they made is no move, and two dashes may be one
   * dash.
   */
  private void pass(Token token) {
    State state = line.state;
    Seat mover = line.last.node.seat();
    Seat due = mover == null ? state.referee().board().seats().get(0) : mover.next();
    boolean numbered = get(at - 1).is(Kind.NUMBER);
    int next = get(at + 1).is(Kind.NUMBER) ? at + 2 : at + 1;
    boolean playGoesOn = !get(next).isPlay() || find(next) != null;
    boolean standsForMove = numbered && !get(at + 1).isPlay();
    // A placing is legal for either seat too often to show that nobody was skipped.
    boolean placing = state.referee().board().isPlacing();
    boolean dash = token.text().equals("--") && playGoesOn && !standsForMove && !placing;
    boolean passed =
        !due.equals(state.position().toMove())
            || (placing && (state.moveCount() == 0 || (mover == null && !state.steps().isEmpty())));
    if (dash || (passed && (playGoesOn || placing))) {
      annotate(token);
    } else {
      refuse(token, RECORD.text("move.null", token.text()), null);
    }
  }

  private MoveReader.@Nullable Found find(int index) {
    return moves.find(GameRecord.playable(line.state), tokens.subList(index, tokens.size()));
  }

  private void play(Token token) {
    MoveReader.Found found = find(at);
    if (found == null) {
      refuse(token.text());
    } else {
      advance(found.move(), get(at - 1));
      at += found.tokens() - 1;
    }
  }

  /** Takes a move or its number off the front of a row such as "2 8 11 22 17". */
  private void playCells(Token first) {
    List<String> cells = new ArrayList<>();
    for (int next = at;
        cells.size() < MoveReader.MOST_CELLS
            && get(next).start() == first.start()
            && get(next).is(Kind.CELL);
        next++) {
      cells.add(get(next).text());
    }
    Node last = line.last.node;
    State state = GameRecord.playable(line.state);
    int count = moves.cellsInFirstMove(state, cells);
    boolean due =
        IntStream.of(last.number(), last.number() + 1, last.ply() + 1)
            .anyMatch(number -> first.text().equals(String.valueOf(number)));
    boolean leads =
        !state.referee().board().isPlacing() || (cells.size() > 1 && first.startsLine());
    if (count == 0 && due && leads && !get(at - 1).is(Kind.NUMBER)) {
      tokens.set(at, first.as(Kind.NUMBER, first.text() + "."));
      return;
    }
    int used = count > 0 ? count : moves.cellsInRefusedMove(state, cells);
    Token move = first.as(Kind.MOVE, String.join("-", cells.subList(0, used)));
    replace(tokens.subList(at, at + used), move);
    play(move);
  }

  private void advance(Move move, Token number) {
    Limits.checkPlies(line.last.node.ply() + 1);
    State state = GameRecord.playable(line.state);
    State after = state.play(move);
    Node node = new Node(line.last.node, after, numberOf(number));
    Sprout sprout = new Sprout(node, tokens.get(at).line());
    sprouts.add(sprout);
    line.last.children.add(node);
    if (awaitsFirstMove()) {
      for (Token token : tokens.subList(line.firstToken, at)) {
        if (!token.is(Kind.NUMBER) && !token.is(Kind.LABEL)) {
          annotator.annotate(sprout, Part.BEFORE, token);
        }
      }
    }
    annotator.played(sprout, tokens.get(at), number, outer.isEmpty());
    line.before = line.last;
    line.stateBefore = state;
    line.last = sprout;
    line.state = after;
  }

  private static @Nullable MoveNumber numberOf(Token token) {
    return token.is(Kind.NUMBER) ? MoveNumber.read(token.text()) : null;
  }

  private void refuse(String written) {
    State state = GameRecord.playable(line.state);
    Token token = tokens.get(at).as(Kind.MOVE, written);
    try {
      Refusal refusal = state.whyNot(moves.path(state, written));
      refuse(
          token,
          refusal == null ? RECORD.text("move.unread", excerpt(written)) : refusal.text(),
          refusal);
    } catch (InputException e) {
      refuse(token, e.text(), null);
    }
  }

  private void refuse(Token token, Text cause, @Nullable Refusal refusal) {
    Node after = line.last.node;
    String number =
        after.numberOfMoveBy(line.state.position().toMove(), numberOf(get(at - 1))).toString();
    BadMove move = new BadMove(after, number, token.text(), refusal, outer.isEmpty());
    problems.add(new RecordProblem(token.line(), cause, move));
    int start = get(at - 1).is(Kind.NUMBER) ? at - 1 : at;
    if (get(start - 1).is(Kind.LABEL)) {
      annotate(get(start - 1));
    }
    int end = endOfLine();
    List<Token> rest =
        new ArrayList<>(tokens.subList(awaitsFirstMove() ? line.firstToken : start, end));
    while (outer.isEmpty() && rest.get(rest.size() - 1).is(Kind.RESULT)) {
      results.add(rest.remove(rest.size() - 1));
    }
    annotator.passOver(rest);
    rest.replaceAll(each -> each.is(Kind.RESULT) ? each.as(Kind.REMARK, each.text()) : each);
    line.last.unread.add(UnreadLine.of(rest, line.last.branches(), record));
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
}
