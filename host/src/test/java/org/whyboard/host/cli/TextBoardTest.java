package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Seat;

class TextBoardTest {
  @Test
  void joinsPointsByTheirLinesAndCountsReserves() {
    Board board =
        Board.builder(3, 3)
            .only("a1 c1 b2 a3 c3")
            .lines("a1 c1", "a1 a3", "a1 b2 c3", "a3 b2")
            .placing()
            .reserves()
            .seat("white", 0xFFFFFF, Seat.Symbol.NONE, 3)
            .seat("black", 0, Seat.Symbol.NONE, 3)
            .build();
    String text = TextBoard.draw(board.position("white a1:w b2:b reserve:w2,b1"), board.path("a1"));
    assertThat(text.lines())
        .containsExactly(
            " 3  .       .",
            "    | \\   /",
            " 2  |   b",
            "    | /",
            " 1 [w]------.",
            "    a   b   c",
            "In hand: w 2, b 1");
  }

  @Test
  void putsTheFirstRankOnTopWhereTheGameDoes() {
    Board board = TestGames.referee("reversi").board();
    assertThat(TextBoard.draw(board.position("black a1:b"), List.of()).lines())
        .startsWith("    a  b  c  d  e  f  g  h", " 1  b  .  .  .  .  .  .  .");
  }
}
