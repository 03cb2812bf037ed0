package org.whyboard.host.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.review.Reviewed;
import org.whyboard.host.task.Job;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** The goals {@code stop-win} and {@code good-move}. */
class OneMoveGoalsTest {
  private static final State THREAT = Reviewed.clean(Reviewed.THREAT + "*").get(0).start();

  private static Puzzle puzzle(State start, String goal) {
    return new Puzzle(Goal.read(start, goal), Job.PLAIN);
  }

  private static Chapter chapter(String goal, String moves) {
    return Positions.lesson(Reviewed.THREAT + "[Goal \"" + goal + "\"]\n" + moves)
        .chapters()
        .get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Stop-Win  moves = 2 | stop-win moves=2",
        "good-move among = H7D7, c7-c4,h7-d7 | good-move among=h7-d7,c7-c4"
      })
  void theyAreStoredAsText(String typed, String stored) {
    assertThat(Goal.read(THREAT, typed)).hasToString(stored).isEqualTo(Goal.read(THREAT, stored));
  }

  @ParameterizedTest
  @CsvSource({
    "stop-win, is not a goal",
    "stop-win on=c1 moves=2, only the number of moves",
    "good-move, needs the good moves",
    "good-move among=, needs the good moves",
    "good-move among=h7-d7 moves=2, needs the good moves",
    "good-move among=h7-e7, h7-e7 is listed as a good move"
  })
  void aFaultyOneIsRefusedWithItsCause(String goal, String cause) {
    assertThatThrownBy(() -> Goal.read(THREAT, goal))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void theCheckSaysWhichMovesAreRight() {
    assertThat(PuzzleCheck.of(puzzle(THREAT, "stop-win moves=2")).text().toString())
        .contains("Solvable", "h7-d7");
    assertThat(PuzzleCheck.of(puzzle(THREAT, "stop-win moves=1")).text())
        .hasToString("Too easy: every move is right.");
    State lost = Positions.of("outwit", "light f7:l d1:d");
    assertThat(PuzzleCheck.of(puzzle(lost, "stop-win moves=1")).text().toString())
        .startsWith("Not solvable: after every move");
  }

  @Test
  void winningFirstStopsAWinToo() {
    State start = Positions.of("outwit", "light a10:l f1:d");

    assertThat(puzzle(start, "stop-win moves=1").keeping(start)).hasToString("[a10-i10]");
  }

  @ParameterizedTest
  @CsvSource({"english, 2", "reversi, 3", "game44, 2", "game44-teams, 2"})
  void stoppingAWinAgreesWithPlayingEverythingOut(String game, int moves) {
    int wrong = 0;
    for (long seed = 0; seed < 200 && wrong < 5; seed++) {
      State start = Reviewed.ending(game, 2 + (int) seed % 4, seed).start();
      Seat solver = start.position().toMove();
      List<Seat> seats = start.referee().board().seats();
      List<Move> safe =
          start.moves().stream()
              .filter(
                  move ->
                      seats.stream()
                          .filter(foe -> !start.referee().onSameSide(foe, solver))
                          .noneMatch(
                              foe -> wins(start.play(move), foe, moves * seats.size() - 1, moves)))
              .toList();

      assertThat(puzzle(start, "stop-win moves=" + moves).keeping(start)).isEqualTo(safe);
      wrong += start.moveCount() - safe.size();
    }
    assertThat(wrong).isPositive();
  }

  private static boolean wins(State state, Seat seat, int plies, int moves) {
    if (state.outcome() != null) {
      return state.outcome().winners().contains(seat);
    }
    Seat mover = state.position().toMove();
    int left = mover == seat ? moves - 1 : moves;
    if (plies == 0 || left < 0) {
      return false;
    }
    var results = state.moves().stream().map(move -> wins(state.play(move), seat, plies - 1, left));
    return state.referee().onSameSide(mover, seat)
        ? results.anyMatch(won -> won)
        : results.allMatch(won -> won);
  }

  @Test
  void theKeyFindsASolutionThatStopsNothing() {
    Chapter chapter = chapter("stop-win moves=2", "18. c7-c10 *");

    Solution solution = Solution.of(chapter, chapter.goal(), Duration.ofDays(1), Job.PLAIN);

    assertThat(String.valueOf(solution.problem())).contains("After c7-c10, Dark can force a win");
    assertThat(solution.right()).contains(solution.line().get(0).move());
  }

  @Test
  void theHintLeadsToTheFirstGoodMove() {
    assertThat(Clue.stages(puzzle(THREAT, "good-move among=h7-d7,g3-g10"), List.of(), THREAT))
        .map(clue -> clue.text().toString())
        .containsExactly("Move the Light chip on h7.", "Play h7-d7.");
  }
}
