package org.whyboard.morris;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Scores;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Turn;

/** Placing, sliding and flying on a board whose every line can hold a mill. */
public class MorrisRules implements Rules {
  public static final Reason PLACE = Reason.of("place");
  public static final Reason SLIDE = Reason.of("slide");
  public static final Reason FLY = Reason.of("fly");
  public static final Reason MILL = Reason.of("mill");
  public static final Reason REMOVE = Reason.of("remove");
  public static final Reason SAFE_IN_MILL = Reason.of("safe-in-mill");
  public static final Reason WIN = Reason.of("win");

  private static final Reason NONE_LEFT = PLACE.worded("none-left");
  private static final Reason POINT_TAKEN = SLIDE.worded("taken");
  private static final Reason NOT_OPPOSING = REMOVE.worded("wrong");
  private static final Reason WIN_BY_BLOCKING = WIN.worded("blocked");

  /** A mill needs so many pieces, so a seat with fewer has lost. */
  private static final int FEWEST = 3;

  private final Position start;

  /** Creates the rules for two seats on the board of a start position. */
  public MorrisRules(Position start) {
    this.start = start;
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
    boolean placing = position.reserve(seat) > 0;
    for (Cell cell : board().cells()) {
      if (position.isEmpty(cell) && placing) {
        arrive(position, Move.placing(cell), moves);
      } else if (position.isEmpty(cell)) {
        moves.denyPlacing(cell, NONE_LEFT, null);
      }
    }
    for (Cell from : position.cellsOf(seat)) {
      moves.denyOthers(Move.startingOn(from), placing ? PLACE : flies(position) ? FLY : SLIDE);
      for (Cell to : placing ? List.<Cell>of() : board().cells()) {
        Direction way = from.directionTo(to);
        if (!flies(position) && (way == null || from.next(way) != to)) {
          continue;
        }
        if (position.isEmpty(to)) {
          arrive(position, Move.startingOn(from).then(to), moves);
        } else {
          moves.deny(from, to, POINT_TAKEN, to);
        }
      }
    }
  }

  private static boolean flies(Position position) {
    return position.countOf(position.toMove()) == FEWEST;
  }

  private void arrive(Position position, Move move, Moves moves) {
    Seat other = position.toMove().next();
    if (mill(position, position.toMove(), move.from(), move.to()) == null
        || position.countOf(other) == 0) {
      moves.allow(move);
      moves.denyOthers(move, MILL.worded("none"));
      return;
    }
    moves.denyEnding(move, MILL, move.to());
    moves.denyOthers(move, NOT_OPPOSING);
    boolean anyLoose = false;
    for (Cell cell : position.cellsOf(other)) {
      anyLoose |= mill(position, other, cell, cell) == null;
    }
    for (Cell cell : position.cellsOf(other)) {
      if (anyLoose && mill(position, other, cell, cell) != null) {
        moves.deny(move, cell, SAFE_IN_MILL, cell);
      } else {
        moves.allow(move.thenChoose(cell));
      }
    }
  }

  /** Returns a line that a seat fills once its piece has left one cell and stands on another. */
  private @Nullable List<Cell> mill(Position position, Seat seat, Cell left, Cell cell) {
    for (List<Cell> line : board().lines()) {
      boolean full = line.contains(cell);
      for (Cell point : line) {
        full &= point == cell || (point != left && position.pile(point).isOwnedBy(seat));
      }
      if (full) {
        return line;
      }
    }
    return null;
  }

  @Override
  public void play(Move move, Turn turn) {
    if (move.isPlacing()) {
      turn.place(move.to(), turn.seat().plain(), PLACE);
    } else {
      turn.move(move.from(), move.to(), flies(turn.before()) ? FLY : SLIDE);
    }
    List<Cell> mill = mill(turn.before(), turn.seat(), move.from(), move.to());
    if (mill != null) {
      turn.note(move.to(), MILL.with("line", mill));
    }
    for (Cell cell : move.chosen()) {
      turn.remove(cell, REMOVE);
      turn.progress();
    }
  }

  @Override
  public void judge(Turn turn) {
    Position position = turn.position();
    for (Seat seat : List.of(turn.seat().next(), turn.seat())) {
      if (position.countOf(seat) + position.reserve(seat) < FEWEST) {
        turn.win(List.of(seat.next()), WIN.with("loser", seat));
        return;
      }
    }
  }

  @Override
  public void stuck(Turn turn) {
    turn.win(List.of(turn.seat().next()), WIN_BY_BLOCKING);
  }

  @Override
  public void score(Position position, Scores scores) {
    scores.count("on-board", position::countOf);
    scores.count("in-hand", position::reserve);
  }

  @Override
  public int estimate(Position position, Seat seat) {
    return 100 * (position.countOf(seat) + position.reserve(seat));
  }
}
