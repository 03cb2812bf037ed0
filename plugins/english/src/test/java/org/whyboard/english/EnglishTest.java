package org.whyboard.english;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Board;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Game;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.testing.GameContract;
import org.whyboard.rules.testing.Play;

class EnglishTest extends GameContract {
  @Override
  protected Game game() {
    return new English();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of("", new long[] {7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680});
  }

  @Test
  void setUpsReadAndWriteAsInPdn() {
    Board board = Referee.of(game()).board();
    Dialect pdn = game().dialect();
    Position position = pdn.readSetup(board, "W:BK22, 1-3:W18,K10.");
    assertThat(position).hasToString("white 22:B 18:w 10:W 1:b 2:b 3:b");
    assertThat(pdn.writeSetup(position)).isEqualTo("W:WK10,18:B1,2,3,K22");
    assertThatThrownBy(() -> pdn.readSetup(board, "B:W33:B1")).hasMessageContaining("33");
    assertThatThrownBy(() -> pdn.readSetup(board, "B:Wa1:B1")).hasMessageContaining("\"A1\"");
  }

  @Test
  void aShortenedCaptureMustFitOnlyOneMove() {
    State state = from("black 1:b 6:w 14:w 15:w 22:w 23:w");
    assertThat(Play.refusal(state, "1x26").reason().id()).isEqualTo("ambiguous-move");
    assertThat(Play.moves(state, "1x17x26").lastMove()).hasToString("1x10x17x26");
  }

  @Test
  void aShortenedCaptureThatEndsTooSoonIsRefusedForThat() {
    State state = from("black 1:b 6:w 14:w 15:w 22:w 23:w");
    assertThat(Play.refusal(state, "1x17").reason().id()).isEqualTo("keep-jumping");
    assertThat(Play.refusal(state, "1x18").reason().id()).isEqualTo("diagonal-only");
  }
}
