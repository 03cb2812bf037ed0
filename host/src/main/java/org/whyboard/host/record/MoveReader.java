package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.State;

/** Finds the legal move that some text means, with the help of the game's dialect. */
final class MoveReader {
  private static final int MAX_PLIES = 400;
  private static final int MAX_GUESSES = 64;
  static final int MOST_CELLS = 40;

  /** A legal move, and how many tokens it was written in. */
  record Found(Move move, int tokens) {}

  private record Guess(Move first, State state) {}

  private final @Nullable Dialect dialect;

  MoveReader(@Nullable Dialect dialect) {
    this.dialect = dialect;
  }

  /** Returns the cells of a written move, legal or not, or throws InputException. */
  List<Cell> path(State state, String written) {
    return dialect == null
        ? state.referee().board().path(written)
        : dialect.readMove(state, written);
  }

  /** Like {@link #path}, but with no cells for a text that is no move on this board. */
  List<Cell> pathOrNone(State state, String written) {
    try {
      return path(state, written);
    } catch (InputException e) {
      return List.of();
    }
  }

  /** Returns the move with which some tokens begin, or null if there is not just one. */
  @Nullable Found find(State state, List<Token> tokens) {
    List<Cell> path = pathOrNone(state, tokens.get(0).text());
    int used = 1;
    List<Move> fits = path.isEmpty() ? List.of() : state.matching(path);
    // Some people write each hop by itself: 1x10 10x19.
    while (fits.isEmpty() && !path.isEmpty() && used < Math.min(tokens.size(), MOST_CELLS)) {
      Token next = tokens.get(used++);
      // Others give the chosen piece a column of its own: d1-d2, a7.
      boolean choice = isLoneCell(next, tokens, used) && state.prompt(path) != null;
      List<Cell> hop = next.isPlay() || choice ? pathOrNone(state, next.text()) : List.of();
      if (hop.isEmpty() || !(choice || hop.get(0).equals(path.get(path.size() - 1)))) {
        return null;
      }
      List<Cell> joined = new ArrayList<>(path);
      joined.addAll(hop.subList(choice ? 0 : 1, hop.size()));
      path = joined;
      fits = state.matching(path);
    }
    Move move = fits.size() == 1 ? fits.get(0) : null;
    move = fits.size() > 1 ? choose(state, fits, tokens.subList(used, tokens.size())) : move;
    return move == null ? null : new Found(move, used);
  }

  private static boolean isLoneCell(Token token, List<Token> tokens, int next) {
    boolean inRow = next < tokens.size() && tokens.get(next).start() == token.start();
    return token.is(Kind.CELL) && !token.startsLine() && !inRow;
  }

  /**
   * Returns how many of a row of cells make its first move, or 0 if they begin with no legal one.
   * The longest comes first, since a capture must go on, but "d2 d3" is two placings.
   */
  int cellsInFirstMove(State state, List<String> cells) {
    boolean placing = state.referee().board().isPlacing();
    for (int tried = 0; tried < cells.size(); tried++) {
      int count = placing ? tried + 1 : cells.size() - tried;
      List<Cell> path = pathOrNone(state, String.join("-", cells.subList(0, count)));
      if (!path.isEmpty() && !state.matching(path).isEmpty()) {
        return count;
      }
    }
    return 0;
  }

  /** Returns how many of a row of cells were meant as a move, when they begin with no legal one. */
  int cellsInRefusedMove(State state, List<String> cells) {
    Board board = state.referee().board();
    if (!board.isPlacing()) {
      return cells.get(0).matches("\\d{3,}") ? 1 : Math.min(2, cells.size());
    }
    boolean places = board.isPlacingOnly() || state.moves().stream().anyMatch(Move::isPlacing);
    boolean whole = places || pathOrNone(state, cells.get(0)).size() != 1;
    int count = whole ? 1 : Math.min(2, cells.size());
    List<Cell> path = pathOrNone(state, String.join("-", cells.subList(0, count)));
    if (count == cells.size() || path.isEmpty() || state.prompt(path) == null) {
      return count;
    }
    // An empty cell is the next player's move, and no choice.
    List<Cell> next = pathOrNone(state, cells.get(count));
    return next.size() == 1 && !state.position().isEmpty(next.get(0)) ? count + 1 : count;
  }

  /**
   * Returns the capture that lets the line go on furthest, or null if several do equally well.
   * Moves that come to the same position count as one.
   */
  private @Nullable Move choose(State state, List<Move> candidates, List<Token> following) {
    List<Guess> guesses = new ArrayList<>();
    candidates.forEach(move -> guesses.add(new Guess(move, state.play(move))));
    List<Guess> alive = distinct(guesses);
    int depth = 0;
    int plies = 0;
    for (Token token : following) {
      depth += token.is(Kind.OPEN) ? 1 : token.is(Kind.CLOSE) ? -1 : 0;
      if (depth < 0 || plies == MAX_PLIES || alive.isEmpty() || agree(alive)) {
        break;
      }
      if (depth == 0 && token.isPlay()) {
        alive = advance(alive, token.text());
        plies++;
      }
    }
    return !alive.isEmpty() && agree(alive) ? alive.get(0).first : null;
  }

  private static boolean agree(List<Guess> guesses) {
    return guesses.stream().allMatch(guess -> guess.first.equals(guesses.get(0).first));
  }

  private List<Guess> advance(List<Guess> guesses, String written) {
    List<Guess> next = new ArrayList<>();
    for (Guess guess : guesses) {
      State state = GameRecord.playable(guess.state);
      List<Cell> path = pathOrNone(state, written);
      for (Move move : path.isEmpty() ? List.<Move>of() : state.matching(path)) {
        next.add(new Guess(guess.first, state.play(move)));
      }
    }
    return next.size() > MAX_GUESSES ? List.of() : distinct(next);
  }

  private static List<Guess> distinct(List<Guess> guesses) {
    Map<Position, Guess> seen = new HashMap<>();
    return guesses.stream().filter(g -> seen.putIfAbsent(g.state.position(), g) == null).toList();
  }
}
