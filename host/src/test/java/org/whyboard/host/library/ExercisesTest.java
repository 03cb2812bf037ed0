package org.whyboard.host.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.lesson.Positions;
import org.whyboard.rules.State;

/** Proves answers to exercises in which pupils build a position, so that no claim can hold them. */
class ExercisesTest {
  /** Game 44, lesson 4, "Build a cage": the cage holds, and each of its pawns is needed. */
  @ParameterizedTest
  @CsvSource({"a3:b, b4 c5", "d4:b, c5 b6 e5 f6", "a7:b, b8", "d2:B, c1 e1 c3 e3 b4 f4"})
  void aCageHasNoPawnToSpare(String captive, String cells) {
    List<String> cage = Arrays.asList(cells.split(" "));
    assertThat(caged(captive, cage).moves()).isEmpty();
    for (String gap : cage) {
      List<String> rest = cage.stream().filter(cell -> !cell.equals(gap)).toList();
      assertThat(caged(captive, rest).moves()).as("moves without %s", gap).isNotEmpty();
    }
  }

  /** Outwit, lesson 3, "Make a maze": the challenge for quick pairs can be met. */
  @Test
  void fiveRocksCanMakeAMazeOfSixSlides() {
    assertThat(
            Claim.read("alone light 6")
                .holdsIn(Positions.of("outwit", "light i3:l h3:d g3:d i4:d f10:d e8:d")))
        .isTrue();
  }

  /** A far-off Yellow pawn keeps Black from having won when the cage is empty. */
  private static State caged(String captive, List<String> cage) {
    String pawns = cage.stream().map(cell -> " " + cell + ":r").collect(Collectors.joining());
    return Positions.of("game44", "black h8:y " + captive + pawns);
  }
}
