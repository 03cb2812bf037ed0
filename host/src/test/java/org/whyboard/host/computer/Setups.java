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

  /** Takes null for the usual start. */
  static State start(String game, String options, String position) {
    return position == null
        ? TestGames.referee(game, options).start()
        : of(game, options, position);
  }

  static State play(State start, String... moves) {
    State state = start;
    for (String move : moves) {
      state = state.play(state.matching(state.referee().board().path(move)).get(0));
    }
    return state;
  }

  /** Light is to move, and Dark threatens f8-f1 and f1-c1. */
  static State beforeTheLosingMove() {
    return play(
        TestGames.referee("outwit").start(),
        "e5-h8 e6-b3 d6-d1 d7-d2 g3-d3 d2-a2 d3-d10 f5-f10 f4-f1 h3-c3 i1-g1 f10-f2 g1-g3 f2-b2 d1-d9 g4-a4 h2-h7 i2-c2 b8-b4 a4-a3 b4-a4 a2-a1 d9-i9 b3-a2 d10-i10 b9-b3 f1-f10 a10-e10 a9-h9 e10-e1 a4-i4 e1-b1 f10-h10 c8-f8"
            .split(" "));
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
