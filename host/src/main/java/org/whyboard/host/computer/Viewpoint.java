package org.whyboard.host.computer;

import java.util.List;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** The game as the seat to move sees it: who is a friend, and how good a state is. */
final class Viewpoint {
  static final int WIN = 1_000_000_000;

  /** Scores beyond this are won or lost games. No estimate reaches it. */
  static final int DECIDED = WIN / 2;

  /** What a win loses for each ply that it takes: more than any level's whim. */
  private static final int DELAY = 1_000;

  /** A draw counts as being a little behind, so that a level game is played on. */
  private static final int DRAW = -40;

  private final Referee referee;
  private final Seat me;
  private final int firstPly;
  private final Seat[] seats;
  private final boolean[] friends;
  private final int friendCount;

  Viewpoint(State state, Alliances declared) {
    referee = state.referee();
    Alliances alliances =
        declared.pairs().isEmpty() || Alliances.possibleIn(referee).isEmpty()
            ? Alliances.NONE
            : declared;
    me = state.position().toMove();
    firstPly = state.ply();
    seats = referee.board().seats().toArray(new Seat[0]);
    friends = new boolean[seats.length];
    // Allies who have the board to themselves must settle the game between them.
    boolean commonFoe = false;
    for (Seat seat : seats) {
      commonFoe |=
          !referee.onSameSide(me, seat)
              && !alliances.joins(me, seat)
              && state.position().countOf(seat) > 0;
    }
    int count = 0;
    for (Seat seat : seats) {
      friends[seat.index()] =
          referee.onSameSide(me, seat) || (commonFoe && alliances.joins(me, seat));
      count += friends[seat.index()] ? 1 : 0;
    }
    friendCount = count;
  }

  Seat seat() {
    return me;
  }

  boolean isFriend(Seat seat) {
    return friends[seat.index()];
  }

  /** Returns whether a move captures from a seat that is a friend only by its word. */
  boolean betrays(Position position, Move move) {
    for (int hop = 1; hop <= move.hops(); hop++) {
      Cell victim = move.captured(hop);
      if (victim != null && !position.isEmpty(victim) && isAlly(position.pile(victim).owner())) {
        return true;
      }
    }
    return false;
  }

  boolean isAlly(Seat seat) {
    return isFriend(seat) && !referee.onSameSide(me, seat);
  }

  int score(State state) {
    Outcome outcome = state.outcome();
    if (outcome == null) {
      return estimate(state.position());
    }
    List<Seat> winners = outcome.winners();
    if (winners.isEmpty() || (!winners.contains(me) && isFriend(winners.get(0)))) {
      return DRAW;
    }
    int won = WIN - DELAY * (state.ply() - firstPly);
    return winners.contains(me) ? won : -won;
  }

  /** Returns how far the average friend is ahead of the average foe. */
  int estimate(Position position) {
    long ours = 0;
    long theirs = 0;
    for (Seat seat : seats) {
      int worth = referee.estimate(position, seat);
      if (friends[seat.index()]) {
        ours += worth;
      } else {
        theirs += worth;
      }
    }
    long lead = ours / friendCount - theirs / Math.max(1, seats.length - friendCount);
    return (int) Math.max(-DECIDED / 2, Math.min(DECIDED / 2, lead));
  }
}
