package org.whyboard.jumping;

import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Turn;

/**
 * Draughts with flying kings: men capture either way, and captured pieces leave the board when the
 * move is over. As they stand, these are the rules of Russian draughts.
 */
public class FlyingRules extends JumpingRules {
  static final Reason CAPTURE = Reason.of("capture");

  /** What flying adds to a king, which makes it worth about three men. */
  private static final int FLIGHT = 150;

  /** Creates the rules for a board without piles. */
  public FlyingRules(Board board, Position start) {
    super(board, start);
  }

  @Override
  protected boolean flies(Piece piece) {
    return piece.isSpecial();
  }

  @Override
  protected boolean jumpsBackward() {
    return true;
  }

  @Override
  protected boolean victimsStay() {
    return true;
  }

  @Override
  public boolean equatesRoutes() {
    return true;
  }

  @Override
  protected @Nullable Reason endOfMove(Piece piece, Cell landing) {
    return null;
  }

  @Override
  protected void capture(Cell over, Cell landing, Turn turn) {
    turn.remove(over, CAPTURE);
  }

  @Override
  public int estimate(Position position, Seat seat) {
    int sum = super.estimate(position, seat);
    for (Cell cell : position.cellsOf(seat)) {
      sum += position.pile(cell).top().isSpecial() ? FLIGHT : 0;
    }
    return sum;
  }
}
