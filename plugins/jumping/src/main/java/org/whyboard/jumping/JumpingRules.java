package org.whyboard.jumping;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Scores;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Turn;

/**
 * Diagonal steps, compulsory jumps, prisoners and crowning. As they stand, these are the rules of
 * Lasca; the protected methods are the hooks for other games.
 */
public class JumpingRules implements Rules {
  public static final Reason STEP = Reason.of("step");
  public static final Reason DIAGONAL_ONLY = Reason.of("diagonal-only");
  public static final Reason OCCUPIED = Reason.of("occupied");
  public static final Reason PAWN_FORWARD = Reason.of("pawn-forward");
  public static final Reason JUMP = Reason.of("jump");
  public static final Reason NOTHING_TO_JUMP = Reason.of("nothing-to-jump");
  public static final Reason OWN_PILE = Reason.of("own-pile");
  public static final Reason MUST_JUMP = Reason.of("must-jump");
  public static final Reason KEEP_JUMPING = Reason.of("keep-jumping");
  public static final Reason JUMPED_ALREADY = Reason.of("jumped-already");
  public static final Reason TAKE_MOST = Reason.of("take-most");
  public static final Reason TAKE_PRISONER = Reason.of("take-prisoner");
  public static final Reason NEW_JAILER = Reason.of("new-jailer");
  public static final Reason CROWN = Reason.of("crown");
  public static final Reason WIN = Reason.of("win");

  private static final Reason CROWNED_ALREADY = PAWN_FORWARD.worded("crowned");
  private static final Reason VICTIM_STAYS = JUMP.worded("stays");
  private static final Reason NOT_CROWNED = CROWN.worded("not-yet");
  private static final Reason SAME_JAILER = NEW_JAILER.worded("same");
  private static final Reason WIN_BY_BLOCKING = WIN.worded("blocked");

  private final Board board;
  private final Position start;
  private final Lookout[] lookouts;
  private final JumpingEstimate estimate;

  /** Creates the rules for a board whose seats each head north, east, south or west. */
  public JumpingRules(Board board, Position start) {
    this.board = board;
    this.start = start;
    this.lookouts =
        board.seats().stream().map(seat -> new Lookout(this, board, seat)).toArray(Lookout[]::new);
    this.estimate = new JumpingEstimate(board);
  }

  /** Returns the position in which each of two seats fills its nearest ranks. */
  public static Position facing(Board board, int ranks) {
    Position position = Position.empty(board);
    for (Seat seat : board.seats()) {
      for (Cell cell : board.cells()) {
        boolean north = seat.forward() == Direction.NORTH;
        if ((north ? cell.rank() : board.ranks() - 1 - cell.rank()) < ranks) {
          position = position.with(cell, Pile.of(List.of(seat.plain())));
        }
      }
    }
    return position;
  }

  @Override
  public final Board board() {
    return board;
  }

  @Override
  public Position start() {
    return start;
  }

  @Override
  public void moves(Position position, Moves moves) {
    new MoveFinder(this, lookouts[position.toMove().index()], position, moves).find();
  }

  /** Returns whether a piece steps and jumps along a whole diagonal, not only next door. */
  protected boolean flies(Piece piece) {
    return false;
  }

  /** Returns whether an uncrowned piece may jump backward, although it steps only forward. */
  protected boolean jumpsBackward() {
    return false;
  }

  /**
   * Returns whether jumped pieces stay in the way until the move is over. Only then does {@link
   * #capture} deal with them.
   */
  protected boolean victimsStay() {
    return false;
  }

  /** Returns whether only the captures that take the most pieces are legal: {@link #TAKE_MOST}. */
  protected boolean takesMost() {
    return false;
  }

  /** Returns whether a piece is crowned even if its move goes on from the far side. */
  protected boolean crownsInPassing() {
    return true;
  }

  /** Returns why one seat may not jump a pile that another owns, or null if it may. */
  protected @Nullable Reason protection(Seat mover, Seat owner) {
    return owner == mover ? OWN_PILE : null;
  }

  /** Returns why a move may not go on in a direction because of its earlier jumps, or null. */
  protected @Nullable Reason repeatedJump(Move soFar, Direction direction) {
    Cell next = soFar.to().next(direction);
    return next != null && soFar.capturesOn(next) > 0 ? JUMPED_ALREADY : null;
  }

  /** Returns why a piece's move is over when it lands on a cell, or null if it may jump on. */
  protected @Nullable Reason endOfMove(Piece piece, Cell landing) {
    return isCrowned(piece, landing) ? CROWNED_ALREADY : null;
  }

  /** Returns whether landing on a cell crowns a piece. */
  protected final boolean isCrowned(Piece piece, Cell landing) {
    Direction forward = piece.seat().forward();
    return !piece.isSpecial()
        && board.at(landing.file() + forward.files(), landing.rank() + forward.ranks()) == null;
  }

  @Override
  public void play(Move move, Turn turn) {
    if (move.isCapture() || !turn.pile(move.from()).top().isSpecial()) {
      turn.progress();
    }
    for (int hop = 1; hop <= move.hops(); hop++) {
      hop(move, hop, hop == move.hops(), turn);
    }
  }

  /** Plays one hop. The {@link MoveFinder} rehearses each jump with it, as if more would follow. */
  final void hop(Move move, int hop, boolean last, Turn turn) {
    Cell from = move.cell(hop - 1);
    Cell over = move.captured(hop);
    Cell landing = move.cell(hop);
    if (over == null) {
      turn.move(from, landing, STEP);
    } else if (victimsStay()) {
      turn.jump(from, over, landing, hop == 1 && !last ? VICTIM_STAYS : JUMP);
      for (int each = 1; last && each <= hop; each++) {
        Cell victim = move.captured(each);
        if (victim != null) {
          capture(victim, landing, turn);
        }
      }
    } else {
      turn.jump(from, over, landing, JUMP);
      capture(over, landing, turn);
    }
    Pile landed = turn.pile(landing);
    if (!landed.isEmpty() && isCrowned(landed.top(), landing)) {
      if (last || crownsInPassing()) {
        turn.change(landing, turn.seat().special(), CROWN);
      } else {
        turn.note(landing, NOT_CROWNED);
      }
    }
  }

  /**
   * Deals with the pile that was just jumped: its top piece goes under the jumping pile. It is also
   * called while moves are listed, so a move goes on from whatever this leaves on the two cells.
   */
  protected void capture(Cell over, Cell landing, Turn turn) {
    Seat formerOwner = turn.pile(over).owner();
    turn.tuck(over, landing, TAKE_PRISONER);
    noteJailer(over, formerOwner, turn);
  }

  /** Points out who owns a pile that has just lost its top piece, if anything is left of it. */
  protected final void noteJailer(Cell cell, Seat formerOwner, Turn turn) {
    if (!turn.pile(cell).isEmpty()) {
      Seat owner = turn.pile(cell).owner();
      turn.note(owner, cell, owner == formerOwner ? SAME_JAILER : NEW_JAILER);
    }
  }

  /** A seat with no move loses to the seat after it. */
  @Override
  public void stuck(Turn turn) {
    boolean blocked = turn.position().countOf(turn.seat()) > 0;
    turn.win(List.of(turn.seat().next()), blocked ? WIN_BY_BLOCKING : WIN);
  }

  @Override
  public void score(Position position, Scores scores) {
    scores.count(board.isStacking() ? "piles" : "pieces", position::countOf);
  }

  @Override
  public int estimate(Position position, Seat seat) {
    return estimate.of(position, seat);
  }
}
