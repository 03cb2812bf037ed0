package org.whyboard.host.computer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.testing.Jobs;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

class SolverTest {
  private final Solver solver = new Solver(Jobs.onThreads(3));

  @ParameterizedTest
  @CsvSource({
    "english, '', , 6",
    "english, draw-after=10, black 14:B 19:B 32:W, 7",
    "english, '', black 14:B 19:B 32:W, 7",
    "lasca, '', , 6",
    "bashni, '', , 4",
    "game44, '', , 7",
    "game44, hemmed=pass draw-after=12, , 7",
    "game44-teams, '', , 6",
    "game44, hemmed=pass move-limit=30, , 5",
    "reversi, '', , 5",
    "morris, '', , 3",
    "russian, '', , 4",
    "outwit, '', light a9:l f4:l c8:d h3:d, 5",
    "outwit-leap, draw-after=6, light d6:l f4:l d7:d g4:d, 5"
  })
  void agreesWithExhaustiveSearch(
      String game, String options, @Nullable String position, int depth) {
    State start = Setups.start(game, options, position);
    int wins = 0;
    int none = 0;
    for (int seed = 0; seed < 60; seed++) {
      State state = Setups.nearTheEnd(start, seed, 1 + seed % (depth + 2));
      int shortest = -1;
      for (Seat seat : state.referee().board().seats()) {
        int expected = Exhaustive.shortestWin(state, seat, depth);
        Optional<Line> line = solver.shortest(state, Aim.win(seat), Horizon.plies(depth));
        assertThat(line.map(Line::plies).orElse(-1))
            .as("%s in %s", seat, state)
            .isEqualTo(expected);
        line.ifPresent(found -> assertIsBestPlay(found, seat));
        shortest = Math.max(shortest, expected);
      }
      assertThat(solver.win(state, depth, cleared -> {}).map(win -> win.line().plies()).orElse(-1))
          .isEqualTo(shortest);
      wins += shortest > 0 ? 1 : 0;
      none += shortest < 0 ? 1 : 0;
    }
    assertThat(wins).as("positions with a win").isPositive();
    assertThat(none).as("positions without").isPositive();
  }

  private static void assertIsBestPlay(Line line, Seat seat) {
    int left = line.plies();
    for (State state : line.states()) {
      left--;
      assertThat(Exhaustive.shortestWin(state, seat, left)).isEqualTo(left);
    }
  }

  @Test
  void listsTheFirstMovesThatMakeARuleFireWithinSomeOwnMoves() {
    int found = 0;
    for (int seed = 0; seed < 40; seed++) {
      State state = Setups.nearTheEnd(TestGames.referee("game44").start(), seed, 40);
      Seat seat = state.position().toMove();
      Predicate<Step> jumps = step -> step.reason().id().equals("jump") && step.seat() == seat;
      Predicate<State> goal =
          reached -> reached.ply() > state.ply() && reached.steps().stream().anyMatch(jumps);
      List<Move> expected =
          state.moves().stream()
              .filter(move -> Exhaustive.forces(state.play(move), seat, goal, 7, 1))
              .toList();
      assertThat(solver.firstMoves(state, Aim.state(seat, goal), Horizon.ownMoves(2)))
          .isEqualTo(expected);
      assertThat(solver.forces(state, Aim.state(seat, goal), Horizon.ownMoves(2)))
          .isEqualTo(!expected.isEmpty());
      found += expected.size();
    }
    assertThat(found).isPositive();
  }

  @Test
  void aMoveThatRepeatsAPositionForTheThirdTimeForcesNothing() {
    State fresh = Setups.of("outwit", "light a4:l e9:d");
    State once = Setups.play(fresh, "a4-a10", "e9-e1", "a10-a4", "e1-e10");
    State worn =
        Setups.play(once, "a4-i4", "e10-e1", "i4-a4", "e1-e10", "a4-i4", "e10-e1", "i4-a4");
    State same = Setups.of("outwit", worn.position().toString());
    Aim win = Aim.win(Setups.seat(fresh, "light"));
    Aim sameWin = Aim.win(Setups.seat(same, "light"));

    assertThat(solver.firstMoves(same, sameWin, Horizon.plies(4)))
        .map(Move::toString)
        .contains("e1-e10");
    assertThat(solver.firstMoves(worn, win, Horizon.plies(4)))
        .map(Move::toString)
        .doesNotContain("e1-e10");
  }

  @Test
  void aResultIsNotCarriedOverToTheSamePositionWithAnotherHistory() {
    State fresh = Setups.of("outwit", "draw-after=6", "light a4:l e9:d f10:d");
    State worn = Setups.play(fresh, "a4-a10", "f10-f1", "a10-a4", "f1-f10");
    Proof proof = new Proof(Aim.win(Setups.seat(fresh, "light")), new FailureTable(), () -> false);

    assertThat(worn.position()).isEqualTo(fresh.position());
    assertThat(proof.holds(worn, 3, 3)).isFalse();
    assertThat(proof.holds(fresh, 3, 3)).isTrue();
    assertThat(proof.holds(worn, 3, 3)).isFalse();
  }

  @Test
  void aFailureIsNotCarriedOverToTheSamePositionNearerTheMoveLimit() {
    State fresh = Setups.of("game44", "hemmed=pass move-limit=5", "black a1:B c1:B h8:Y");
    State later = Setups.play(fresh, "a1-b2", "h8-g7", "b2-a1", "g7-h8");
    Proof proof = new Proof(Aim.win(Setups.seat(fresh, "black")), new FailureTable(), () -> false);

    assertThat(later.position()).isEqualTo(fresh.position());
    assertThat(proof.holds(fresh, 2, 2)).isFalse();
    assertThat(proof.holds(later, 2, 2)).isTrue();
  }

  @Test
  void aFinishedGameHasItsWinnerAndNoLine() {
    State over = Setups.play(Setups.of("outwit", "light a10:l e5:d"), "a10-i10");
    Solver.Win win = solver.win(over, 3, cleared -> {}).orElseThrow();
    assertThat(win.winner().id()).isEqualTo("light");
    assertThat(win.line().moves()).isEmpty();
  }

  @Test
  void stopsWhenCancelled() {
    AtomicInteger asked = new AtomicInteger();
    Solver impatient = new Solver(() -> asked.incrementAndGet() > 500);
    assertThatThrownBy(() -> impatient.win(TestGames.referee("outwit").start(), 50, cleared -> {}))
        .isInstanceOf(CancellationException.class);
  }
}
