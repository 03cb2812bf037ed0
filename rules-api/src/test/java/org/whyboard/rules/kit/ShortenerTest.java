package org.whyboard.rules.kit;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.testing.Race;

class ShortenerTest {
  private final State start = Referee.of(new Race()).start();

  /** The fault is in any move to the third rank. */
  private final Shortener shortener =
      new Shortener(
          start,
          way -> requireNonNull(way.get().lastMove()).to().rank() == 2 ? Fault.once("twice") : null,
          1);

  private FaultyGame wandering() {
    State state = start;
    for (String move : "a1-b1 a6-b6 b1-a1 b6-c6 a1-a2 c6-c5 a2-b2 c5-b5 b2-c2 b5-a5".split(" ")) {
      state = state.play(find(state, move));
    }
    return requireNonNull(shortener.look(state, find(state, "c2-c3")));
  }

  private static Move find(State state, String move) {
    return state.matching(state.referee().board().path(move)).get(0);
  }

  @Test
  void cuttingFindsAStraighterWayToTheSameMove() {
    FaultyGame cut = shortener.cut(wandering(), () -> true);

    assertThat(cut.game().split(" ")).hasSize(7).endsWith("c2-c3");
  }

  @Test
  void searchingFindsTheShortestGameWhateverItsLastMove() {
    assertThat(shortener.search(wandering(), () -> true).game()).isEqualTo("a1-a2 a6-b6 a2-a3");
  }
}
