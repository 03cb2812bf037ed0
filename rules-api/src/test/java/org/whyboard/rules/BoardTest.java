package org.whyboard.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.rules.testing.Mills;
import org.whyboard.rules.testing.Race;

/** Points, lines and seats. */
class BoardTest {
  private final Board points = Mills.points().build();

  @Test
  void onlyTheNamedCellsArePlayedOn() {
    assertThat(points.cells()).map(Cell::name).startsWith("a1", "c1", "e1", "a3").hasSize(9);
    assertThat(points.cell("b2").isPlayable()).isFalse();
    assertThatThrownBy(() -> points.position("white b2:w")).hasMessageContaining("b2 is not one");
    assertThatThrownBy(() -> Mills.points().only("a1 z9").build()).hasMessageContaining("z9");
  }

  @Test
  void onlyLinesLeadToTheNextPointHoweverFarItIs() {
    Cell corner = points.cell("a1");

    assertThat(corner.next(Direction.EAST)).isEqualTo(points.cell("c1"));
    assertThat(points.cell("c1").next(Direction.WEST)).isEqualTo(corner);
    assertThat(corner.next(Direction.NORTH_EAST)).isNull();
    assertThat(points.lines()).hasSize(6).first().isEqualTo(points.path("a1-c1-e1"));
  }

  @Test
  void aVariantCanAddADiagonal() {
    Board board = Mills.points().lines("A1 C3 E5").build();

    assertThat(board.cell("e5").next(Direction.SOUTH_WEST)).isEqualTo(board.cell("c3"));
  }

  @Test
  void withoutLinesAHoleIsAnEdge() {
    Board board =
        Board.builder(3, 1)
            .only("A1 c1")
            .seat("up", 0, Seat.Symbol.NONE, 1)
            .seat("down", 0, Seat.Symbol.NONE, 1)
            .build();

    assertThat(board.lines()).isEmpty();
    assertThat(board.cell("a1").next(Direction.EAST)).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a1 c5", "a1 b2", "a1 a1"})
  void aLineJoinsPlayingPointsStraight(String line) {
    assertThatThrownBy(() -> Mills.points().lines(line).build())
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(line.replace(" ", ", "));
  }

  @Test
  void aSeatHasAForwardSideOrASymbol() {
    Seat up = Referee.of(new Race()).board().seat("up");

    assertThat(up.hasForward()).isTrue();
    assertThat(up.symbol()).isEqualTo(Seat.Symbol.AUTOMATIC);
    assertThat(points.seat("black").hasForward()).isFalse();
    assertThat(points.seat("black").symbol()).isEqualTo(Seat.Symbol.RING);
  }

  @Test
  void aVariantCanLetPlacedPiecesMove() {
    assertThat(points.isPlacing()).isFalse();
    assertThat(Mills.points().reserves().build().isPlacing()).isTrue();
    assertThat(Mills.points().placingOnly().reserves().build().isPlacingOnly()).isTrue();
    assertThat(Mills.points().placingOnly().placing().build().isPlacingOnly()).isFalse();
  }
}
