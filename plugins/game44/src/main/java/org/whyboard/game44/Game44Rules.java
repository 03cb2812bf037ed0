package org.whyboard.game44;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.jumping.JumpingRules;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Problems;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Region;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Settings;
import org.whyboard.rules.Turn;

/** What Game 44 adds to the jumping rules: zones of death, and four seats that come and go. */
public class Game44Rules extends JumpingRules {
  public static final Reason DEATH_LANDING = Reason.of("death-landing");
  public static final Reason DEATH_UNCOVERED = Reason.of("death-uncovered");
  public static final Reason SKIP = Reason.of("skip");
  public static final Reason BACK_IN_PLAY = Reason.of("back-in-play");
  public static final Reason HEMMED_IN = Reason.of("hemmed-in");
  public static final Reason EMPTY_BOARD = Reason.of("empty-board");
  static final Reason MOST_PILES = Reason.of("most-piles");

  private static final Reason DOOMED_JAILER = NEW_JAILER.worded("doomed");

  private final Region zones;

  // Arrays, because they are walked after every move.
  private final Cell[] zoneCells;
  private final Seat[] seats;

  private final boolean hemmedPasses;
  private final int moveLimit;

  /** Creates the rules under the options of {@link Game44}. */
  public Game44Rules(Settings settings) {
    this(Game44Setup.start(settings), settings);
  }

  private Game44Rules(Position start, Settings settings) {
    super(start.board(), start);
    zones = start.board().region("zones");
    zoneCells = zones.cells().toArray(new Cell[0]);
    seats = start.board().seats().toArray(new Seat[0]);
    hemmedPasses = settings.value(Game44Setup.HEMMED).equals("pass");
    moveLimit = settings.number(Game44Setup.MOVE_LIMIT);
  }

  /** Returns whether a piece is destroyed when it is on top on a cell. */
  protected boolean dies(Piece piece, Cell cell) {
    return piece.isSpecial() && zones.contains(cell);
  }

  @Override
  protected @Nullable Reason endOfMove(Piece piece, Cell landing) {
    return dies(piece, landing) ? DEATH_LANDING : super.endOfMove(piece, landing);
  }

  @Override
  public void play(Move move, Turn turn) {
    super.play(move, turn);
    destroyKings(move.to(), DEATH_LANDING, turn);
    if (move.isCapture()) {
      for (Cell zone : zoneCells) {
        destroyKings(zone, DEATH_UNCOVERED, turn);
      }
    }
  }

  @Override
  protected void capture(Cell over, Cell landing, Turn turn) {
    Seat formerOwner = turn.pile(over).owner();
    turn.tuck(over, landing, TAKE_PRISONER);
    noteTop(over, formerOwner, turn);
  }

  private void destroyKings(Cell cell, Reason first, Turn turn) {
    for (Reason reason = first; isDoomed(turn.pile(cell), cell); reason = DEATH_UNCOVERED) {
      Seat formerOwner = turn.pile(cell).owner();
      turn.remove(cell, reason);
      turn.progress();
      noteTop(cell, formerOwner, turn);
    }
  }

  /** A king that is about to die is not called free, nor its seat the owner. */
  private void noteTop(Cell cell, Seat formerOwner, Turn turn) {
    if (isDoomed(turn.pile(cell), cell)) {
      turn.note(turn.pile(cell).owner(), cell, DOOMED_JAILER);
    } else {
      noteJailer(cell, formerOwner, turn);
    }
  }

  private boolean isDoomed(Pile pile, Cell cell) {
    return !pile.isEmpty() && dies(pile.top(), cell);
  }

  @Override
  public void judge(Turn turn) {
    Position position = turn.position();
    Seat survivor = null;
    for (Seat seat : seats) {
      if (position.countOf(seat) > 0) {
        if (survivor != null && !arePartners(survivor, seat)) {
          noteReturns(position, turn);
          return;
        }
        survivor = seat;
      }
    }
    if (survivor == null) {
      turn.draw(EMPTY_BOARD);
    } else {
      turn.win(sideOf(survivor), WIN);
    }
  }

  private List<Seat> sideOf(Seat member) {
    List<Seat> side = new ArrayList<>(board().seats());
    side.removeIf(seat -> seat != member && !arePartners(seat, member));
    return side;
  }

  private void noteReturns(Position position, Turn turn) {
    for (Seat seat : seats) {
      if (turn.before().countOf(seat) == 0 && position.countOf(seat) > 0) {
        turn.note(seat, position.cellsOf(seat).iterator().next(), BACK_IN_PLAY);
      }
    }
  }

  @Override
  public int moveLimit() {
    return moveLimit;
  }

  @Override
  public void judgeAtLimit(Turn turn) {
    Position position = turn.position();
    List<Holding> best =
        board().seats().stream()
            .map(this::sideOf)
            .distinct()
            .map(side -> Holding.of(side, position))
            .sorted(
                Comparator.comparingInt(Holding::piles)
                    .thenComparingInt(Holding::pieces)
                    .reversed())
            .toList();
    Holding first = best.get(0);
    Holding second = best.get(1);
    Reason count =
        MOST_PILES
            .with("moves", moveLimit)
            .with("players", first.side.size())
            .with("piles", first.piles)
            .with("pieces", first.pieces);
    if (first.piles > second.piles) {
      turn.win(first.side, count);
    } else if (first.pieces > second.pieces) {
      turn.win(first.side, count.worded("pieces"));
    } else {
      turn.draw(count.worded("equal"));
    }
  }

  /** The piles that a seat or a team tops, and the pieces in them. */
  private record Holding(List<Seat> side, int piles, int pieces) {
    static Holding of(List<Seat> side, Position position) {
      int piles = 0;
      int pieces = 0;
      for (Seat seat : side) {
        for (Cell cell : position.cellsOf(seat)) {
          piles++;
          pieces += position.pile(cell).height();
        }
      }
      return new Holding(side, piles, pieces);
    }
  }

  @Override
  public void stuck(Turn turn) {
    if (turn.position().countOf(turn.seat()) == 0) {
      turn.pass(SKIP);
    } else if (hemmedPasses) {
      turn.pass(Reason.NO_MOVE);
    } else {
      turn.draw(HEMMED_IN);
    }
  }

  @Override
  public void check(Position position, Problems problems) {
    for (Cell cell : board().cells()) {
      if (isDoomed(position.pile(cell), cell)) {
        problems.add("position.king-on-zone", position.pile(cell).top(), cell);
      }
    }
  }
}
