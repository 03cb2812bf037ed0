package org.whyboard.jumping;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.whyboard.jumping.Variants.Hook;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** What holds in seeded random games under random sets of hooks. */
class MoveFinderTest {
  private static void inRandomVariants(BiConsumer<State, String> check) {
    Random random = new Random(25);
    for (int game = 0; game < 80; game++) {
      Hook[] hooks =
          Arrays.stream(Hook.values()).filter(hook -> random.nextInt(4) == 0).toArray(Hook[]::new);
      State state = Referee.of(Variants.on(5 + game % 2, hooks)).start();
      while (state.moveCount() > 0 && state.moveCount() < 100 && state.ply() < 30) {
        check.accept(state, Arrays.toString(hooks) + " " + state);
        state = state.play(random.nextInt(state.moveCount()));
      }
    }
  }

  @Test
  void everyJumpHasSomethingToJumpAndRoomToLand() {
    inRandomVariants(
        (state, name) -> {
          for (Move move : state.moves()) {
            for (Step step : state.play(move).steps()) {
              if (step.kind() == Step.Kind.JUMP) {
                assertThat(step.cells())
                    .as(name)
                    .map(step.before()::isEmpty)
                    .containsExactly(false, false, true);
              }
            }
          }
        });
  }

  /** Refusals come from looking everywhere, so a move that the lookout missed would have none. */
  @Test
  void everyHopThatNoLegalMoveMakesIsRefusedByARule() {
    inRandomVariants(
        (state, name) -> {
          Move last = state.move(state.moveCount() - 1);
          List<List<Cell>> beginnings = new ArrayList<>(List.of(last.cells()));
          state
              .position()
              .cellsOf(state.position().toMove())
              .forEach(cell -> beginnings.add(List.of(cell)));
          for (List<Cell> beginning : beginnings) {
            for (Cell next : state.position().board().cells()) {
              List<Cell> path = new ArrayList<>(beginning);
              path.add(next);
              assertTrulyRefusedIfAtAll(state, path, name + " " + path);
            }
          }
        });
  }

  private static void assertTrulyRefusedIfAtAll(State state, List<Cell> path, String name) {
    Refusal refusal = state.whyNot(path);
    if (refusal == null) {
      return;
    }
    assertThat(refusal.reason().id()).as(name).isNotEqualTo("unexplained");
    assertThat(refusal.text().toString()).as(name).doesNotContain("{");
    if (refusal.text().key().equals("move.overrun")) {
      assertThat(state.compulsion()).as("%s goes on after a plain step", name).isNull();
      return;
    }
    Direction way = path.get(path.size() - 2).directionTo(path.get(path.size() - 1));
    if (way != null && Direction.DIAGONAL.contains(way)) {
      assertThat(refusal.reason()).as(name).isNotEqualTo(JumpingRules.DIAGONAL_ONLY);
    }
  }
}
