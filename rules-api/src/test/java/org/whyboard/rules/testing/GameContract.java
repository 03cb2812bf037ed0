package org.whyboard.rules.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.kit.Conformance;
import org.whyboard.rules.kit.Report;

/** What each of Whyboard's own games has to pass. */
public abstract class GameContract {
  protected abstract Game game();

  /** The published counts from depth 1, for each set of options. */
  protected abstract Map<String, long[]> perft();

  protected final State from(String position) {
    return Play.from(game(), "", position);
  }

  @Test
  void playsAsTheIndependentRefereeDoes() throws IOException {
    for (Vector vector : Vector.read(game(), "moves")) {
      State before = Play.from(game(), vector.options(), vector.position());
      State after = Play.moves(before, vector.move());
      String name = vector.position() + " " + vector.move();
      assertThat(before.moves().stream().map(Move::toString).sorted().toList())
          .as(name)
          .isEqualTo(vector.legal());
      assertThat(after.position()).as(name).hasToString(vector.after());
      assertThat(Play.winners(after)).as(name).isEqualTo(vector.winners());
      if (vector.steps() != null) {
        assertThat(Play.rules(after)).as(name).isEqualTo(vector.steps());
      }
    }
  }

  protected final void assertRefusalVectors() throws IOException {
    for (Vector vector : Vector.read(game(), "refusals")) {
      State state = Play.from(game(), vector.options(), vector.position());
      assertThat(Play.refusal(state, vector.attempt()).reason().id())
          .as(vector.position() + " " + vector.attempt())
          .isIn(vector.breaks());
    }
  }

  @Test
  void countsThePublishedMoveSequences() {
    perft()
        .forEach(
            (options, counts) -> {
              State start = Referee.of(game(), options).start().playOn();
              for (int depth = 1; depth <= counts.length; depth++) {
                assertThat(Play.perft(start, depth))
                    .as("depth " + depth)
                    .isEqualTo(counts[depth - 1]);
              }
            });
  }

  @Test
  void conformsWithADiagramForEveryRule() {
    Report report = Conformance.check(game());
    assertThat(report.failures()).isEmpty();
    assertThat(report.warnings()).isEmpty();
  }

  @Test
  void recordedStepsLeadToWhereSilentPlayWent() {
    inRandomGames(
        state -> {
          Position replayed = state.previous().position();
          for (Step step : state.steps()) {
            assertThat(step.before()).isEqualTo(replayed);
            replayed = step.applyTo(replayed);
            assertThat(step.after()).isEqualTo(replayed);
          }
          assertThat(replayed.withToMove(state.position().toMove())).isEqualTo(state.position());
          Step last = state.steps().get(state.steps().size() - 1);
          assertThat(last.kind() == Step.Kind.END).isEqualTo(state.outcome() != null);
        });
  }

  @Test
  void everyAttemptIsLegalOrRefusedByARuleOnTheCard() {
    Random random = new Random(7);
    inRandomGames(
        state -> {
          Board board = state.referee().board();
          List<Cell> path = new ArrayList<>();
          if (state.moveCount() > 0 && random.nextInt(4) > 0) {
            Move legal = state.move(random.nextInt(state.moveCount()));
            path.addAll(legal.cells().subList(0, 1 + random.nextInt(legal.cells().size())));
          }
          while (path.size() < (board.isPlacingOnly() ? 1 : 2) || random.nextInt(3) == 0) {
            path.add(board.at(random.nextInt(board.files()), random.nextInt(board.ranks())));
          }
          Refusal refusal = state.whyNot(path);
          if (refusal == null) {
            assertThat(state.moves()).containsAll(state.matching(path));
            assertThat(state.matching(path)).hasSize(1);
          } else {
            assertThat(state.moves()).noneMatch(move -> move.cells().equals(path));
            assertThat(state.referee().card().entry(refusal.reason())).as("%s", path).isNotNull();
            assertThat(refusal.text().toString()).doesNotContain("{").endsWith(".");
          }
        });
  }

  @Test
  void repetitionIsCalledExactlyOnAThirdOccurrence() {
    inRandomGames(
        state -> {
          int times = 0;
          for (State at = state; at != null; at = at.previous()) {
            times += at.position().equals(state.position()) ? 1 : 0;
          }
          boolean called =
              state.outcome() != null && state.outcome().reason().id().equals("repetition");
          assertThat(called).isEqualTo(times == 3);
        });
  }

  /** Shows a check each state after a move, in seeded random games of 4,000 moves in all. */
  protected final void inRandomGames(Consumer<State> check) {
    Random random = new Random(2001);
    State start = Referee.of(game()).start();
    State state = start;
    for (int ply = 0; ply < 4_000; ply++) {
      state = state.outcome() == null ? state : start;
      state = state.play(random.nextInt(state.moveCount()));
      check.accept(state);
    }
  }
}
