package org.whyboard.jumping;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Texts;

/** Portable Draughts Notation 3.0, for a game whose seats are {@code white} and {@code black}. */
public final class PdnDialect implements Dialect {
  static final Texts TEXTS = Texts.of(PdnDialect.class);

  private static final String GAME_TYPE = "GameType";
  private static final Pattern MOVE = Pattern.compile("\\d{1,3}\\s*[-xX:×]\\s*\\d");

  /** Many games have lettered cells, so only the seven first moves of draughts are claimed. */
  private static final Pattern LETTERED_OPENING =
      Pattern.compile("(?:[ac]3?-?b|[ce]3?-?d|[eg]3?-?f|g3?-?h)4");

  /** The game type whose records write a capture with a colon. */
  private static final String RUSSIAN = "25";

  /** The first square is given by its file alone, as in cd4 and d:f6. */
  private static final Pattern SHORT = Pattern.compile("([a-w])[-x:×]?([a-w]\\d.*)");

  private static final String CYRILLIC = "авсенх";
  private static final String LATIN = "abcehx";

  private final String gameType;
  private final PdnSquares squares;

  private PdnDialect(String gameType, PdnSquares squares) {
    this.gameType = gameType;
    this.squares = squares;
  }

  /**
   * Returns the dialect of a game that the standard lists.
   *
   * @param details its {@code GameType} in full, such as {@code 21,B,8,8,N1,0}
   */
  public static PdnDialect ofGameType(String details) {
    return new PdnDialect(details.split(",", 2)[0], PdnSquares.usual(details));
  }

  /**
   * Returns a dialect that reads the standard's spellings, for a game that it does not list. Such a
   * game claims no record, and is saved in Whyboard's own form.
   *
   * @param numbering where square 1 is, from {@code N0} to {@code N3} as in {@code GameType}
   */
  public static PdnDialect forReading(String numbering) {
    return new PdnDialect("", PdnSquares.numberedFrom(numbering));
  }

  private boolean isListed() {
    return !gameType.isEmpty();
  }

  @Override
  public Map<String, String> tags() {
    return isListed() ? Map.of(GAME_TYPE, gameType) : Map.of();
  }

  @Override
  public Dialect forRecord(Map<String, String> tags) {
    for (Map.Entry<String, String> tag : tags.entrySet()) {
      if (isListed() && tag.getKey().equalsIgnoreCase(GAME_TYPE)) {
        PdnSquares stated = squares.changedBy(tag.getValue());
        return stated.equals(squares) ? this : new PdnDialect(gameType, stated);
      }
    }
    return this;
  }

  @Override
  public boolean claimsMove(String move) {
    return isListed()
        && (squares.lettered()
            ? LETTERED_OPENING.matcher(latin(move)).matches()
            : MOVE.matcher(move).lookingAt());
  }

  @Override
  public boolean claimsSetup(String setup) {
    return isListed() && PdnSetup.isOne(setup);
  }

  @Override
  public Position readSetup(Board board, String setup) {
    return PdnSetup.isOne(setup)
        ? new PdnSetup(board, squares).read(latin(setup))
        : board.position(setup);
  }

  @Override
  public boolean saysWhoMoves(String setup) {
    return !PdnSetup.isOne(setup) || PdnSetup.saysWhoMoves(setup);
  }

  @Override
  public int firstMoveNumber(String setup) {
    return PdnSetup.isOne(setup) ? PdnSetup.moveNumber(latin(setup)) : 1;
  }

  @Override
  public String rewriteSetup(Position position, String setup) {
    return PdnSetup.isOne(setup)
        ? PdnSetup.rewritten(latin(setup))
        : isListed() ? writeSetup(position) : setup;
  }

  /** The standard has no way to write a pile. */
  @Override
  public String writeSetup(Position position) {
    return isListed()
        ? new PdnSetup(position.board(), squares).write(position)
        : position.toString();
  }

  @Override
  public String writeCell(Board board, Cell cell) {
    return isListed() ? squares.name(board, cell) : cell.name();
  }

  @Override
  public char captureSign() {
    return gameType.equals(RUSSIAN) && squares.lettered() ? ':' : 'x';
  }

  @Override
  public List<Cell> readMove(State state, String move) {
    String text = latin(move);
    if (text.length() > 1 && !Character.isDigit(text.charAt(0))) {
      Matcher form = SHORT.matcher(text);
      if (form.matches()) {
        return completed(state, form.group(1), form.group(2), move);
      }
    }
    List<Cell> path = squares.path(state.referee().board(), text);
    return path.size() > 2 ? withoutVictims(state, path) : path;
  }

  /** Russian keyboards give letters that only look like those on the board. */
  private static String latin(String text) {
    char[] letters = text.toLowerCase(Locale.ROOT).toCharArray();
    for (int at = 0; at < letters.length; at++) {
      int twin = letters[at] < CYRILLIC.charAt(0) ? -1 : CYRILLIC.indexOf(letters[at]);
      letters[at] = twin < 0 ? letters[at] : LATIN.charAt(twin);
    }
    return new String(letters);
  }

  /** Where no piece on the file can make the move, the nearest is the one to be refused. */
  private List<Cell> completed(State state, String file, String rest, String written) {
    Board board = state.referee().board();
    Seat mover = state.position().toMove();
    List<List<Cell>> paths = new ArrayList<>();
    for (Cell cell : state.position().cellsOf(mover)) {
      String from = squares.letterName(board, cell);
      if (from.startsWith(file)) {
        paths.add(squares.path(board, from + "-" + rest));
      }
    }
    List<List<Cell>> legal = paths.stream().filter(p -> !state.matching(p).isEmpty()).toList();
    if (legal.size() > 1) {
      throw TEXTS.error("short.ambiguous", written);
    }
    return (legal.isEmpty() ? paths : legal)
        .stream()
            .min(Comparator.comparingInt(path -> path.get(0).distanceTo(path.get(1))))
            .orElseThrow(() -> TEXTS.error("short.no-piece", written, mover));
  }

  /** Lasker wrote the jumped square too: e5-d4-c3. */
  private static List<Cell> withoutVictims(State state, List<Cell> path) {
    for (Move move : state.moves()) {
      boolean same = path.size() == 2 * move.hops() + 1 && path.get(0).equals(move.from());
      for (int hop = 1; same && hop <= move.hops(); hop++) {
        same =
            path.get(2 * hop - 1).equals(move.captured(hop))
                && path.get(2 * hop).equals(move.cell(hop));
      }
      if (same) {
        return move.cells();
      }
    }
    return path;
  }
}
