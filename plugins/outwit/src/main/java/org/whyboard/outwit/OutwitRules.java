package org.whyboard.outwit;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.BoardBuilder;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Look;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Position;
import org.whyboard.rules.Problems;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Region;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Scores;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Turn;

/** The rules of Outwit. The protected methods are the hooks for variants. */
public class OutwitRules implements Rules {
  public static final Reason SLIDE = Reason.of("slide");
  public static final Reason STRAIGHT_ONLY = Reason.of("straight-only");
  public static final Reason SLIDE_ALL_THE_WAY = Reason.of("slide-all-the-way");
  public static final Reason STOP_EDGE = Reason.of("stop-edge");
  public static final Reason STOP_ENEMY_CORNER = Reason.of("stop-enemy-corner");
  public static final Reason STOP_OWN_CORNER = Reason.of("stop-own-corner");
  public static final Reason STOP_CHIP = Reason.of("stop-chip");
  public static final Reason POWER_LINES = Reason.of("power-lines");
  public static final Reason POWER_STOP = Reason.of("power-stop");
  public static final Reason ENTER_CORNER = Reason.of("enter-corner");
  public static final Reason WIN = Reason.of("win");

  private final Board board;
  private final Region[] corners;

  /**
   * By cell index, a bit for each seat whose corner has the cell. Every slide asks at every cell.
   */
  private final int[] cornersAt;

  private final OutwitEstimate estimate;

  /** Creates the rules for a board that has two seats and a region {@code SEAT-corner} for each. */
  public OutwitRules(Board board) {
    this.board = board;
    this.corners = new Region[board.seats().size()];
    this.cornersAt = new int[board.cells().size() + 1];
    for (Seat seat : board.seats()) {
      corners[seat.index()] = board.region(seat.id() + "-corner");
      corners[seat.index()].cells().forEach(cell -> cornersAt[cell.index()] |= 1 << seat.index());
    }
    this.estimate = new OutwitEstimate(board, corners);
  }

  /** Describes the board of the boxed game, for a variant to add to. */
  public static BoardBuilder standardBoard() {
    return Board.builder(9, 10)
        .look(Look.of(0xC99A5B, 0xC99A5B, 0x5B3A1E).withEmblem(Look.Emblem.DOT))
        .seat("light", 0xF7EBD0, Direction.NORTH_EAST, 9)
        .seat("dark", 0x47291A, Direction.SOUTH_WEST, 9)
        .region("light-corner", Region.Style.AREA, "light", "g8-i10")
        .region("dark-corner", Region.Style.AREA, "dark", "a1-c3")
        .region(
            "chip-start",
            Region.Style.DOT,
            null,
            "a9 b8 c7 d6 f4 g3 h2 i1 a10 b9 c8 d7 f5 g4 h3 i2")
        .region("power-start", Region.Style.LARGE_DOT, null, "e5 e6");
  }

  @Override
  public final Board board() {
    return board;
  }

  @Override
  public Position start() {
    return board.position(
        "light a9:l b8:l c7:l d6:l e5:L f4:l g3:l h2:l i1:l"
            + " a10:d b9:d c8:d d7:d e6:D f5:d g4:d h3:d i2:d");
  }

  @Override
  public void moves(Position position, Moves moves) {
    for (Cell from : position.cellsOf(position.toMove())) {
      chipMoves(position, from, moves);
    }
  }

  /** Allows and denies the moves of the chip on one cell. */
  protected void chipMoves(Position position, Cell from, Moves moves) {
    Piece chip = position.pile(from).top();
    List<Direction> directions = directions(chip);
    for (int i = 0; i < directions.size(); i++) {
      slides(position, chip, from, directions.get(i), moves);
    }
    moves.denyOthers(Move.startingOn(from), chip.isSpecial() ? POWER_LINES : STRAIGHT_ONLY);
  }

  /** Returns the directions in which a chip slides. */
  protected List<Direction> directions(Piece chip) {
    return chip.isSpecial() ? Direction.ALL : Direction.STRAIGHT;
  }

  /** Returns whether a chip may stop before something makes it. */
  protected boolean mayStopShort(Piece chip) {
    return chip.isSpecial();
  }

  /**
   * Returns what keeps the chip that starts on {@code from} off a cell, or null if nothing does.
   */
  protected @Nullable Reason obstacle(Position position, Cell from, Cell cell) {
    Seat seat = position.toMove();
    int entered = cornersAt[cell.index()];
    int left = cornersAt[from.index()] & ~entered;
    if ((entered & (1 << seat.next().index())) != 0) {
      return STOP_ENEMY_CORNER;
    }
    if ((left & (1 << seat.index())) != 0) {
      return STOP_OWN_CORNER;
    }
    return position.isEmpty(cell) ? null : STOP_CHIP;
  }

  /** Returns the corner that a seat has to fill. */
  protected final Region corner(Seat seat) {
    return corners[seat.index()];
  }

  private void slides(Position position, Piece chip, Cell from, Direction way, Moves moves) {
    boolean mayStopShort = mayStopShort(chip);
    Cell last = from;
    for (Cell next = from.next(way); next != null; next = next.next(way)) {
      Reason obstacle = obstacle(position, from, next);
      if (obstacle != null) {
        moves.denyBeyond(Move.startingOn(from), last, way, obstacle, next);
        break;
      }
      last = next;
      if (mayStopShort) {
        moves.allow(from, last);
      }
    }
    if (!mayStopShort && last != from) {
      moves.allow(from, last);
      moves.denyBeyond(Move.startingOn(from), from, way, SLIDE_ALL_THE_WAY, last);
    }
  }

  @Override
  public void play(Move move, Turn turn) {
    travel(move, turn);
    Region corner = corner(turn.seat());
    if (corner.contains(move.to()) && !corner.contains(move.from())) {
      turn.note(move.to(), ENTER_CORNER);
      turn.progress();
    }
  }

  /** Takes the chip to the end of its move, and says why it stops there. */
  protected void travel(Move move, Turn turn) {
    Direction way = Objects.requireNonNull(move.from().directionTo(move.to()));
    turn.move(move.from(), move.to(), SLIDE);
    Cell next = move.to().next(way);
    Reason obstacle = next == null ? STOP_EDGE : obstacle(turn.before(), move.from(), next);
    if (obstacle == null) {
      turn.note(move.to(), POWER_STOP);
    } else {
      turn.stop(move.to(), way, obstacle);
    }
  }

  @Override
  public void judge(Turn turn) {
    Position position = turn.position();
    if (allHome(position, turn.seat())) {
      turn.win(List.of(turn.seat()), WIN);
    } else if (allHome(position, turn.seat().next())) {
      turn.win(List.of(turn.seat().next()), WIN);
    }
  }

  private boolean allHome(Position position, Seat seat) {
    for (Cell cell : position.cellsOf(seat)) {
      if (!corner(seat).contains(cell)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void score(Position position, Scores scores) {
    scores.count("home", seat -> chipsHome(position, seat));
  }

  private int chipsHome(Position position, Seat seat) {
    int home = 0;
    for (Cell cell : position.cellsOf(seat)) {
      home += corner(seat).contains(cell) ? 1 : 0;
    }
    return home;
  }

  @Override
  public void stuck(Turn turn) {
    turn.pass(Reason.NO_MOVE);
  }

  @Override
  public void check(Position position, Problems problems) {
    Position full = start();
    for (Seat seat : board.seats()) {
      for (Cell cell : position.cellsOf(seat)) {
        if (corner(seat.next()).contains(cell)) {
          problems.add("position.enemy-corner", seat, cell, seat.next());
        }
      }
      if (position.countOf(seat) == 0) {
        problems.add("position.no-chips", seat);
      }
      for (Piece kind : List.of(seat.plain(), seat.special())) {
        if (count(position, kind) > count(full, kind)) {
          problems.add("position.chips", seat, kind, count(position, kind), count(full, kind));
        }
      }
    }
  }

  private static int count(Position position, Piece kind) {
    int count = 0;
    for (Cell cell : position.cellsOf(kind.seat())) {
      count += position.pile(cell).top() == kind ? 1 : 0;
    }
    return count;
  }

  @Override
  public int estimate(Position position, Seat seat) {
    return estimate.of(position, seat);
  }

  /** A variant may win in some other way, so it gets this count only by giving it itself. */
  @Override
  public int fewestMovesToWin(Position position, Seat seat) {
    return getClass() == OutwitRules.class ? position.countOf(seat) - chipsHome(position, seat) : 0;
  }
}
