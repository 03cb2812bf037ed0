package org.whyboard.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.rules.testing.Race;

class NotationTest {
  private static BoardBuilder seated(int side) {
    return Board.builder(side, side)
        .seat("black", 0, Direction.NORTH, 9)
        .seat("red", 0, Direction.SOUTH, 9);
  }

  private final Board board = seated(8).checkered().build();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "red b4:r d4:bR",
        " d4:bR  B4:r\tRED ",
        "red, b4 : r, d4: bR",
        "red\u00a0b4:r\nd4:bR"
      })
  void positionsReadInAnyOrderAndSpacing(String typed) {
    assertThat(board.position(typed)).hasToString("red b4:r d4:bR");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "b4:r|starts with the seat to move",
        "green b4:r|no seat \"green\"",
        "red b4:r b4:b|two piles on b4",
        "red b3:r|b3 is not one of the playing squares",
        "red z9:r|no square \"z9\"",
        "red b4:q|\"q\" on b4 is not a piece",
        "red b4:|No piece follows",
        "red b4|\"b4\" is not a square with its pieces"
      })
  void aBadPositionNamesItsCause(String typed, String cause) {
    assertThatThrownBy(() -> board.position(typed))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aPileHasAtMost64Pieces() {
    assertThat(board.position("red a1:" + "r".repeat(64)).pile(board.cell("a1")).height())
        .isEqualTo(64);
    assertThatThrownBy(() -> board.position("red a1:" + "r".repeat(65)))
        .hasMessageContaining("limit of 64");
  }

  @ParameterizedTest
  @ValueSource(strings = {"c3xe5xg7", "c3-e5-g7", "C3XE5xG7", "c3e5g7", "c3–e5 × g7", " c3 e5 g7 "})
  void movesReadWithAnySeparatorAndCase(String typed) {
    assertThat(board.path(typed)).hasToString("[c3, e5, g7]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "c3", "c3-", "-c3", "c3--e5", "hello", "c3-e99999999999"})
  void otherTextIsNotAMove(String typed) {
    assertThatThrownBy(() -> board.path(typed)).hasMessageContaining("is not a move");
  }

  @Test
  void theFileXIsNotMistakenForASeparator() {
    Board wide = seated(26).build();
    assertThat(wide.path("w1x2")).hasToString("[w1, x2]");
    assertThat(wide.path("x1xx3")).hasToString("[x1, x3]");
    Position far = wide.position("red z26:r a1:r m13:b");
    assertThat(far.cellsOf(wide.seat("red"))).map(Cell::name).containsExactly("a1", "z26");
  }

  @Test
  void numberedSquaresRunFromTheTopLeft() {
    Board numbered = seated(8).checkered().numbered().build();
    assertThat(numbered.at(1, 7).name()).isEqualTo("1");
    assertThat(numbered.at(0, 0).name()).isEqualTo("29");
    assertThat(numbered.path("1115")).hasToString("[11, 15]");
    assertThat(numbered.path("09x18")).hasToString("[9, 18]");
    assertThatThrownBy(() -> numbered.path("33-28")).hasMessageContaining("no square 33");
  }

  @Test
  void optionsAreWrittenInOneSpelling() {
    Settings settings =
        Referee.of(new Race(), "PACE = Quick files=3 holes=B2, a3 draw-after=060").settings();
    assertThat(settings).hasToString("pace=quick holes=b2,a3 draw-after=60");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "speed=2|no option \"speed\". It has files, pace, holes and draw-after.",
        "pace=fast|Choose slow or quick.",
        "files=0|from 1 to 26",
        "draw-after=many|cannot be \"many\"",
        "quick|Write name=value"
      })
  void aBadOptionNamesItsCause(String typed, String cause) {
    assertThatThrownBy(() -> Referee.of(new Race(), typed))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }
}
