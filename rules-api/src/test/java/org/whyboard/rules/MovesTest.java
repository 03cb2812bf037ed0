package org.whyboard.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whyboard.rules.testing.Race;

class MovesTest {
  /** A runner may also take two steps forward, as a move of two hops that nothing compels. */
  private static final class Sprint extends Race {
    @Override
    protected void moves(Position position, Cell from, Moves moves) {
      Cell middle = from.next(Direction.NORTH);
      if (middle != null && middle.next(Direction.NORTH) != null) {
        moves.allow(Move.startingOn(from).then(middle).then(middle.next(Direction.NORTH)));
      }
      super.moves(position, from, moves);
    }
  }

  @Test
  void longMovesKeepTheirPlaceAmongShortOnes() {
    Referee referee = Referee.of(new Sprint());
    State state = referee.start(referee.board().position("up a1:u a6:d"));

    assertThat(state.moves()).map(Move::toString).containsExactly("a1-a2-a3", "a1-a2", "a1-b1");
    assertThat(state.compulsion()).isNull();
    assertThat(state.play(0).position()).hasToString("down a3:u a6:d");
  }
}
