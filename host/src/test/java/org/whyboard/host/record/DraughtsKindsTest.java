package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.record.Records.assertSurvivesSaving;
import static org.whyboard.host.record.Records.clean;
import static org.whyboard.host.record.Records.mainLine;
import static org.whyboard.host.record.Records.read;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.testing.TestGames;

/** Russian and international records, and telling the kinds of draughts apart. */
class DraughtsKindsTest {
  private static final String RUSSIAN = "[GameType \"25\"]\n";
  private static final String INTERNATIONAL = "[GameType \"20\"]\n";

  @Test
  void russianShortFormsAreReadAndNeverWritten() {
    assertThat(RecordWriter.write(clean(RUSSIAN + "1. cd4 fe5 2. d:f6 ge5 1:0")))
        .isEqualTo(RUSSIAN + "[Result \"1-0\"]\n\n1. c3-d4 f6-e5 2. d4:f6 g7:e5 *\n");
    assertThat(clean(RUSSIAN + "[Result \"0:1\"] cd4").result()).isEqualTo("0-1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"W:WKh8:Bc7,e7,f6,c5", "W:WK4:B6,7,11,14"})
  void aRussianSetUpHasLettersOrNumbers(String setup) {
    GameRecord record = clean(RUSSIAN + "[FEN \"" + setup + "\"] 1. h8:d8");
    assertThat(mainLine(assertSurvivesSaving(record))).isEqualTo("h8xd4xb6xd8");
  }

  @Test
  void anIllegalRussianCaptureIsSavedAsItWas() {
    assertThat(RecordWriter.write(read(RUSSIAN + "1. c3:e5 f6-g5").require()))
        .contains("1. c3:e5 f6-g5 *");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2-0", "1-1", "0-2", "1-0"})
  void anInternationalResultIsSavedAsItWasWritten(String result) {
    assertThat(RecordWriter.write(clean(INTERNATIONAL + "1. 32-28 " + result)))
        .contains("[Result \"" + result + "\"]");
  }

  @Test
  void aWronglyStatedNumberingGivesWayToTheUsualOne() {
    String tag = "[GameType \"20,W,10,10,N1,0\"]\n";
    assertThat(mainLine(assertSurvivesSaving(clean(tag + "1. 32-28 18-23"))))
        .isEqualTo("32-28 18-23");
    assertThat(mainLine(clean(tag + "1. 19-23 33-28"))).isEqualTo("32-28 18-23");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          english       | 1. 11-15 23-19
          english       | [FEN "W:WK29:BK4"] *
          english       | [FEN "W:WK22:BK10"] 22-18
          international | 1. 32-28 19-23
          international | [FEN "W:WK46:B37,19"] *
          international | [FEN "W:W22:B9"] 1. 22-18 9-14 2. 18-13 14-20
          russian       | 1. c3-d4 d6-c5
          russian       | 1. cd4 fe5 2. df6 ge5 1:0
          russian       | 1. 22-18 11-15 2. 18x11 8x15
          russian       | [FEN "W:WK29:B4"] 1. a1-f6
          russian       | [FEN "W:WK29:B5"] 1. 29-25 5-9 2. 25-4
          russian       | [FEN "B:Wc3:Bf6"] *
          lasca         | 1. c3-d4 e5xc3 2. b2xd4
          """)
  void anUntaggedRecordIsTheKindInWhichItReplays(String game, String text) {
    GameRecord record = clean(text);
    assertThat(record.referee().gameId()).isEqualTo(game);
    assertThat(record.tags()).doesNotContainKeys("GameType", "Variant");
    assertThat(assertSurvivesSaving(record).referee().gameId()).isEqualTo(game);
  }

  @ParameterizedTest
  @ValueSource(strings = {"english", "international", "russian"})
  void aRandomGameIsRecognisedWithoutItsTag(String game) {
    Random random = new Random(7);
    for (int round = 0; round < 10; round++) {
      GameRecord record = Records.random(TestGames.referee(game), random, 30);
      record.setTag("GameType", null);
      String text = RecordWriter.write(record);
      assertThat(clean(text).referee().gameId()).isEqualTo(game);
      assertThat(new RecordReader(TestGames.fresh()).read(text).get(0).missingGame())
          .isEqualTo(game);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          english       | 2 | 1. 11-15 23-19 2. 8-12
          international | 1 | 1. 32-28 19-25
          international | 0 | 1. 32-22 19-23 2. 37-32
          russian       | 2 | 1. c3-d4 d6-c5 2. b2-b3
          """)
  void oneThatReplaysInNoneIsReportedInTheBestFit(String game, int plies, String text) {
    Reading reading = read(text);
    assertThat(reading.require().referee().gameId()).isEqualTo(game);
    assertThat(reading.plies()).isEqualTo(plies);
    assertThat(reading.problems().get(0).rule()).isNotNull();
    assertThat(RecordWriter.write(reading.require())).doesNotContain("GameType").contains(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''            | international | 1. 32-28 19-23
          english       | international | 1. 32-28 19-23
          english       | international | [FEN "W:WK46:B37,19"] *
          english       | international | [FEN "W:W28:B9"] 28-22 9-14 22-18 14-20 18-12 20-35
          english       | international | [GameType "20"]
          ''            | russian       | 1. cd4 fe5
          english       | russian       | 1. c3-d4 f6-e5
          english       | russian       | [FEN "W:W22:B11"] 1. c3-d4
          international | russian       | [FEN "W:Wc3:Bf6"] *
          international | english       | 1. 11-15 23-19
          international | english       | [FEN "W:W22:B11:H0:F33"] *
          russian       | english       | [FEN "W:WK22:BK10"] 22-18
          ''            | reversi       | [GameType "50"]
          ''            | reversi       | [Variant "Othello"]
          ''            | morris        | [Variant "Nine Men's Morris"]
          """)
  void aKindThatIsNotInstalledIsOffered(String installed, String offered, String text) {
    Games games = TestGames.fresh();
    games.offer(installed).ifPresent(games::install);
    Reading reading = new RecordReader(games).read(text).get(0);
    assertThat(reading.missingGame()).isEqualTo(offered);
    assertThat(reading.problems().toString()).contains("plugin install " + offered);
  }

  @Test
  void aGameOfFourThatOpensLikeDraughtsIsStillAskedAbout() {
    Random random = new Random(8);
    for (int round = 0; round < 20; round++) {
      GameRecord record = GameRecord.of(TestGames.referee("game44"));
      for (Node node = record.root(); node.ply() < 6; ) {
        node = node.play(node.replay().move(random.nextInt(node.replay().moveCount())));
      }
      String moves = mainLine(record);
      assertThat(read(moves).needsGame()).as(moves).isTrue();
      assertThat(new RecordReader(TestGames.fresh()).read(moves).get(0).needsGame()).isTrue();
    }
  }

  @Test
  void aGameThatIsSwitchedOffIsNamedForItsGameType() {
    Games games = Games.bundled();
    games.repository().setOn("russian", false);
    assertThat(new RecordReader(games).read(RUSSIAN).get(0).problems().toString())
        .contains("plugin on russian");
  }
}
