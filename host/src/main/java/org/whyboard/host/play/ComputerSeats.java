package org.whyboard.host.play;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Board;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;

/** The seats that the computer plays, and when it may move for them. */
public final class ComputerSeats {
  private final Session session;
  private final Set<Object> holds = new HashSet<>();
  private Set<Seat> seats = Set.of();
  private boolean paused;

  /** Where play has reached. Anywhere else with moves after it, somebody is only looking. */
  private @Nullable Node live;

  private @Nullable Runnable heldMove;

  ComputerSeats(Session session) {
    this.session = session;
  }

  /** Hands seats to the computer. An {@link Opponent} then plays them. */
  public void choose(Set<Seat> chosen) {
    seats = Set.copyOf(chosen);
    playFrom(null);
    session.announce(Cause.ADJUSTED);
  }

  /** Gives the computer every seat but the one to move. */
  public void playAgainst() {
    session.then(
        board -> {
          Set<Seat> others = new HashSet<>(board.state().referee().board().seats());
          others.remove(board.state().position().toMove());
          choose(others);
        });
  }

  /** Stops the computer until {@link #resume}, or until somebody moves. */
  public void pause() {
    stop();
    session.announce(Cause.ADJUSTED);
  }

  /** Lets the computer play on from here, after an undo or in the middle of a record. */
  public void resume() {
    session.then(
        board -> {
          playFrom(board.node());
          session.announce(Cause.ADJUSTED);
        });
  }

  /** Keeps the computer's move back until the result has been run, as during an animation. */
  public Runnable hold() {
    Object hold = new Object();
    holds.add(hold);
    return () -> {
      Runnable move = heldMove;
      if (holds.remove(hold) && holds.isEmpty() && move != null) {
        heldMove = null;
        move.run();
      }
    };
  }

  /** Plays the computer's move once nothing holds it back, unless it is no longer awaited there. */
  void submit(Node at, Move move) {
    session.then(
        board -> {
          if (!holds.isEmpty()) {
            heldMove = () -> submit(at, move);
          } else if (session.now().awaitsComputer() && board.node().equals(at)) {
            session.input().playForComputer(board, move);
          }
        });
  }

  void withdraw() {
    heldMove = null;
  }

  Set<Seat> seats() {
    return seats;
  }

  /** Keeps the seats for the same game read again, or with null gives them back to people. */
  void carryOver(@Nullable Board board) {
    seats =
        board == null
            ? Set.of()
            : Set.copyOf(
                board.seats().stream()
                    .filter(seat -> seats.stream().anyMatch(old -> old.id().equals(seat.id())))
                    .toList());
    live = null;
  }

  void stop() {
    paused = true;
  }

  void playFrom(@Nullable Node node) {
    paused = false;
    live = node;
  }

  /** Returns whether play has reached a turn of the computer's, even if it is paused. */
  boolean isAtTurn(BoardState board) {
    return board.cursor().preview() == null
        && board.state().outcome() == null
        && seats.contains(board.state().position().toMove())
        && (board.node().next() == null || board.node().equals(live));
  }

  boolean isDue(BoardState board) {
    return !paused && isAtTurn(board);
  }
}
