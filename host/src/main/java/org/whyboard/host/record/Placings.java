package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.rules.Board;

/**
 * Cuts a record's tokens again for a board on which one cell can be a whole move. Transcripts come
 * apart, cells that stand together become a row, and a score becomes the result.
 */
final class Placings {
  /** One move or pass of a transcript such as f5d6PAc3. */
  private static final Pattern PART =
      Pattern.compile("(?i)(pass|pa|--)|[a-z]\\d{1,3}+(?:[-x][a-z]\\d{1,3}+){0,9}+");

  private static final Pattern CELL = Pattern.compile("\\p{L}\\d++");
  private static final Pattern PLAYER = Pattern.compile("(\\p{L}\\d:)\\h++(\\p{L}\\d++)");

  /** From, to and a choice. */
  private static final int CELLS_IN_A_MOVE = 3;

  private final Board board;
  private final String text;
  private final List<Token> parts = new ArrayList<>();

  Placings(Board board, String text) {
    this.board = board;
    this.text = text;
  }

  /** Returns tokens with no CELL, or throws InputException past the {@link Limits}. */
  List<Token> cut(List<Token> tokens) {
    int taken = 0;
    for (Token token : tokens) {
      taken = token.start() < taken ? taken : add(token);
    }
    if (board.isNumbered()) {
      findRowNumbers();
    } else {
      findScore();
    }
    return rows();
  }

  /** Returns where the text ends that has been dealt with. */
  private int add(Token token) {
    boolean named = token.isPlay() || token.is(Kind.CELL) || token.is(Kind.WORD);
    if (token.is(Kind.WORD) && token.text().matches("(PA|pa)\\.?")) {
      parts.add(token.as(Kind.PASS, token.text()));
    } else if (!named || !Notation.isLettered(token.text())) {
      parts.add(token);
    } else if (token.is(Kind.CELL) && !token.startsLine() && isAfterHeading()) {
      parts.add(token.as(Kind.WORD, token.text()));
    } else if (isTaken(token)) {
      parts.remove(parts.size() - 1);
      Token move = parts.remove(parts.size() - 1);
      parts.add(move.as(Kind.MOVE, move.text() + "x" + token.text()).upTo(token.end()));
    } else if (!addPlayer(token) && !addChain(token)) {
      return addTranscript(token);
    }
    return token.end();
  }

  private boolean isAfterHeading() {
    Token before = get(parts.size() - 1);
    return before.is(Kind.WORD) && Vocabulary.SCHOOL.has(before.text());
  }

  /** In "f2 takes a7" the second cell is a choice. Where nothing moves, it is only a remark. */
  private boolean isTaken(Token cell) {
    Token verb = get(parts.size() - 1);
    Token move = get(parts.size() - 2);
    return !board.isPlacingOnly()
        && cell.is(Kind.CELL)
        && verb.is(Kind.WORD)
        && Vocabulary.TAKES.has(verb.text())
        && (move.is(Kind.CELL) || move.is(Kind.MOVE))
        && !move.text().contains("x")
        && move.line() == cell.line();
  }

  /** "P1: f5" is no capture, and the P1 of "P1 f5" no cell. */
  private boolean addPlayer(Token token) {
    if (token.is(Kind.WORD) || board.files() > 'P' - 'A' || text.charAt(token.start()) != 'P') {
      return false;
    }
    Matcher label = PLAYER.matcher(text).region(token.start(), token.end());
    if (label.matches()) {
      parts.add(token.part(Kind.WORD, label.group(1), token.start()));
      parts.add(token.part(Kind.CELL, label.group(2), label.start(2)));
    } else if (token.text().matches("P\\d")) {
      parts.add(token.as(Kind.WORD, token.text()));
    } else {
      return false;
    }
    return true;
  }

  /** Takes "f5 - d6" and "f5-d6-c3" apart. A plain f5-d6 is left for the rules to refuse. */
  private boolean addChain(Token token) {
    if (!token.is(Kind.MOVE)) {
      return false;
    }
    String written = text.substring(token.start(), token.end());
    List<String> joints = CELL.splitAsStream(written).skip(1).toList();
    boolean plain = joints.size() < 2 && written.chars().noneMatch(CharSource::isSpace);
    if (plain || !joints.stream().allMatch(this::partsMoves)) {
      return false;
    }
    int end = 0;
    for (Matcher cell = CELL.matcher(written); cell.find(); end = cell.end()) {
      String joint = written.substring(end, cell.start()).strip();
      if (joint.equals("--") || joint.equals("X")) {
        parts.add(
            token.part(joint.equals("X") ? Kind.WORD : Kind.PASS, joint, token.start() + end));
      }
      parts.add(token.part(Kind.CELL, cell.group(), token.start() + cell.start()));
    }
    return true;
  }

  /** Where pieces also move, an arrow is one move. The X of "O a1 X c3" may be a seat. */
  private boolean partsMoves(String joint) {
    if (joint.matches("\\h+X\\h+")) {
      return board.seats().stream().anyMatch(seat -> seat.id().equals("x"));
    }
    return joint.matches(board.isPlacingOnly() ? "[^\\p{L}:×]*" : "\\h+[\\p{Pd}/]\\h+");
  }

  /** The lexer may have cut a transcript at a pass, so this reads the text itself. */
  private int addTranscript(Token token) {
    if (token.is(Kind.CELL) && !text.startsWith("--", token.end())) {
      parts.add(token);
      return token.end();
    }
    List<Token> run = new ArrayList<>();
    int end = token.start();
    for (Matcher part = PART.matcher(text); part.region(end, text.length()).lookingAt(); ) {
      run.add(token.part(part.group(1) == null ? Kind.CELL : Kind.PASS, part.group(), end));
      end = part.end();
      Limits.checkPlies(run.size() / CELLS_IN_A_MOVE);
    }
    int rest = end;
    while (rest < text.length() && Character.isLetterOrDigit(text.charAt(rest))) {
      rest++;
    }
    // A word is a transcript only if all of it is.
    boolean covers = (token.is(Kind.WORD) ? end : rest) >= token.end() || token.is(Kind.SCRAP);
    if (run.size() > 1 && covers && run.get(0).is(Kind.CELL)) {
      parts.addAll(run);
      rest = Math.max(rest, token.end());
      if (rest > end) {
        parts.add(token.part(Kind.SCRAP, text.substring(end, rest), end));
      }
      return rest;
    }
    boolean colon = token.is(Kind.SCRAP) && token.text().matches("[a-z]\\d+:");
    parts.add(colon ? token.as(Kind.CELL, token.text().replace(":", "")) : token);
    return token.end();
  }

  /** Among numbered cells, only their counting up tells the numbers of a table's rows. */
  private void findRowNumbers() {
    List<Integer> leading = new ArrayList<>();
    for (int at = 0; at < parts.size(); at++) {
      if (get(at).is(Kind.DIGITS) && get(at).startsLine() && !get(at + 1).startsLine()) {
        leading.add(at);
        if (!get(at).text().equals(String.valueOf(leading.size()))) {
          return;
        }
      }
    }
    boolean table = leading.stream().allMatch(at -> get(at + 1).column() > get(at).column());
    if (leading.size() > (table ? 1 : 2)) {
      leading.forEach(at -> parts.set(at, get(at).as(Kind.NUMBER, get(at).text() + ".")));
    }
  }

  /** The only score after the moves is the result. Scores among them keep count. */
  private void findScore() {
    int scores = 0;
    int last = -1;
    for (int at = 0; at < parts.size(); at++) {
      Token token = parts.get(at);
      if (token.is(Kind.MOVE) && Results.isScore(token.text())) {
        Token before = get(at - 1);
        // "White won 40-24" has the scores the other way round.
        boolean sentence = before.is(Kind.WORD) && token.continues(before);
        parts.set(at, token.as(sentence ? Kind.WORD : Kind.REMARK, token.text()));
        last = sentence && !before.text().endsWith(":") ? -1 : at;
        scores++;
      } else if (token.is(Kind.CELL) && last >= 0 && !parts.get(at - 1).is(Kind.WORD)) {
        last = -1;
      }
    }
    if (scores == 1 && last >= 0) {
      parts.set(last, parts.get(last).as(Kind.RESULT, parts.get(last).text()));
    }
  }

  private List<Token> rows() {
    List<Token> rows = new ArrayList<>();
    int cells = 0;
    int depth = 0;
    for (int start = 0, end; start < parts.size(); start = end) {
      end = start + 1;
      Token first = parts.get(start);
      while (first.is(Kind.CELL) && isInRow(start, end)) {
        end++;
      }
      rows.add(first.is(Kind.CELL) ? Token.row(parts.subList(start, end)) : first);
      depth = Math.max(0, depth + (first.is(Kind.OPEN) ? 1 : first.is(Kind.CLOSE) ? -1 : 0));
      cells += first.is(Kind.CELL) && depth == 0 ? end - start : 0;
      Limits.checkPlies(cells / (board.isPlacingOnly() ? 1 : CELLS_IN_A_MOVE));
    }
    return rows;
  }

  private Token get(int index) {
    return index >= 0 && index < parts.size() ? parts.get(index) : Token.NONE;
  }

  /** "d1d2 g4g7" is two rows, and the last cell of "f5, d3 was better" is in none. */
  private boolean isInRow(int start, int index) {
    Token cell = get(index);
    Token next = get(index + 1);
    if (!cell.is(Kind.CELL) || cell.startsLine()) {
      return false;
    }
    int gap = cell.start() - get(index - 1).end();
    boolean afterRun = index > start + 1 && get(index - 2).end() == get(index - 1).start();
    boolean opensRun = next.is(Kind.CELL) && next.start() == cell.end();
    boolean judged =
        next.is(Kind.WORD) && next.continues(cell) && Vocabulary.JUDGES.has(next.text());
    return gap == 0 || !(afterRun || opensRun || (gap > 1 && judged));
  }
}
