package org.whyboard.host.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.rules.InputException;
import org.whyboard.rules.State;

class PuzzleTest {
  private static final State HOME = Positions.of("outwit", "light e4:l a5:l d6:d");

  private static Puzzle puzzle(State start, String goal) {
    return new Puzzle(Goal.read(start, goal), () -> false);
  }

  @ParameterizedTest
  @CsvSource({
    "enter-corner piece=e4 moves=2, true, The only first move is e4-e10",
    "enter-corner piece=e4 moves=1, false, Not solvable",
    "enter-corner piece=e4 moves=3, false, 2 moves are enough",
    "win moves=2, false, Not solvable"
  })
  void theCheckSaysWhetherAGoalIsSound(String goal, boolean sound, String says) {
    PuzzleCheck check = PuzzleCheck.of(puzzle(HOME, goal));
    assertThat(check.sound()).isEqualTo(sound);
    assertThat(check.text().toString()).contains(says);
  }

  @Test
  void anyRouteIsAcceptedButOnlyWithTheRightPiece() {
    State start = Positions.of("outwit", "light e4:l a10:l a5:d b5:d");
    Puzzle puzzle = puzzle(start, "enter-corner piece=e4 moves=2");
    assertThat(puzzle.standing(Positions.after(start, "e4-e10 a5-a1 e10-i10")))
        .isEqualTo(Puzzle.Standing.SOLVED);
    assertThat(puzzle.standing(Positions.after(start, "e4-i4 a5-a1 i4-i10")))
        .isEqualTo(Puzzle.Standing.SOLVED);
    assertThat(puzzle.goal().isMetBy(Positions.after(start, "e4-e1 a5-a1 a10-i10"))).isFalse();
  }

  @Test
  void theOtherSideComingHomeIsNotTheSolversGoal() {
    State start = Positions.of("outwit", "light e4:l a5:d b9:d");
    State after = Positions.after(start, "e4-e1 a5-a1");
    assertThat(Goal.read(start, "enter-corner moves=2").isMetBy(after)).isFalse();
    assertThat(Goal.read(start, "enter-corner seat=any moves=2").isMetBy(after)).isTrue();
  }

  @Test
  void theDefenderFindsTheOnlyRefutationAndTheSlipIsNamed() {
    Puzzle puzzle = puzzle(HOME, "enter-corner piece=e4 moves=2");
    State defended = puzzle.reply(Positions.after(HOME, "e4-i4"));
    assertThat(defended.lastMove()).hasToString("d6-i6");
    assertThat(Clue.stages(puzzle, List.of("Author's"), defended))
        .map(clue -> clue.text().toString())
        .singleElement()
        .asString()
        .contains("Take a move back");
    State end = puzzle.reply(Positions.after(defended, "i4-i5"));
    assertThat(puzzle.standing(end)).isEqualTo(Puzzle.Standing.FAILED);
    assertThat(puzzle.slip(end).orElseThrow().lastMove()).hasToString("e4-i4");
  }

  @Test
  void hintsGoFromTheAuthorsToThePieceToTheMove() {
    assertThat(
            Clue.stages(puzzle(HOME, "enter-corner piece=e4 moves=2"), List.of("Look up."), HOME))
        .map(clue -> clue.text().toString())
        .containsExactly("Look up.", "Move the Light chip on e4.", "Play e4-e10.");
  }

  @Test
  void aGoalCanFreeAnotherSeat() {
    State start = Positions.of("game44", "black c3:b d4:ry a7:r h6:w");
    assertThat(PuzzleCheck.of(puzzle(start, "back-in-play seat=yellow moves=1")).sound()).isTrue();
    assertThat(puzzle(start, "back-in-play seat=white moves=1").solution()).isEmpty();
  }

  @Test
  void aPieceIsFollowedIntoPrisonAndAlongWithItsJailer() {
    State start = Positions.of("game44", "black c3:b d4:r h8:y h2:w");
    Goal goal = Goal.read(start, "take-prisoner piece=d4 moves=1");
    State taken = Positions.after(start, "c3xe5");
    assertThat(goal.isMetBy(taken)).isTrue();
    assertThat(goal.pieceIn(Positions.after(taken, "h8-g7 h2-g1 e5-d6"))).hasToString("d6");
  }

  @ParameterizedTest
  @CsvSource({
    "' Enter-Corner  MOVES = 2 piece=E4', enter-corner piece=e4 moves=2",
    "enter-corner seat=light moves=1, enter-corner moves=1",
    "stop-chip on=a1 seat=any moves=3, stop-chip seat=any on=a1 moves=3",
    "WIN moves=20, win moves=20"
  })
  void goalsAreWrittenOneWay(String typed, String stored) {
    Goal goal = Goal.read(HOME, typed);
    assertThat(goal).hasToString(stored).isEqualTo(Goal.read(HOME, stored));
    assertThat(goal.text().toString()).doesNotContain("{", "null");
  }

  @ParameterizedTest
  @CsvSource({
    "win, is not a goal",
    "win moves=0, from 1 to 20",
    "win moves=99999999999, is not a goal",
    "win seat=dark moves=1, only the number of moves",
    "fly moves=1, does not have",
    "slide piece=a1 moves=1, that square is empty",
    "slide seat=red moves=1, no seat",
    "slide moves=1 moves=2, at most once",
    "slide by=e4 moves=1, is not a condition"
  })
  void aBadGoalSaysWhy(String typed, String cause) {
    assertThatThrownBy(() -> Goal.read(HOME, typed))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }
}
