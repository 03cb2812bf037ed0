package org.whyboard.host.record;

import static org.whyboard.host.record.RecordProblem.excerpt;
import static org.whyboard.host.text.Messages.RECORD;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.rules.Board;

/**
 * Tells what people write around their moves from the moves. Words before a move are its label if
 * they say whose it is. All other words begin a remark, which takes in the moves that it names.
 */
final class ProseParser {
  private static final int LONGEST_LABEL = 8;

  /** How surely the move that follows was played, surest first. */
  private enum Style {
    BARE,
    /** With the name of a seat, or of a player in the tags. */
    KNOWN,
    /** "Ana Roe: f4-f1", or a name in a field of its own. */
    NAMED,
    /** "Ana f4-f1" or "Light plays f4-f1". */
    LOOSE,
    /** "ana f4-f1", which is a label only if every move has one. */
    ONE_WORD,
    NO_LABEL
  }

  private final String text;
  private final Labels labels;
  private final Remarks remarks;
  private final boolean placing;
  private final List<Token> in;
  private final List<Token> out = new ArrayList<>();

  /** The surest style in the record. "Better: e6-b3" is a remark where other moves need no name. */
  private Style usual = Style.LOOSE;

  private final Map<String, Integer> uses = new HashMap<>();
  private boolean playing;
  private int at;

  /** The game may name its cells by numbers. */
  ProseParser(Movetext moves, Labels labels, Remarks remarks, Board board, boolean numbers) {
    this.placing = board.isPlacing();
    this.text = moves.text();
    this.labels = labels;
    this.remarks = remarks;
    this.in = new Neighbours(labels, remarks, board, numbers).sort(moves.tokens());
  }

  /** Returns tokens with no WORD, DIGITS or PERCENT. The cells of one row share their start. */
  List<Token> parse() {
    findUsualStyle();
    while (at < in.size()) {
      Token token = in.get(at);
      boolean opens = token.is(Kind.WORD) || token.is(Kind.DIGITS) || token.is(Kind.NUMBER);
      if (opens && isLabelled()) {
        label();
      } else if (beginsRemark(token)) {
        remark();
      } else {
        settle(token);
        playing |= token.isPlay();
        at++;
      }
    }
    return out;
  }

  private void findUsualStyle() {
    int oneWord = 0;
    for (int start = 0; start < in.size() && usual != Style.BARE; start++) {
      Style style = start == 0 || in.get(start).startsLine() ? style(start) : Style.NO_LABEL;
      usual = style.compareTo(usual) < 0 ? style : usual;
      oneWord += style == Style.ONE_WORD ? 1 : 0;
      if (style == Style.NAMED) {
        uses.merge(words(start, moveAfter(start)), 1, Integer::sum);
      }
    }
    if (oneWord > 1 && oneWord == in.stream().filter(Token::isPlay).count()) {
      usual = Style.ONE_WORD;
    }
  }

  private Token get(int index) {
    return index >= 0 && index < in.size() ? in.get(index) : Token.NONE;
  }

  private boolean sharesLine(int index) {
    return index < in.size() && !in.get(index).startsLine();
  }

  private boolean isWordAfter(int index) {
    return get(index + 1).is(Kind.WORD) && get(index + 1).continues(get(index));
  }

  private void settle(Token token) {
    switch (token.kind()) {
      case REMARK -> out.add(remarks.examine(token, false));
      case PERCENT -> {
        String hidden = "[%remark " + Escapes.inCommand(token.text().strip()) + "]";
        out.add(remarks.examine(token, false).as(Kind.REMARK, hidden));
      }
      case CELLS -> {
        for (String cell : token.cells()) {
          out.add(token.as(Kind.CELL, cell));
        }
      }
      default -> out.add(token);
    }
  }

  /** Returns the index of the move to which some words and numbers lead in their line, or -1. */
  private int moveAfter(int start) {
    for (int index = start; index < start + LONGEST_LABEL; index++) {
      Token token = get(index);
      boolean seatAbove = index == start + 1 && isSeatAbove(start);
      if (index > start && token.startsLine() && !seatAbove) {
        return -1;
      } else if (token.isPlay() || token.is(Kind.PASS)) {
        return index;
      }
      boolean aside = token.is(Kind.REMARK) && index > start && get(index - 1).is(Kind.WORD);
      if (!aside && !token.is(Kind.WORD) && !token.is(Kind.DIGITS) && !token.is(Kind.NUMBER)) {
        return -1;
      }
    }
    return -1;
  }

  /** A seat's name on a line of its own labels the move below. */
  private boolean isSeatAbove(int index) {
    Token word = get(index);
    boolean name = word.is(Kind.WORD) && word.text().length() > 1;
    return name && word.startsLine() && !labels.seats(word.text()).isEmpty();
  }

  private Style style(int start) {
    int move = moveAfter(start);
    if (move < 0 || isTalkedAbout(move)) {
      return Style.NO_LABEL;
    }
    boolean known = true;
    boolean names = true;
    int lastWord = -1;
    for (int index = start; index < move; index++) {
      Token token = in.get(index);
      if (token.is(Kind.WORD)) {
        String word = token.text();
        boolean name = Character.isUpperCase(word.charAt(0)) && !word.equals("I");
        known &= labels.isKnown(word);
        names &= name || labels.isKnown(word) || Vocabulary.PLAYS.has(word);
        lastWord = index;
      }
    }
    if (known || !labels.seats(words(start, move)).isEmpty()) {
      return lastWord < 0 ? Style.BARE : Style.KNOWN;
    }
    boolean colon = text.substring(in.get(lastWord).end() - 1, in.get(move).start()).contains(":");
    boolean field = in.get(move).column() > in.get(lastWord).column();
    boolean opensLine = start == 0 || in.get(start).startsLine();
    if (colon || (field && (opensLine || names))) {
      return Style.NAMED;
    }
    if (names) {
      return Style.LOOSE;
    }
    return opensLine && move == start + 1 && !sharesLine(move + 1)
        ? Style.ONE_WORD
        : Style.NO_LABEL;
  }

  /** As in "e6-b3 was better". */
  private boolean isTalkedAbout(int move) {
    return !get(move - 1).is(Kind.NUMBER)
        && isWordAfter(move)
        && Vocabulary.JUDGES.has(get(move + 1).text());
  }

  private boolean isLabelled() {
    Style style = style(at);
    if (style == Style.NO_LABEL || style == Style.BARE || style == Style.KNOWN) {
      return style != Style.NO_LABEL;
    }
    // One side may go by its colour, and the other by a name.
    boolean player =
        usual == Style.KNOWN
            && style == Style.NAMED
            && (!playing || uses.getOrDefault(words(at, moveAfter(at)), 0) > 1);
    return player || in.get(at).is(Kind.NUMBER) || style.compareTo(usual) <= 0;
  }

  /** Takes everything up to the next move as its number and its label. */
  private void label() {
    int move = moveAfter(at);
    String words = words(at, move);
    Token first = in.get(at);
    for (; at < move; at++) {
      Token token = in.get(at);
      if (isMoveNumber(at)) {
        out.add(token.is(Kind.NUMBER) ? token : token.as(Kind.NUMBER, token.text() + "."));
      } else if (token.is(Kind.REMARK) && !isName(token)) {
        settle(token);
      }
    }
    if (!words.isEmpty()) {
      // The number stays next to its move.
      boolean numbered = !out.isEmpty() && out.get(out.size() - 1).is(Kind.NUMBER);
      out.add(out.size() - (numbered ? 1 : 0), first.as(Kind.LABEL, words));
    }
  }

  private boolean isName(Token remark) {
    return remark.fault() == null && remark.text().matches("[\\p{L} ]{1,40}");
  }

  /** The 2 in "Move 2:" counts moves, but that in "Group 2:" is part of a name. */
  private boolean isMoveNumber(int index) {
    Token token = in.get(index);
    Token before = get(index - 1);
    boolean named =
        before.is(Kind.WORD)
            && token.continues(before)
            && !Vocabulary.COUNTER.has(before.text())
            && !before.text().endsWith(":");
    boolean dotted = token.is(Kind.NUMBER) && ".…)".indexOf(text.charAt(token.end() - 1)) >= 0;
    return dotted || (!named && (token.is(Kind.NUMBER) || token.is(Kind.DIGITS)));
  }

  private String words(int start, int end) {
    StringJoiner words = new StringJoiner(" ");
    for (int index = start; index < end; index++) {
      Token token = in.get(index);
      if (token.is(Kind.REMARK) ? isName(token) : !isMoveNumber(index)) {
        words.add(token.is(Kind.NUMBER) ? token.text().replace(".", "") : token.text());
      }
    }
    return words.toString();
  }

  private boolean beginsRemark(Token token) {
    return switch (token.kind()) {
      case WORD, DIGITS -> true;
      case NUMBER -> sharesLine(at + 1) && (isWordAfter(at) || get(at + 1).is(Kind.DIGITS));
      case MOVE, CELLS -> isTalkedAbout(at) && (token.startsLine() || !get(at - 1).isPlay());
      // "B2b homework" is a title.
      case SCRAP -> !playing && !get(at - 1).is(Kind.NUMBER) && isWordAfter(at);
      default -> false;
    };
  }

  private void remark() {
    int start = at++;
    boolean ownLine = start == 0 || in.get(start).startsLine();
    // A sign such as + says nothing of the moves after it.
    boolean sign = in.get(start).text().chars().noneMatch(Character::isLetterOrDigit);
    boolean stray = false;
    while (get(at).continues(get(at - 1)) && (!sign || get(at).is(Kind.WORD) || at > start + 1)) {
      Token token = in.get(at);
      if (placing && token.is(Kind.CELLS) && !get(at - 1).is(Kind.NUMBER) && !hasSentenceEnded()) {
        // Remarks name squares all the time, so no number of them ends one.
        in.set(at, token.as(Kind.WORD, token.text()));
      } else if (token.is(Kind.NUMBER) || token.isPlay()) {
        boolean run = !get(at - 1).isPlay() && !get(at - 1).is(Kind.NUMBER) && isRunOfMoves();
        boolean announced = token.is(Kind.NUMBER) || get(at - 1).text().endsWith(":");
        if (hasSentenceEnded() || (run && (!ownLine || (!playing && announced)))) {
          stray = !ownLine && !announced && !hasSentenceEnded();
          break;
        }
      } else if (!isInRemark(token, ownLine)) {
        break;
      }
      at += token.is(Kind.OPEN) ? 3 : 1;
    }
    Token remark = source(start, at);
    if (stray) {
      out.add(remark.withFault(RECORD.text("word.stray", excerpt(remark.text()))));
    } else {
      // Out of its place, a date that the lexer took for a word would look like a move.
      boolean oneWord = at == start + 1 && in.get(start).is(Kind.WORD);
      out.add(oneWord ? remark : remarks.examine(remark, true));
    }
  }

  private boolean isInRemark(Token token, boolean ownLine) {
    return switch (token.kind()) {
      case WORD, DIGITS, MARK, PASS -> true;
      case RESULT -> sharesLine(at + 1) || !playing;
      case REMARK -> ownLine && token.fault() == null && text.charAt(token.start()) == '(';
      case OPEN ->
          (ownLine || (placing && isWordAfter(at + 2)))
              && get(at + 1).isPlay()
              && get(at + 2).is(Kind.CLOSE);
      default -> false;
    };
  }

  /** Whether two moves follow with no word between them. */
  private boolean isRunOfMoves() {
    int moves = 0;
    for (int index = at; moves < 2 && index < at + LONGEST_LABEL; index++) {
      Token token = get(index);
      if (!sharesLine(index) || !(token.isPlay() || token.is(Kind.NUMBER) || token.is(Kind.MARK))) {
        break;
      }
      moves += !token.isPlay() ? 0 : placing ? token.cells().size() : 1;
    }
    return moves >= 2;
  }

  /** Whether a sentence is over, and what follows is a move and not another sentence. */
  private boolean hasSentenceEnded() {
    Token before = get(at - 1);
    String end = text.substring(before.end() - 1, in.get(at).start());
    boolean stop = end.contains(".") || end.contains("!") || end.contains("?");
    boolean abbreviation = before.is(Kind.WORD) && before.text().matches("(\\p{L}{1,2}\\.)+");
    int move = in.get(at).is(Kind.NUMBER) ? at + 1 : at;
    boolean moveFollows = get(move).isPlay() && (move > at || !isWordAfter(move));
    return stop && !abbreviation && !before.is(Kind.NUMBER) && moveFollows;
  }

  /** Returns tokens as the remark that they were written as, with its stops and quotation marks. */
  private Token source(int first, int last) {
    int start = in.get(first).start();
    int end = in.get(last - 1).end();
    int floor = first == 0 ? start : in.get(first - 1).end();
    while (start > floor && isQuote(text.charAt(start - 1))) {
      start--;
    }
    int ceiling = last < in.size() ? in.get(last).start() : text.length();
    while (end < ceiling && (isQuote(text.charAt(end)) || ".…".indexOf(text.charAt(end)) >= 0)) {
      end++;
    }
    String words = text.substring(start, end);
    boolean field = words.length() > 2 && words.startsWith("\"") && words.endsWith("\"");
    words = field ? words.substring(1, words.length() - 1).replace("\"\"", "\"") : words;
    return in.get(first).as(Kind.REMARK, words).upTo(end);
  }

  private static boolean isQuote(char c) {
    return Lexer.QUOTES.indexOf(c) >= 0 || "'‘’".indexOf(c) >= 0;
  }
}
