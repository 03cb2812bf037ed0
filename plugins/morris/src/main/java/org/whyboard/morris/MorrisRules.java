package org.whyboard.morris;

import java.util.List;
import java.util.Objects;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Problems;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Scores;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Turn;

/** Placing, sliding and flying, and taking a piece for a mill. */
public class MorrisRules implements Rules {
  static final Reason PLACE = Reason.of("place");
  static final Reason SLIDE = Reason.of("slide");
  static final Reason FLY = Reason.of("fly");
  static final Reason OCCUPIED = Reason.of("occupied");
  static final Reason MILL = Reason.of("mill");
  static final Reason TWO_MILLS = Reason.of("two-mills");
  static final Reason REMOVE = Reason.of("remove");
  static final Reason SAFE_IN_MILL = Reason.of("safe-in-mill");
  static final Reason ALL_IN_MILLS = Reason.of("all-in-mills");
  static final Reason NOTHING_TO_TAKE = Reason.of("nothing-to-take");
  static final Reason WIN = Reason.of("win");
  static final Reason BLOCKED = Reason.of("blocked");

  private final Position start;
  private final Cell[] points;
  private final long allPoints;
  private final long[] neighbours;
  private final Mills mills;
  private final MorrisEstimate estimate;

  /**
   * Creates the rules for two seats on the board of a start position.
   *
   * @throws IllegalArgumentException unless that board has lines of 3 points, and at most 64 in all
   */
  public MorrisRules(Position start) {
    this.start = start;
    List<Cell> cells = start.board().cells();
    points = cells.toArray(new Cell[0]);
    mills = new Mills(start.board());
    allPoints = Mills.bits(cells);
    neighbours = cells.stream().mapToLong(MorrisRules::neighboursOf).toArray();
    estimate = new MorrisEstimate(mills, neighbours);
  }

  private static long neighboursOf(Cell point) {
    return Mills.bits(Direction.ALL.stream().map(point::next).filter(Objects::nonNull).toList());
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
    Seat seat = position.toMove();
    long own = Mills.pieces(position, seat);
    long empty = allPoints & ~position.bitsOfAll();
    long gaps = mills.gaps(own);
    if (position.reserve(seat) > 0) {
      for (long left = empty; left != 0; left &= left - 1) {
        arrive(position, gaps, first(left), first(left), moves);
      }
    } else {
      boolean flying = flies(position, seat);
      for (long movers = own; movers != 0; movers &= movers - 1) {
        Cell from = first(movers);
        long reach = flying ? allPoints : neighbours[from.index()];
        for (long left = reach & empty; left != 0; left &= left - 1) {
          arrive(position, gaps, from, first(left), moves);
        }
        for (long left = reach & ~empty; moves.isAsked() && left != 0; left &= left - 1) {
          moves.deny(from, first(left), OCCUPIED, first(left));
        }
      }
    }
    if (moves.isAsked()) {
      Denials.ofOtherMoves(position, moves);
    }
  }

  private Cell first(long bits) {
    return points[Long.numberOfTrailingZeros(bits)];
  }

  static boolean flies(Position position, Seat seat) {
    return position.reserve(seat) == 0 && position.countOf(seat) == Mills.SIZE;
  }

  /** Allows going to an empty point. A piece that is placed comes from that same point. */
  private void arrive(Position position, long gaps, Cell from, Cell to, Moves moves) {
    int made =
        ((gaps >>> to.index()) & 1) == 0
            ? 0
            : mills.count(Mills.moved(Mills.pieces(position, position.toMove()), from, to), to);
    if (made > 0 && position.countOf(position.toMove().next()) > 0) {
      take(position, move(from, to), made, moves);
      return;
    }
    if (from == to) {
      moves.allowPlacing(to);
    } else {
      moves.allow(from, to);
    }
    if (moves.isAsked()) {
      Denials.ofGoingOn(position, move(from, to), made > 0, moves);
    }
  }

  private static Move move(Cell from, Cell to) {
    return from == to ? Move.placing(to) : Move.startingOn(from).then(to);
  }

  /** Lets a move that makes a mill go on to each piece that it may take. */
  private void take(Position position, Move move, int made, Moves moves) {
    Seat other = position.toMove().next();
    long theirs = Mills.pieces(position, other);
    boolean anyMayGo = allInMills(position, other);
    for (Cell victim : position.cellsOf(other)) {
      if (anyMayGo || mills.count(theirs, victim) == 0) {
        moves.allow(move.thenChoose(victim));
      } else if (moves.isAsked()) {
        List<Cell> mill = mills.list(theirs, victim).get(0);
        moves.deny(move, victim, SAFE_IN_MILL.with("line", mill), victim);
      }
    }
    if (moves.isAsked()) {
      Denials.ofOtherChoices(position, move, made, anyMayGo, moves);
    }
  }

  private boolean allInMills(Position position, Seat seat) {
    long pieces = Mills.pieces(position, seat);
    for (Cell point : position.cellsOf(seat)) {
      if (mills.count(pieces, point) == 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void play(Move move, Turn turn) {
    Cell from = move.from();
    Cell to = move.to();
    if (move.isPlacing()) {
      boolean last = turn.before().reserve(turn.seat()) == 1;
      turn.place(to, turn.seat().plain(), last ? PLACE.worded("last") : PLACE);
    } else {
      boolean flight = flies(turn.before(), turn.seat()) && !areNeighbours(from, to);
      turn.move(from, to, flight ? FLY : SLIDE);
    }
    long own = Mills.moved(Mills.pieces(turn.before(), turn.seat()), from, to);
    if (mills.count(own, to) > 0) {
      closeMills(move, mills.list(own, to), turn);
    }
  }

  private boolean areNeighbours(Cell one, Cell other) {
    return ((neighbours[one.index()] >>> other.index()) & 1) != 0;
  }

  private void closeMills(Move move, List<List<Cell>> made, Turn turn) {
    Seat other = turn.seat().next();
    for (int i = 0; i < made.size(); i++) {
      turn.note(move.to(), (i == 0 ? MILL : TWO_MILLS).with("line", made.get(i)));
    }
    if (move.chosen().isEmpty()) {
      turn.note(move.to(), NOTHING_TO_TAKE.with("opponent", other));
      return;
    }
    Cell victim = move.chosen().get(0);
    if (allInMills(turn.before(), other)) {
      turn.note(victim, ALL_IN_MILLS);
    }
    turn.remove(victim, REMOVE);
    turn.progress();
  }

  @Override
  public void judge(Turn turn) {
    Position position = turn.position();
    for (Seat seat : board().seats()) {
      int left = piecesLeft(position, seat);
      if (left < Mills.SIZE) {
        turn.win(List.of(seat.next()), WIN.with("loser", seat).with("count", left));
        return;
      }
    }
  }

  static int piecesLeft(Position position, Seat seat) {
    return position.countOf(seat) + position.reserve(seat);
  }

  @Override
  public void stuck(Turn turn) {
    turn.win(List.of(turn.seat().next()), BLOCKED);
  }

  /** Lessons use small and uneven positions, so only one that both seats have lost is refused. */
  @Override
  public void check(Position position, Problems problems) {
    if (board().seats().stream().allMatch(seat -> piecesLeft(position, seat) < Mills.SIZE)) {
      problems.add("position.both-lost");
    }
  }

  @Override
  public void score(Position position, Scores scores) {
    scores.count("on-board", position::countOf);
    scores.count("in-hand", position::reserve);
  }

  @Override
  public int estimate(Position position, Seat seat) {
    return estimate.of(position, seat);
  }
}
