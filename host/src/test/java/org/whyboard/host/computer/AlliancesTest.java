package org.whyboard.host.computer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

class AlliancesTest {
  private final Referee referee = TestGames.referee("game44");

  private Alliances read(String text) {
    return Alliances.read(referee.board(), text);
  }

  @Test
  void existOnlyWithManySeatsAndNoTeams() {
    assertThat(Alliances.possibleIn(referee)).hasSize(6);
    assertThat(Alliances.possibleIn(TestGames.referee("game44-teams"))).isEmpty();
    assertThat(Alliances.possibleIn(TestGames.referee("outwit"))).isEmpty();
  }

  @Test
  void untidyTextReadsLikeCleanText() {
    assertThat(read(" White + YELLOW, red+black ")).hasToString("black+red yellow+white");
    assertThat(read("black+red+white")).hasToString("black+red black+white red+white");
    assertThat(read("None")).isEqualTo(Alliances.NONE);
    assertThatThrownBy(() -> read("black+green"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("green");
    assertThatThrownBy(() -> read("black+black"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("two different seats");
  }

  @Test
  void lastUntilBrokenAndSurviveSaving() {
    GameRecord record = GameRecord.of(referee);
    Node node = record.root();
    for (int ply = 0; ply < 4; ply++) {
      node = node.play(node.replay().move(0));
    }
    RecordedAlliances.set(record.at(1), read("black+red"));
    RecordedAlliances.set(record.at(3), Alliances.NONE);
    record.at(2).setCommand(Alliances.COMMAND, "black+green");

    String text = RecordWriter.write(record);
    GameRecord again = new RecordReader(TestGames.games()).read(text).get(0).require();

    assertThat(text).contains("[%allies black+red]", "[%allies none]");
    assertThat(
            IntStream.rangeClosed(0, 4)
                .mapToObj(ply -> RecordedAlliances.at(again.at(ply)).toString()))
        .containsExactly("none", "black+red", "black+red", "none", "none");
    assertThat(RecordedAlliances.describe(again.at(2)).get(0).toString())
        .contains("ignored", "green");
    assertThat(RecordedAlliances.describe(again.at(3)))
        .map(Text::toString)
        .containsExactly("Black and Red are no longer allies.");
  }
}
