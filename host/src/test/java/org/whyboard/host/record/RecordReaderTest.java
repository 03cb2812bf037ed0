package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.whyboard.host.record.Records.OUTWIT;
import static org.whyboard.host.record.Records.READER;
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

class RecordReaderTest {
  private static final String FORK = "[FEN \"B:W6,14,15,22,23:B1.\"]\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1.f4-f1 g4-i4 2.f1-f4",
        "1. f4-f1 g4-\r\n  i4 2. f1-f4",
        "1) f4 - f1, g4 - i4\n2) f1 - f4",
        "1: f4-f1 g4-i4\n2: f1-f4",
        "1- f4-f1 g4-i4\n2.) f1-f4",
        "#1 f4-f1 g4-i4 #2. f1-f4",
        "Move 1: f4-f1\nMove 2: g4-i4\nMove 3: f1-f4",
        "* f4-f1\n* g4-i4\n* f1-f4\n*",
        "• f4-f1\n• g4-i4\n• f1-f4",
        "f4->f1 g4 --> i4 f1→f4",
        "7. f4-f1 7… g4—i4 3 f1×f4.",
        "1. f4-f1; g4-i4; 2. f1-f4; *",
        "f4-f1! g4-i4?! $14 f1-f4+ +- 1 - 0",
        "f4-f1 ; g4-g5 was the plan\ng4-i4 (f4-f2 is not allowed) f1-f4 (!) ½-½",
        "Light: f4-f1\nDark: g4-i4\nLight: f1-f4",
        "Played on 12-10 by class 5\n1. f4-f1 g4-i4\n2. f1-f4\nThen the bell rang.",
        "f4-f1 g4-i4 [see page 3] f1-f4 1-0 Light wins, 3-2 overall\n\nSent from my phone",
        "\u200bf4-f1\u00a0g4-i4\tf1-f4 *\u001a\0\0",
        "f4-f1 (1. f4-f1 g4-i4 wins *) g4-i4 (\n{or resign}) f1-f4",
      })
  void readsMovesAsPeopleTypeThem(String moves) {
    GameRecord record = clean(OUTWIT + moves);
    assertThat(mainLine(record)).isEqualTo("f4-f1 g4-i4 f1-f4");
    assertSurvivesSaving(record);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. 9-13 23-19 2. 5-9",
        "Class 5-6\n2024-03-01\n\n1. 09-13 23–19 2. 5 - 9",
        "[GameType \"21,B,8,8,N1,0\"] 1. 913 2319 2. 59",
        "[Variant \"English\"][Setup \"1\"][FEN \"B:W21-32:B1-12.\"] 1 9-13 23-19 2 5-9",
      })
  void readsNumberedSquares(String text) {
    assertThat(mainLine(clean(text))).isEqualTo("9-13 23-19 5-9");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          [Site "C:\\games\\new\\"]       | C:\\games\\new\\
          [Site "\\\\server\\share"]      | \\\\server\\share
          [Site "a \\"b\\" \\\\ c"]       | a "b" \\ c
          [Site "the "best" [one] yet"]   | the "best" [one] yet
          [ site  „Zoë’s“ ]               | Zoë’s
          [Site 'Room 4']                 | Room 4
          [Site: Room 4]                  | Room 4
          [Site "Room 4"                  | Room 4
          [Site "Room 4]                  | Room 4
          """)
  void readsUntidyTags(String tag, String value) {
    GameRecord record = clean(tag + "\n" + OUTWIT + "f4-f1");
    assertThat(record.tag("Site")).isEqualTo(value);
    assertSurvivesSaving(record);
  }

  @Test
  void buildsTheTree() {
    GameRecord record =
        clean(
            OUTWIT
                + "{Start.} 1. f4-f1 {Edge. [%cal Gf4f1] [%csl Rf1] [%clk 0:01]} e6-b3! "
                + "({Or} 1... g4-i4? $17 2. f1-f4) *");
    Node first = record.at(1);
    Node variation = first.children().get(1);
    assertThat(record.root().comment()).isEqualTo("Start.");
    assertThat(first.comment()).isEqualTo("Edge.");
    assertThat(first.command("clk")).isEqualTo("0:01");
    assertThat(first.shapes())
        .extracting(Shape::colour, s -> s.from().name(), s -> s.to().name())
        .containsExactly(
            tuple(Shape.Colour.GREEN, "f4", "f1"), tuple(Shape.Colour.RED, "f1", "f1"));
    assertThat(record.at(2)).hasToString("1... e6-b3!");
    assertThat(variation.notes().marks()).containsExactly(2, 17);
    assertThat(variation.notes().introduction()).isEqualTo("Or");
    assertThat(variation.end()).hasToString("2. f1-f4");
  }

  @Test
  void anIllegalMoveEndsOnlyItsLineAndStaysInTheText() {
    Reading reading =
        read(OUTWIT + "1. f4-f1 (1. f4-f2 {why?} a1-a2)\ng4-i4\n2. f1-fl (2. f1-f4) i4-g4 {end} *");
    assertThat(mainLine(reading.require())).isEqualTo("f4-f1 g4-i4");
    assertThat(reading.problems())
        .extracting(RecordProblem::line, RecordProblem::ply, RecordProblem::rule)
        .containsExactly(tuple(2, 1, "slide-all-the-way"), tuple(4, 3, null));
    assertThat(reading.worstProblem()).isEqualTo(reading.problems().get(1));
    assertThat(RecordWriter.write(assertSurvivesSaving(reading.require())))
        .contains("1. f4-f2 {why?} a1-a2", "2. f1-fl (2. f1-f4) i4-g4 {end}");
  }

  @Test
  void laterMovesDecideAShortenedCapture() {
    assertThat(mainLine(clean(FORK + "1x26 14-10"))).isEqualTo("1x10x19x26 14-10");
    assertThat(mainLine(clean(FORK + "1x26 15-10"))).isEqualTo("1x10x17x26 15-10");
    assertThat(read(FORK + "1x26 *").problems())
        .extracting(RecordProblem::rule)
        .containsExactly("ambiguous-move");
  }

  @ParameterizedTest
  @CsvSource({"1x17,keep-jumping", "1x19,keep-jumping", "1x10,keep-jumping", "1x18,diagonal-only"})
  void aShortenedCaptureThatEndsTooSoonIsRefusedForThat(String move, String rule) {
    assertThat(read(FORK + move).problems()).extracting(RecordProblem::rule).containsExactly(rule);
  }

  @ParameterizedTest
  @ValueSource(strings = {"->a1 ", "*a1 "})
  void aMistypedMoveDoesNotTurnIntoABulletOnSaving(String word) {
    GameRecord record = read(OUTWIT + "1. f4-f1, " + word + "g4-i4").require();

    assertThat(mainLine(assertSurvivesSaving(record))).isEqualTo("f4-f1");
  }

  @Test
  void anArrowBetweenWholeMovesDoesNotJoinThem() {
    assertThat(mainLine(read(OUTWIT + "f4-f1 -> g4-i4").require())).isEqualTo("f4-f1 g4-i4");
  }

  @Test
  void aTitleAndAFirstMoveBeginTheNextGame() {
    String text = "Game 1\n1. 9-13 23-19\n2. 5-9\n\nGame 2\n1) 11-15 23-19\n2) 8-11\n";

    assertThat(READER.read(text))
        .extracting(r -> mainLine(r.require()), r -> r.problems().size())
        .containsExactly(tuple("9-13 23-19 5-9", 0), tuple("11-15 23-19 8-11", 0));
  }

  @Test
  void aSetUpMayHaveAManOnHisCrowningRow() {
    assertThat(mainLine(clean("[FEN \"B:W21:B30,1\"] 1-5"))).isEqualTo("1-5");
  }

  @Test
  void aRecordPlaysOnPastAHouseDraw() {
    String shuffle = "[FEN \"B:WK32:BK1\"] " + "1-5 32-28 5-1 28-32 ".repeat(2);
    assertThat(clean(shuffle).result()).isEqualTo(Results.DRAW);
    GameRecord longer = clean(shuffle + "1-6");
    assertThat(longer.mainLine()).hasSize(9);
    assertThat(longer.result()).isEqualTo(Results.OPEN);
  }

  @Test
  void findsWhereEachRecordBegins() {
    List<Reading> readings =
        READER.read(
            """
            Homework, class 5-6
            [Event "no moves"]
            [Variant "outwit"]

            [Event "no result"]
            [Variant "outwit"]
            f4-f1

            Second table
            [Event "open brace"]
            [Variant "outwit"]
            f4-f1 {oops
            [Event "open bracket"]
            [Variant "Game 44"]
            e3-d4 {fine} (g3-h4
            [GameType "21"] 9-13 1-0 {resigned}
            1. 11-15 23-19 2. 8-11

            1. 10-14 0-1 1. 12-16 *
            """);
    assertThat(readings)
        .extracting(r -> r.text().line(), r -> mainLine(r.require()), r -> r.problems().size())
        .containsExactly(
            tuple(1, "", 0),
            tuple(5, "f4-f1", 0),
            tuple(9, "f4-f1", 1),
            tuple(13, "e3-d4", 1),
            tuple(16, "9-13", 0),
            tuple(17, "11-15 23-19 8-11", 0),
            tuple(19, "10-14", 0),
            tuple(19, "12-16", 0));
    assertThat(RecordWriter.write(readings.get(2).require())).startsWith("% Second table\n");
    assertThat(readings.get(4).require().at(1).comment()).isEqualTo("resigned");
  }

  @Test
  void aStrayWordIsReportedAndKept() {
    Reading reading = read(OUTWIT + "1. f4-f1 no idea g4-i4 i1-g1");
    assertThat(reading.problems()).singleElement().asString().contains("“no idea” is not a move");
    assertThat(reading.require().at(1).comment()).isEqualTo("no idea");
    assertThat(reading.require().mainLine()).hasSize(3);
  }

  @Test
  void namesWhatStopsARecordFromStarting() {
    assertThat(read(OUTWIT + "\n[Options \"wings=2\"]").problems())
        .singleElement()
        .matches(problem -> problem.line() == 3 && problem.text().toString().contains("wings"));
    assertThat(read(OUTWIT + "[FEN \"light z9:l\"]").problems().toString()).contains("z9");
    assertThat(read("1. f4-f1").needsGame()).isTrue();
    assertThat(read("1. 22-18 19-23 2. 57-32").problems().toString()).contains("57");
  }

  @Test
  void offersAGameFromTheCatalogue() {
    RecordReader fresh = new RecordReader(TestGames.fresh());
    for (String text : List.of("1. 9-13 *", "[GameType \"21\"] *", "[FEN \"B:W21:B1\"] *")) {
      assertThat(fresh.read(text).get(0).missingGame()).isEqualTo("english");
    }
    assertThat(fresh.read("[GameType \"20\"] 32-28").get(0).problems().toString()).contains("20");
  }
}
