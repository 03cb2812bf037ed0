package org.whyboard.host.computer;

import java.util.Objects;
import java.util.Random;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** States for tests. */
final class Setups {
  private Setups() {}

  static State of(String game, String position) {
    return of(game, "", position);
  }

  static State of(String game, String options, String position) {
    Referee referee = TestGames.referee(game, options);
    return referee.start(referee.board().position(position));
  }

  static State play(State start, String... moves) {
    State state = start;
    for (String move : moves) {
      state = state.play(state.matching(state.referee().board().path(move)).get(0));
    }
    return state;
  }

  static Seat seat(State state, String id) {
    return state.referee().board().seat(id);
  }

  /** Plays a seeded random game, and returns the state a few moves before its end. */
  static State nearTheEnd(State start, long seed, int pliesBack) {
    Random random = new Random(seed);
    State state = start;
    while (state.outcome() == null) {
      state = state.play(random.nextInt(state.moveCount()));
    }
    for (int back = 0; back < pliesBack && state.previous() != null; back++) {
      state = Objects.requireNonNull(state.previous());
    }
    return state;
  }
}
