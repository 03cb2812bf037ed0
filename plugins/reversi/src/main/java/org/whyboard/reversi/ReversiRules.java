package org.whyboard.reversi;

import java.util.List;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Problems;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Scores;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Turn;

/** Placing a disc, turning the rows that it closes, and counting at the end. */
public class ReversiRules implements Rules {
  static final Reason PLACE = Reason.of("place");
  static final Reason TURN_OVER = Reason.of("turn-over");
  static final Reason CLOSE_A_ROW = Reason.of("close-a-row");
  static final Reason MOST_DISCS = Reason.of("most-discs");

  private static final Reason TURN_OVER_NEXT = TURN_OVER.worded("next");

  private final Position start;
  private final Rows rows;
  private final ReversiEstimate estimate;

  /** Creates the rules for two seats on the board of a start position, which may be of any size. */
  public ReversiRules(Position start) {
    this.start = start;
    this.rows = new Rows(start.board());
    this.estimate = new ReversiEstimate(start.board(), rows);
  }

  @Override
  public final Board board() {
    return start.board();
  }

  @Override
  public Position start() {
    return start;
  }

  @Override
  public void moves(Position position, Moves moves) {
    List<Cell> closing = rows.closing(position, position.toMove());
    closing.forEach(moves::allowPlacing);
    if (moves.isAsked()) {
      for (Cell cell : board().cells()) {
        if (position.isEmpty(cell) && !closing.contains(cell)) {
          deny(position, cell, moves);
        }
      }
    }
  }

  /** Says what leaves the longest row open, since that is the one that the player hoped to turn. */
  private void deny(Position position, Cell cell, Moves moves) {
    Seat seat = position.toMove();
    Cell[] best = {};
    int longest = 0;
    int open = 0;
    for (Cell[] ray : rows.raysFrom(cell)) {
      int length = Rows.length(position, seat, ray);
      open += length > 0 ? 1 : 0;
      if (length > longest) {
        best = ray;
        longest = length;
      }
    }
    Reason why = CLOSE_A_ROW.with("opponent", seat.next());
    if (open == 0) {
      moves.denyPlacing(cell, why, null);
      return;
    }
    why = why.with("row", List.of(best).subList(0, longest)).with("others", open - 1);
    if (longest == best.length) {
      moves.denyPlacing(cell, why.worded("edge"), best[longest - 1]);
    } else {
      moves.denyPlacing(cell, why.worded("empty"), best[longest]);
    }
  }

  @Override
  public void play(Move move, Turn turn) {
    Seat seat = turn.seat();
    Cell placed = move.to();
    turn.place(placed, seat.plain(), PLACE);
    for (Cell[] ray : rows.raysFrom(placed)) {
      if (Rows.isClosed(turn.before(), seat, ray)) {
        int length = Rows.length(turn.before(), seat, ray);
        for (int at = 0; at < length; at++) {
          Reason why = at == 0 ? TURN_OVER : TURN_OVER_NEXT;
          turn.change(
              ray[at], seat.plain(), why.with("placed", placed).with("closer", ray[length]));
        }
      }
    }
  }

  @Override
  public void stuck(Turn turn) {
    Seat other = turn.seat().next();
    if (!rows.closing(turn.position(), other).isEmpty()) {
      turn.pass(Reason.NO_MOVE.with("opponent", other));
    } else {
      countDiscs(turn);
    }
  }

  private void countDiscs(Turn turn) {
    Position position = turn.position();
    Seat seat = turn.seat();
    Seat leader = position.countOf(seat) > position.countOf(seat.next()) ? seat : seat.next();
    int most = position.countOf(leader);
    int fewest = position.countOf(leader.next());
    String cause = most + fewest == board().cells().size() ? "full" : "stuck";
    Reason count = MOST_DISCS.with("most", most).with("fewest", fewest).with("cause", cause);
    if (most == fewest) {
      turn.draw(count.worded("equal"));
    } else {
      count = count.with("loser", leader.next());
      turn.win(List.of(leader), fewest == 0 ? count.worded("all") : count);
    }
  }

  /** A lesson may leave the centre empty, so little is impossible. */
  @Override
  public void check(Position position, Problems problems) {
    if (board().cells().stream().allMatch(position::isEmpty)) {
      problems.add("position.no-discs");
    }
  }

  @Override
  public void score(Position position, Scores scores) {
    scores.count("discs", position::countOf);
  }

  @Override
  public int estimate(Position position, Seat seat) {
    return estimate.of(position, seat);
  }
}
