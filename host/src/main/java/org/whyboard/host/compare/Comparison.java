package org.whyboard.host.compare;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.COMPARE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.compare.Difference.Account;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.MovePaths;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/**
 * A line of moves played under two sets of rules for as long as they agree.
 *
 * @param moments the start, and then the states after each move on which both agree
 * @param parting the first move on which they do not, or null if there is none
 */
public record Comparison(List<Moment> moments, @Nullable Difference parting) {
  /** The same point of the game under each set of rules. */
  public record Moment(State left, State right) {
    /** Returns the moves from here that one side refuses, and then those that end differently. */
    public List<Difference> differences() {
      List<Difference> found = new ArrayList<>();
      Set<List<Cell>> tried = new HashSet<>();
      for (State side : List.of(left, right)) {
        for (Move move : side.moves()) {
          boolean fresh = tried.add(Transfer.cells(move.cells(), left.referee().board()));
          Difference difference = fresh ? attempt(move.cells()) : null;
          if (difference != null) {
            found.add(difference);
          }
        }
      }
      found.sort((one, other) -> Boolean.compare(other.isOneSided(), one.isOneSided()));
      return List.copyOf(found);
    }

    /** Returns how the sides differ over a path on any board that fits, or null if they agree. */
    @Nullable Difference attempt(List<Cell> path) {
      Account mine = account(left, path);
      Account theirs = account(right, path);
      Account legal = mine.refusal() == null ? mine : theirs;
      String move =
          legal.refusal() == null
              ? String.valueOf(legal.state().lastMove())
              : MovePaths.write(mine.path());
      return Difference.between(move, mine, theirs);
    }

    /**
     * Returns a node under two sets of rules: with the moves that led to it if both agree on them,
     * since a rule may count those, and else only its position.
     */
    static Moment at(Node node, Referee left, Referee right) {
      Position first = node.record().start().position();
      boolean fit = Stream.of(left, right).allMatch(side -> accepts(side, first));
      List<Move> moves = node.path().stream().map(one -> requireNonNull(one.move())).toList();
      Comparison line = fit ? of(left, right, first, moves) : null;
      Position now = node.replay().position();
      Moment last = line == null || line.parting != null ? null : line.moments.get(moves.size());
      return last != null && Transfer.position(now, left.board()).equals(last.left.position())
          ? new Moment(GameRecord.playable(last.left), GameRecord.playable(last.right))
          : new Moment(start(left, now), start(right, now));
    }

    private static boolean accepts(Referee referee, Position position) {
      return Transfer.fits(position.board(), referee.board())
          && referee.problems(Transfer.position(position, referee.board())).isEmpty();
    }
  }

  /**
   * Plays moves, given on any board that fits, from a position under both referees.
   *
   * @throws org.whyboard.rules.InputException if a board does not fit or a side rejects the start
   */
  public static Comparison of(Referee left, Referee right, Position start, List<Move> moves) {
    Moment moment = new Moment(start(left, start), start(right, start));
    List<Moment> moments = new ArrayList<>(List.of(moment));
    for (Move move : moves) {
      Account mine = account(moment.left, move.cells());
      Account theirs = account(moment.right, move.cells());
      Difference difference = Difference.between(move.toString(), mine, theirs);
      if (difference != null) {
        return new Comparison(List.copyOf(moments), difference);
      }
      moment = new Moment(playable(mine.state(), moves), playable(theirs.state(), moves));
      moments.add(moment);
    }
    return new Comparison(List.copyOf(moments), null);
  }

  /** A record may play on past a house-rule draw that both sides agree on. */
  private static State playable(State state, List<Move> moves) {
    return state.outcome() != null && state.ply() < moves.size() ? state.playOn() : state;
  }

  private static State start(Referee referee, Position position) {
    Board board = referee.board();
    if (!Transfer.fits(position.board(), board)) {
      throw COMPARE.error("other-board", referee.name());
    }
    return referee.start(Transfer.position(position, board));
  }

  private static Account account(State state, List<Cell> path) {
    return Account.of(state, Transfer.cells(path, state.referee().board()));
  }
}
