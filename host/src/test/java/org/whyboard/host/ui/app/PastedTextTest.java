package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Settings;

class PastedTextTest {
  private static GameRecord paste(String text) {
    Games games = TestGames.games();
    return PastedText.read("clipboard", text, TestGames.referee("outwit"), games)
        .load(0, new RecordReader(games))
        .require();
  }

  @Test
  void aPositionIsTakenInTheGameOnTheBoardHoweverItIsSpaced() {
    GameRecord record = paste("  light\n a5:l   d6:d\r\n");
    assertThat(record.referee().game().id()).isEqualTo("outwit");
    assertThat(record.start().position()).hasToString("light a5:l d6:d");
  }

  @Test
  void anotherGamesPositionFindsItsGame() {
    String start = TestGames.referee("game44").start().position().toString();
    assertThat(paste(start).referee().game().id()).isEqualTo("game44");
  }

  @Test
  void aDialectsSetUpIsAPositionToo() {
    assertThat(paste("B:W18,K10:B12,K22").referee().game().id()).isEqualTo("english");
  }

  @Test
  void aWrongPositionIsExplainedByTheGameOnTheBoard() {
    assertThatThrownBy(() -> paste("light z99:l"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("z99");
  }

  @Test
  void aPluginThatFailsOnTheBoardDoesNotKeepOtherGamesFromBeingPasted() {
    Games games = TestGames.games();
    Game faulty =
        new Game() {
          @Override
          public String id() {
            return "faulty";
          }

          @Override
          public Rules rules(Settings settings) {
            return TestGames.game("outwit").rules(settings);
          }

          @Override
          public RuleCard card() {
            return TestGames.game("outwit").card();
          }

          @Override
          public Dialect dialect() {
            throw new IllegalStateException("out of order");
          }
        };

    RecordFile pasted = PastedText.read("clipboard", "light a5:l d6:d", Referee.of(faulty), games);

    assertThat(pasted.load(0, new RecordReader(games)).require().referee().game().id())
        .isEqualTo("outwit");
  }

  @Test
  void aPositionMayEndWithReserves() {
    for (String position : new String[] {"white reserve:w9,b9", "black d2:w reserve:w8,b9"}) {
      assertThat(paste(position).start().position()).hasToString(position);
    }
  }
}
