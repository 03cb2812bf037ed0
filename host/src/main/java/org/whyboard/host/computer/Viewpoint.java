package org.whyboard.host.computer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Score;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** The game as the seat to move sees it: who is a friend, and how good a state is. */
final class Viewpoint {
  static final int WIN = 1_000_000_000;

  /** Scores beyond this are won or lost games. No estimate reaches it. */
  static final int DECIDED = WIN / 2;

  /** What a win loses for each ply that it takes: more than any level's whim. */
  private static final int DELAY = 1_000;

  private static final int MOST_HASTE = 40;

  /** A draw counts as being a little behind, so that a level game is played on. */
  private static final int DRAW = -40;

  /** So many rounds before a move limit, the count begins to matter. */
  private static final int CLOSING_ROUNDS = 6;

  /** What a lead of one in the count is worth at the limit, on top of the estimate. */
  private static final int COUNT_WORTH = 200;

  /** The most by which losing at the limit by more is worse. */
  private static final int MOST_MARGIN = 10_000;

  private final Referee referee;
  private final int countWorth;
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
              && (state.position().countOf(seat) > 0 || state.position().reserve(seat) > 0);
    }
    int count = 0;
    for (Seat seat : seats) {
      friends[seat.index()] =
          referee.onSameSide(me, seat) || (commonFoe && alliances.joins(me, seat));
      count += friends[seat.index()] ? 1 : 0;
    }
    friendCount = count;
    int closing = CLOSING_ROUNDS * seats.length;
    int left =
        referee.moveLimit() == 0 ? closing : Math.min(closing, referee.moveLimit() - firstPly);
    countWorth = COUNT_WORTH * (closing - left) / closing;
  }

  Seat seat() {
    return me;
  }

  boolean isFriend(Seat seat) {
    return friends[seat.index()];
  }

  /** Leaves out the moves that capture from an ally, unless they all do. */
  List<Move> loyal(Position position, List<Move> moves) {
    List<Move> loyal = moves.stream().filter(move -> !betrays(position, move)).toList();
    return loyal.isEmpty() ? moves : loyal;
  }

  /** Returns whether a move captures or chooses from a seat that is a friend only by its word. */
  boolean betrays(Position position, Move move) {
    for (int hop = 1; hop <= move.hops(); hop++) {
      if (holdsAlly(position, move.captured(hop))) {
        return true;
      }
    }
    for (Cell chosen : move.chosen()) {
      if (holdsAlly(position, chosen)) {
        return true;
      }
    }
    return false;
  }

  private boolean holdsAlly(Position position, @Nullable Cell cell) {
    return cell != null && !position.isEmpty(cell) && isAlly(position.pile(cell).owner());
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
    // The search expects the worst of its foes, so a loss at the limit may yet be turned round.
    int margin =
        countWorth > 0 && state.ply() == referee.moveLimit() ? estimate(state.position()) : 0;
    return winners.contains(me) ? won : -won + Math.max(-MOST_MARGIN, Math.min(0, margin));
  }

  /** A gain that can wait scores as well as one made now, so without haste it waits for ever. */
  int haste(int before, State after) {
    return Math.max(-MOST_HASTE, Math.min(MOST_HASTE, (estimate(after.position()) - before) / 4));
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
    lead += countWorth == 0 ? 0 : countWorth * countLead(position);
    return (int) Math.max(-DECIDED / 2, Math.min(DECIDED / 2, lead));
  }

  /** Returns how far the side is ahead of its nearest rival in the game's first score. */
  private long countLead(Position position) {
    List<Score> scores = referee.scores(position);
    if (scores.isEmpty()) {
      return 0;
    }
    long ours = 0;
    long rival = Integer.MIN_VALUE;
    for (Seat seat : seats) {
      long total = 0;
      for (Seat partner : seats) {
        total += referee.onSameSide(seat, partner) ? scores.get(0).of(partner) : 0;
      }
      ours = seat == me ? total : ours;
      rival = referee.onSameSide(me, seat) ? rival : Math.max(rival, total);
    }
    return ours - rival;
  }
}
