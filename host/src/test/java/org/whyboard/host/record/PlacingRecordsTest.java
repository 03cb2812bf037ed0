package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whyboard.host.record.Records.READER;
import static org.whyboard.host.record.Records.assertSurvivesSaving;
import static org.whyboard.host.record.Records.clean;
import static org.whyboard.host.record.Records.mainLine;
import static org.whyboard.host.record.Records.read;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.testing.TestGames;

/** Records of games in which one cell is a move. */
class PlacingRecordsTest {
  private static final String REVERSI = "[GameType \"50\"]\n";
  private static final String MORRIS = "[Variant \"morris\"]\n";

  /** White has no reply to c1 or to c8. */
  private static final String WHITE_PASSES = REVERSI + "[FEN \"black a1:b b1:w a8:b b8:w\"]\n";

  private static final String BLACK_PASSES =
      REVERSI + "[FEN \"black a1:w b1:b a8:w b8:b h4:b h5:w\"]\n";
  private static final String SLIDING =
      MORRIS + "[FEN \"white a1:w d1:w g4:w c5:w b2:b d6:b f6:b e4:b\"]\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. F5 D6\n2. C3 D3",
        "1.f5 d6 2.c3 d3",
        "1. f5 2. d6 3. c3 4. d3",
        "f5d6c3d3",
        "F5d6C3d3",
        "f5d6\nc3d3",
        "1. f5d6 2. c3d3",
        "f5-d6-c3-d3",
        "1. f5 - d6 2. c3 / d3",
        "f5 → d6 → c3 → d3",
        "f5, d6, c3, d3.",
        "f5; d6; c3; d3",
        "f5\nd6\nc3\nd3",
        "- f5\n- d6\n- c3\n- d3",
        "1) f5 d6 2) c3 d3",
        "1 f5 d6\n2 c3 d3",
        "f5 then d6, and then c3 and d3",
        "Moves: f5d6c3d3",
        "Black f5 White d6 Black c3 White d3",
        "Black: f5\nWhite: d6\nB: c3\nW: d3",
        "P1: f5\nP2: d6\nP1: c3\nP2: d3",
        "P1 f5\nP2 d6\nP1 c3\nP2 d3",
        "Ana f5\nBen d6\nAna c3\nBen d3",
        "Black plays f5.\nWhite places a disc on d6.\nSchwarz setzt auf c3.\nBlanc pose en d3.",
        "Move,Black,White\n1,f5,d6\n2,c3,d3",
        "No;Player;Square;Remark\n1;Ana;f5;aims at c3\n2;Ben;d6;\n3;Ana;c3;\n4;Ben;d3;ok",
        "| 1 | f5 | d6 |\n| 2 | c3 | d3 |",
        "f5 good move\nd6 I was not sure\nc3: best\nd3",
        "1. f5 good move\nd6 :)\n2. c3 d3",
        "1. f5 4-1 d6 3-3\n2. c3 5-2 d3 4-4",
        "Class B2\n1. f5 d6 2. c3 d3",
        "Class: C4\nAna: f5\nBen: d6\nAna: c3\nBen: d3",
        "1. f5 turns e5\nd6 turns d5\n2. c3 d3",
        "1. f5 d6 c5 would be bad\n2. c3 d3",
        "1. f5 d6, c5 next\n2. c3 d3",
        "1. f5 d6 - c5 next\n2. c3 d3",
        "1. f5 d6 and c5\n2. c3 d3",
        "1. f5 d6\nWhich is best? c5.\n2. c3 d3",
        "B2 homework\n1. f5 d6 2. c3 d3",
        "1. f5 d6 aiming at c4 2. c3 d3",
        "1. f5 d6 leaves c4, c5 and c6 open\n2. c3 d3",
        "1. f5 d6, f4 was better\n2. c3 d3",
        "1. f5 d6 the corner (a1) comes later\n2. c3 d3",
        "1. f5 d6 (a1 and h1 are corners) 2. c3 d3",
        "1. f5 d6\nc5 gives Black the edge.\n2. c3 d3",
        "1. f5 d6\nc5 loses\n2. c3 d3",
        "1. f5 d6\nBlack's f5 turned e5.\n2. c3 d3",
        "1. f5 d6\nFrom c5 Black would attack.\n2. c3 d3",
        "1. f5 d6\na1, h1, a8 and h8 are the corners.\n2. c3 d3",
        "1. f5 d6\nBetter: f4\n2. c3 d3",
        "f5 d6\nc5 gives Black the edge.\nc3 d3",
        "1. f5 d6 2. c3 d3\nThe disc on e4 is safe.",
        "1. f5 d6 2. c3 d3\nWhite won 40-24",
      })
  void readsFourPlacings(String moves) {
    GameRecord record = clean(REVERSI + moves);
    assertThat(mainLine(record)).isEqualTo("f5 d6 c3 d3");
    assertThat(record.result()).isEqualTo("*");
    clean(RecordWriter.write(assertSurvivesSaving(record)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. d2 d3 2. b2 a7 3. f2xa7 g7",
        "d2 d3 b2 a7 f2 a7 g7",
        "d2d3b2a7f2xa7g7",
        "D2 D3 B2 A7 F2A7 G7",
        "1. d2 - d3 2. b2 - a7 3. f2 x a7 g7",
        "1. d2 d3 2. b2 a7 3. f2-a7 g7",
        "1. d2 d3 2. b2 a7 3. f2 takes a7 g7",
        "1. d2 d3 2. b2 a7 3. f2xa7 takes a7\n3... g7",
        "No,Point,Takes\n1,d2,\n2,d3,\n3,b2,\n4,a7,\n5,f2,a7\n6,g7,",
        "1. d2 d3 2. b2 a7 3. f2xa7 the mill b2 d2 f2 is closed\n3... g7",
      })
  void readsPlacingsAndAChoice(String moves) {
    GameRecord record = clean(MORRIS + moves);
    assertThat(mainLine(record)).isEqualTo("d2 d3 b2 a7 f2xa7 g7");
    assertThat(RecordWriter.write(assertSurvivesSaving(record))).contains("f2xa7");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. g4-g1xb2 e4-e5",
        "g4 g1 b2 e4 e5",
        "1. g4 g1 b2 good move\n1... e4 e5",
        "1. g4 - g1 - b2 good move\n1... e4 - e5",
        "g4g1b2 e4e5",
        "g4g1xb2 e4 - e5",
        "g4 to g1 x b2\ne4 -> e5",
        "1,g4-g1,b2\n2,e4-e5,",
        "From,To,Takes\ng4,g1,b2\ne4,e5,",
      })
  void readsSlidesAndAChoice(String moves) {
    assertThat(mainLine(assertSurvivesSaving(clean(SLIDING + moves)))).isEqualTo("g4-g1xb2 e4-e5");
  }

  @Test
  void keepsVariationsMarksCommentsAndReserves() {
    String text =
        MORRIS
            + "[FEN \"white a1:w d1:w b2:b d6:b reserve:w7,b7\"]\n[Result \"*\"]\n\n"
            + "1. g1xb2! {[%csl Rb2]} (1. d2? g1 (1... d3)) 1... b2 2. d2 *\n";
    assertThat(RecordWriter.write(clean(text))).isEqualTo(text);
    assertThat(clean(REVERSI + "f5 (d3) d6 (f4 e3)").nodes()).hasSize(6);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. c1 2. c8",
        "1. C1 C8",
        "c1c8",
        "1. c1 pass 2. c8",
        "1. c1 -- 2. c8",
        "c1 -- c8",
        "1. C1 PA 2. C8 PA PA",
        "c1pac8",
        "c1--c8",
        "Black: c1\nWhite: pass\nBlack: c8",
        "Black c1\nWhite passes\nBlack c8"
      })
  void aPassThatWasDueMayBeWrittenOrLeftOut(String moves) {
    assertThat(assertSurvivesSaving(clean(WHITE_PASSES + moves)).mainLine())
        .hasToString("[1. c1, 2. c8]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"h6 c1 c8", "1. H6 C1\n2. C8", "1. h6 c1 2. pass c8", "1. h6 c1 2. -- c8"})
  void theSecondSeatKeepsItsDotsAfterAPass(String moves) {
    assertThat(assertSurvivesSaving(clean(BLACK_PASSES + moves)).mainLine())
        .hasToString("[1. h6, 1... c1, 2... c8]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          reversi | 1. f5 d6¶2. a1 d3 3. c4        | 2 | 3 | a1
          reversi | f5d6a1d3c4                     | 2 | 2 | a1
          reversi | f5d6cd3c4                      | 2 | 2 | cd3c4
          reversi | 1. f5 d9 2. c3                 | 1 | 2 | d9
          reversi | 1. f5-d6                       | 0 | 2 | f5-d6
          reversi | 1. f5 pass 2. d6               | 1 | 2 | skips a turn
          reversi | 1. f5 -- 2. d6                 | 1 | 2 | skips a turn
          reversi | f5PAd6                         | 1 | 2 | skips a turn
          reversi | f5 d6¶Then Black played c3.    | 2 | 3 | c3
          reversi | f5 d6¶Then Black played d4.    | 2 | 3 | d4
          reversi | f5 d6¶Now c5 is free.          | 2 | 3 | c5
          reversi | f5 d6¶[c3]¶c5                  | 3 | 3 | looks like moves
          reversi | f5 d6¶we went c3 d3 fast¶c5    | 3 | 3 | looks like moves
          reversi | f5 d6¶my game c3d3c4 ended¶c5  | 3 | 3 | c3
          reversi | Black: f5¶Black: d6            | 2 | 3 | turn of White
          reversi | [Result "34-30"]¶f5 d6 30-34   | 2 | 3 | two results
          morris  | 1. d2 d2 2. a1                 | 1 | 2 | d2
          morris  | 1. d2 d4 2. a1                 | 1 | 2 | d4
          morris  | 1. d2-d3                       | 0 | 2 | d2-d3
          morris  | d2 d3 b2 a7 f2 g7              | 4 | 2 | f2
          morris  | 1. d2 d3, b2 nice¶2... a1      | 3 | 2 | leave a move out
          morris  | 1. d2 oops d3¶2. a1 a4         | 3 | 2 | leave a move out
          """)
  void reportsWhatItCannotReadAndKeepsIt(
      String id, String moves, int plies, int line, String sign) {
    Reading reading = read("[Variant \"" + id + "\"]\n" + moves.replace('¶', '\n'));
    assertThat(reading.require().mainLine()).hasSize(plies);
    assertThat(reading.problems())
        .anyMatch(each -> each.line() == line && each.describe().toString().contains(sign));
    assertThat(read(RecordWriter.write(assertSurvivesSaving(reading.require()))).problems())
        .isNotEmpty();
  }

  @Test
  void anIllegalPlacingHasItsRuleAndIsSavedAsItWas() {
    Reading reading = read(REVERSI + "1. f5 a1 2. c3 d3");
    assertThat(reading.problems().get(0).rule()).isEqualTo("close-a-row");
    assertThat(RecordWriter.write(reading.require())).contains("1. f5 a1 2. c3 d3 *");
  }

  @ParameterizedTest
  @ValueSource(strings = {"34-30", "0-64", "32-32", "34 – 30", "Result: 34-30"})
  void aScoreIsTheResult(String score) {
    String tidy = score.replaceAll("Result:| ", "").replace('–', '-');
    GameRecord record = assertSurvivesSaving(clean(REVERSI + "1. f5 d6\n" + score));
    assertThat(record.result()).isEqualTo(tidy);
    assertThat(record.mainLine()).hasSize(2);
    assertThat(assertSurvivesSaving(clean(MORRIS + "1. d2 " + score)).result()).isEqualTo(tidy);
  }

  @Test
  void theWinnerFollowsFromAScore() {
    assertThat(clean(REVERSI + "[Result \"34-30\"] f5 1-0").result()).isEqualTo("34-30");
    assertThat(clean(REVERSI + "[Result \"32-32\"] f5 1/2-1/2").result()).isEqualTo("32-32");
    assertThat(read(REVERSI + "[Result \"34-30\"] f5 0-1").problems()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "f5d6c3d3c4\nf5d6c3d3c4",
        "f5d6c3d3c4 34-30\nf5d6c3d3c4 34-30",
        "1. f5 d6\n2. c3 d3\n3. c4\n34-30\n\n1. f5 d6\n2. c3 d3\n3. c4",
        "1. f5\n2. d6\n3. c3\n4. d3\n5. c4\n1. f5\n2. d6\n3. c3\n4. d3\n5. c4",
        "Game 1\nf5\nd6\nc3\nd3\nc4\nGame 2\nf5\nd6\nc3\nd3\nc4",
        "f5\nd6\nc3\nd3\nc4\n1-0\nf5\nd6\nc3\nd3\nc4",
        "[Black \"Ana\"]\nf5\nd6\nc3\nd3\nc4\n[White \"Ben\"]\nf5 d6 c3 d3 c4",
        "Black f5\nWhite d6\nBlack c3\nWhite d3\nBlack c4\n[Event \"Two\"]\nf5d6c3d3c4",
      })
  void findsTheSecondGame(String text) {
    assertThat(new RecordReader(TestGames.games(), "reversi").read(text))
        .extracting(reading -> mainLine(reading.require()) + reading.problems())
        .containsExactly("f5 d6 c3 d3 c4[]", "f5 d6 c3 d3 c4[]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a1 ", "a1", "a1\n", "a1-", "a1PA"})
  void tooManyPlacingsAreRefused(String part) {
    assertThatThrownBy(READER.read(REVERSI + "f5 " + part.repeat(40_000) + "a1").get(0)::require)
        .hasMessageContaining("10000");
  }
}
