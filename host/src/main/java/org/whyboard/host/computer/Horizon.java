package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import org.whyboard.rules.State;

/** How far the {@link Solver} looks: so many plies, of which so many may be the seat's own. */
public record Horizon(int plies, int ownMoves) {
  /** The most plies that can be asked for. */
  public static final int FURTHEST = 200;

  public Horizon {
    if (plies < 0 || ownMoves < 0 || plies > FURTHEST || ownMoves > FURTHEST) {
      throw COMPUTER.error("horizon.range", FURTHEST);
    }
  }

  /** Counts the moves of all seats. */
  public static Horizon plies(int plies) {
    return new Horizon(plies, plies);
  }

  /** Counts the seat's own moves, and includes the replies to the last of them. */
  public static Horizon ownMoves(int moves) {
    return new Horizon(FURTHEST, moves);
  }

  /**
   * Where only own moves are counted, ends the search for a seat whose turn never comes at the
   * rounds that it would have had. A number of plies stands, since a seat may move twice running.
   */
  int pliesFrom(State state, Aim aim) {
    int seats = state.referee().board().seats().size();
    int wait = Math.floorMod(aim.seat.index() - state.position().toMove().index(), seats);
    return plies < FURTHEST ? plies : Math.min(plies, wait + ownMoves * seats);
  }
}
