package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.record.Records.assertSurvivesSaving;
import static org.whyboard.host.record.Records.clean;
import static org.whyboard.host.record.Records.mainLine;
import static org.whyboard.host.record.Records.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.testing.TestGames;

/** Draughts as other programs write it, and as they expect it. */
class DraughtsRecordsTest {
  private static final String ENGLISH = "[GameType \"21\"]\n";

  private static List<List<Integer>> marks(String moves) {
    return clean(ENGLISH + moves).mainLine().stream().map(node -> node.notes().marks()).toList();
  }

  @Test
  void readsSigns() {
    assertThat(marks("1. 11-15= 23-19± 2. 8-11+- 22-17")).hasToString("[[10], [16], [18], []]");
    assertThat(marks("1. 11-15 ∓ 23-19 ∞ 2. 8-11 ⩲")).hasToString("[[17], [13], [14]]");
    assertThat(marks("1. 11-15N 23-19! N 2. 8-11* 22-17?−+ *"))
        .hasToString("[[146], [1, 146], [7], [2, 19]]");
  }

  @Test
  void bracesInACommentLeaveAVariationOne() {
    GameRecord record = clean(ENGLISH + "1. 11-15 23-19 (1... 22-18 {Engine {+0.12} }) 2. 8-11 *");
    Node variation = assertSurvivesSaving(record).at(1).children().get(1);

    assertThat(variation).hasToString("1... 22-18");
    assertThat(variation.comment()).isEqualTo("Engine {+0.12}");
  }

  @Test
  void readsTheStandardsSetUps() {
    GameRecord counted = clean(ENGLISH + "[FEN \"W:W18,24:B12,K22:H0:F23\"] 18-15 22-18 *");
    assertThat(counted.mainLine()).hasToString("[23... 18-15, 24. 22-18]");
    assertThat(assertSurvivesSaving(counted).tag("FEN")).endsWith(":H0:F23");

    GameRecord unknown = clean("[FEN \"?:W18,24:B12,K22\"] 18-15 *");
    assertThat(assertSurvivesSaving(unknown).start().position().toMove()).hasToString("white");

    GameRecord towers = clean("[Variant \"bashni\"][FEN \"W:Wc3,Kg1:Bd4,b8\"] 1. c3xe5 b8-a7 *");
    assertThat(assertSurvivesSaving(towers).start().position())
        .hasToString("white g1:W c3:w d4:b b8:b");
    assertThat(towers.mainLine()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "21,W,8,8,A0,0 | W:Wc3:Bf6 | 1. c3-d4 f6-g5",
        "21,B,8,8,A0,0 | B:Wf6:Bc3 | 1. c3-d4 f6-g5",
        "21,W,8,8,N2,0 | W:W22:B11 | 1. 22-18 11-16",
        "21,B,8,8,N1,0 | B:W22:B11 | 1. 11-15 22-17"
      })
  void readsAndWritesTheNotationThatGameTypeNames(String type, String setup, String moves) {
    String tags = "[GameType \"" + type + "\"]\n[FEN \"" + setup + "\"]\n[Result \"*\"]\n\n";
    GameRecord record = clean(tags + moves);

    assertThat(mainLine(record)).isEqualTo("11-15 22-17");
    assertThat(RecordWriter.write(record)).isEqualTo(tags + moves + " *\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1. 22-18 10-13 2. 27-22 5-10 *", "1. 23-19 60-65 2. 19x10 2-0", "1. 53-48 1-1"})
  void anotherKindIsNamedAsSuchAndSavedAsItWas(String moves) {
    Reading reading = read("[White \"Ana\"]\n" + moves);

    assertThat(reading.problems())
        .singleElement()
        .matches(problem -> problem.rule() == null && problem.line() == 2)
        .matches(p -> p.text().toString().startsWith("This seems to be another kind of draughts."));
    String result = moves.substring(moves.lastIndexOf(' ') + 1);
    assertThat(RecordWriter.write(reading.require()))
        .isEqualTo("[White \"Ana\"]\n[Result \"" + result + "\"]\n\n" + moves + "\n");
  }

  @Test
  void aGuessedGameIsNeverWrittenButAChosenOneIs() {
    assertThat(clean("1. 11-15 23-19").tags()).containsOnlyKeys("Result");
    assertThat(new RecordReader(TestGames.games(), "english").read("11-15").get(0).require().tags())
        .containsEntry("GameType", "21");
    assertThat(read("1. 11-15 23-20").problems().get(0).rule()).isEqualTo("diagonal-only");
  }

  @Test
  void aCaptureIsWrittenInFullOnlyWhereItsEndsDoNotTell() {
    assertThat(RecordWriter.write(clean("[FEN \"B:W6,14,22,32:B1\"] 1x10x17x26")))
        .contains("1. 1x26 *");
    assertThat(RecordWriter.write(clean("[FEN \"B:W6,14,15,22,23:B1\"] 1x17x26")))
        .contains("1. 1x10x17x26 *");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. 11-15 23-l9 {oops} 2. 8-11",
        "1. 11-15 23-20! 2. 8-11 (2. 9-13) good",
        "1. 11-15 (1. -- 23-19) 23-19",
        "1. 11-15 /FEN \"B:W18,24:B12\"/ 12-16",
        "[Schüler-in \"Zoë\"][Класс \"5\"][Result \"1-0\"] 11-15 0-1",
      })
  void whatCannotBeReadIsSavedInTheStandardsGrammarAndStaysAProblem(String text) {
    String saved = RecordWriter.write(assertSurvivesSaving(read(ENGLISH + text).require()));

    PdnGrammar.assertFollowedBy(saved);
    assertThat(read(saved).problems()).isNotEmpty();
  }

  @Test
  void aShortFormMustFitOnePiece() {
    String bashni = "[Variant \"Baschni\"][FEN \"white d2:w d6:w e3:b e5:b h8:b\"] ";

    assertThat(read(bashni + "d:f4").problems().toString()).contains("more than one piece");
    assertThat(read(bashni + "de1").problems().get(0).rule()).isNotNull();
    assertThat(read(bashni + "ab4").problems().toString()).contains("no piece");
  }

  @Test
  void anotherNameOffersTheGameFromTheCatalogue() {
    assertThat(new RecordReader(TestGames.fresh()).read("[Variant \"Laska\"]").get(0).missingGame())
        .isEqualTo("lasca");
  }
}
