package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.whyboard.host.record.Records.OUTWIT;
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

/** Games as pupils type them: each is read, or has a problem that says why not. */
class TypedGamesTest {
  private static final String ENGLISH = "[GameType \"21\"]\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "from f4 to f1\nfrom g4 to i4\nfrom i1 to g1",
        "f4 nach f1, g4 nach i4, i1 nach g1",
        "Hell: von f4 auf f1\nDunkel: g4 zieht nach i4\nHell: i1 ➔ g1",
        "Clair : f4 à f1\nFoncé : de g4 vers i4\nClair : i1 ⇒ g1",
        "F4 TO F1 G4 TO I4 I1 TO G1",
        "f4 f1 g4 i4 i1 g1",
        "1. f4, f1 g4, i4\n2. i1, g1",
        "f4: f1 g4: i4 i1: g1",
        "f4>f1 g4 ==> i4 i1/g1",
        "f4-f1 - g4-i4 - i1-g1",
        "f4-f1 / g4-i4 & i1-g1",
        "f4-f1 then g4-i4 and then i1-g1",
        "- f4-f1\n-g4-i4\n– i1-g1",
        "> 1. f4-f1 g4-i4\n> 2. i1-g1",
        "**1.** f4-f1 g4-i4 **2.** i1-g1",
        "A. f4-f1\nB. g4-i4\nC. i1-g1",
        "i) f4-f1\nii) g4-i4\niii) i1-g1",
        "(1) f4-f1 g4-i4\n(2) i1-g1",
        "1) f4-f1 g4-i4 2) i1-g1",
        "L: f4-f1\nD: g4-i4\nL: i1-g1",
        "Light:f4-f1 Dark:g4-i4 Light:i1-g1",
        "Light - f4 to f1\nDark - g4 to i4\nLight - i1 to g1",
        "Light:\nf4-f1\nDark:\ng4-i4\nLight:\ni1-g1",
        "Light's move: f4-f1\nDark's move: g4-i4\nLight's move: i1-g1",
        "Light moves f4 to f1.\nDark moves from g4 to i4.\nLight plays i1-g1.",
        "Round 1: Light f4-f1, Dark g4-i4\nRound 2: Light i1-g1",
        "Ana f4-f1\nBen g4-i4\nAna i1-g1",
        "1. Ana: f4-f1 Ben: g4-i4\n2. Ana: i1-g1",
        "Light (Ana): f4-f1\nDark (Ben): g4-i4\nLight (Ana): i1-g1",
        "Player 1: f4-f1\nPlayer 2: g4-i4\nPlayer 1: i1-g1",
        "Me: f4-f1\nDark: g4-i4\nMe: i1-g1",
        "f4-f1 (Light)\ng4-i4 (Dark)\ni1-g1 (Light)",
        "ana f4-f1\nben g4-i4\nana i1-g1",
        "P1: f4-f1\nP2: g4 to i4\nP1: i1-g1",
        "[Light] f4-f1\n(Dark) g4-i4\nLight\ni1-g1",
        "Light moved her chip from f4 down to f1.\nDark chip g4 ▶ i4\nLight slides i1 onto g1",
        "`f4-f1` `g4-i4` `i1-g1`",
        "Moves: f4-f1 g4-i4 i1-g1",
        "My game 1. f4-f1 g4-i4\n2. i1-g1",
        "Move,Light,Dark\n1,f4-f1,g4-i4\n2,i1-g1,",
        "From,To,From,To\nf4,f1,g4,i4\ni1,g1,,",
        "sep=;\nZug;Hell;Dunkel\n1;f4-f1;g4-i4\n2;i1-g1;\n;;",
        "No.\tPlayer\tFrom\tTo\n1\tAna\tf4\tf1\n2\tBen\tg4\ti4\n3\tAna\ti1\tg1",
        "\"1\",\"Light\",\"f4\",\"f1\",\"good, like e5-e8\"\n2,Dark,g4,i4,\n3,Light,i1,g1,fine",
        "f4,f1,10:30\ng4,i4,10:31\ni1,g1,10:35",
        "| # | Light | Dark |\n|---|---|---|\n| 1 | f4-f1 | g4-i4 |\n| 2 | i1-g1 | |",
        "Ana Roe, 7b\n12.03.2026\n\n1. f4-f1 good move\ng4-i4 :)\n2. i1-g1 that was fun",
        "1. f4-f1 g4-i4 I nearly played e6-b3 here.\n2. i1-g1",
        "1. f4-f1 g4-i4\nI nearly played e6-b3. 2. i1-g1",
        "1. f4-f1 g4-i4\ne6-b3 would have been better\n2. i1-g1",
        "1. f4-f1 g4-i4\nBetter: e6-b3\n2. i1-g1",
        "1. f4-f1 g4-i4\nI saw another move (e6-b3) too late\n2. i1-g1",
        "1. f4-f1+ g4-i4 ++ 2. i1-g1#",
        "1. f4-f1 nice 1... g4-i4 2. i1-g1",
        "1. f4-f1 g4-i4\nIt was 1-1 in games.\n2. i1-g1\nThe chip on g1 is safe.",
        "Result: 1-0\n1. f4-f1 -- g4-i4 2. i1-g1",
      })
  void readsThreeMoves(String moves) {
    GameRecord record = clean(OUTWIT + moves);
    assertThat(mainLine(record)).isEqualTo("f4-f1 g4-i4 i1-g1");
    clean(RecordWriter.write(assertSurvivesSaving(record)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "11 to 15\n23 to 19\n8 to 11",
        "11 15\n23 19\n8 11",
        "1. 11 15 23 19 2. 8 11",
        "1,11,15,23,19\n2,8,11",
        "Player;From;To\nBlack;11;15\nWhite;23;19\nBlack;8;11",
        "Red: 11-15\nWhite: 23-19\nRed: 8-11",
        "1: 11-15 23-19\n2: 8-11",
        "Ana, class 5\n3/12/26\n10:30\n1. 11-15 23-19 2. 8-11\nPlayed on 12 March 2026",
        "1. 11-15* 23-19N 2. 8-11K",
        "1. c3-d4 d6-c5 2. b2-c3",
      })
  void readsThreeMovesBetweenNumberedSquares(String moves) {
    GameRecord record = clean(ENGLISH + moves);
    assertThat(mainLine(record)).isEqualTo("11-15 23-19 8-11");
    assertSurvivesSaving(record);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          f4-f1¶I moved from g4 across to i4.             | 3 | g4 … i4
          f4-f1¶Then Dark played g4-i4.                   | 3 | g4-i4
          f4-f1¶Then Dark played g4-i4.¶¶[Event "x"]      | 3 | g4-i4
          1. f4-f1 g4-i4 threatens 2. i1-g1               | 2 | i1-g1
          f4-f1 (then came g4-i4)                         | 2 | g4-i4
          f4-f1¶; next came g4-i4                         | 3 | g4-i4
          f4-f1 *¶We went on with g4-i4                   | 3 | g4-i4
          I played f4-f1 and he played g4-i4              | 2 | f4-f1
          f4-f1¶[g4-g3]¶g4-i4                             | 3 | looks like moves
          f4-f1¶% g4-g3¶g4-i4                             | 3 | looks like moves
          f4-f1¶we went g4-g3 i1-i5 fast¶g4-i4            | 3 | looks like moves
          1. f4-f1 g4-i4¶We tried i1-i5.¶3. i1-g1         | 3 | i1-i5
          1. f4-f1 g4-i4¶2. i1 went up near i5¶3. i1-g1   | 3 | looks like moves
          f4-f1 no idea g4-i4 i1-g1                       | 2 | “no idea” is not a move
          f4-f1¶g4                                        | 3 | "g4" is not a move
          f4-f1¶4g-4i                                     | 3 | 4g-4i
          f4-f1¶gl-il                                     | 3 | gl-il
          f4 f1 g4                                        | 2 | "g4" is not a move
          1. f4-f1 g4-i4¶2. ? e6-b3                       | 3 | has no move
          f4-f1 pass g4-i4                                | 2 | skips a turn
          Light: f4-f1¶Light: g4-i4                       | 3 | turn of Dark
          [Event "x"]¶(Dark) f4-f1                        | 3 | turn of Light
          f4-f1¶Light¶g4-i4                               | 3 | turn of Dark
          f4-f1¶try g4-i4¶try i1-g1                       | 3 | g4-i4
          f4-f1¶g4 to the edge                            | 3 | g4 …
          Dunkel f4-f1                                    | 2 | turn of Light
          Ana: f4-f1¶Ben: g4-i4¶Ben: i1-g1                | 4 | “Ben” says
          [Dark "Ana Roe"]¶Ana: f4-f1                     | 3 | turn of Light
          f4-f1 (Dark)                                    | 2 | turn of Light
          To,From¶f1,f4                                   | 2 | Swap them
          Dark,Light¶f4-f1,g4-i4                          | 2 | turn of Light
          1. f4-f1 {good g4-i4¶2. i1-i5 {never seen} *    | 2 | not closed before
          f4-f1 {sad :-{ } g4-g3 {glad :-} }              | 2 | holds another comment
          f4-f1 (f4-f1 {a ) ({b} g4-i4)                   | 2 | not closed before
          f4-f1¶{and so on                                | 3 | never closed
          f4-f1 {[%note The answer is f1}                 | 2 | never closed
          (1. f4-f3 g4-i4) 1. f4-f1 *                     | 2 | before any move
          [Result "1-0"]¶f4-f1 0-1                        | 3 | 1-0 and 0-1
          [Variant "lasca"]¶f4-f1                         | 2 | given twice
          """)
  void reportsWhatItCannotRead(String moves, int line, String cause) {
    Reading reading = READER.read(OUTWIT + moves.replace('¶', '\n')).get(0);

    assertThat(reading.problems())
        .anyMatch(problem -> problem.line() == line && problem.text().toString().contains(cause));
    String saved = RecordWriter.write(reading.require());
    // The second value has become a tag of its own.
    assertThat(read(saved).problems().isEmpty()).as(saved).isEqualTo(cause.equals("given twice"));
  }

  @Test
  void aTextThatOnlyNamesCellsIsToldWhatIsWrong() {
    assertThat(new RecordReader(TestGames.games(), "outwit").read("f4 till f1").get(0).problems())
        .singleElement()
        .asString()
        .contains("f4 … f1");
  }

  @Test
  void aNumberedSquareAmongWordsIsNoComment() {
    for (String move : new String[] {"2. 15 takes 22", "2. 15 onwards", "2. 1522 good"}) {
      Reading reading = read(ENGLISH + "1. 11-15 22-18\n" + move);
      assertThat(reading.problems().size() + reading.require().mainLine().size())
          .as(move)
          .isEqualTo(3);
    }
  }

  @Test
  void aSpreadsheetsDateIsNoComment() {
    for (String date : new String[] {"08-Nov", "11/08/2026", "08.11.2026"}) {
      assertThat(read(ENGLISH + "1,11-15,23-19\n2," + date).problems()).as(date).isNotEmpty();
    }
  }

  @Test
  void aRemarkThatHidAMoveIsNamedBesideTheMoveThatThenFails() {
    Reading reading = read(OUTWIT + "1. f4-f1 oops g4-i4\n2. i1-g1");

    assertThat(reading.worstProblem()).asString().contains("names the move g4-i4");
    assertThat(reading.problems())
        .extracting(RecordProblem::line, RecordProblem::rule)
        .containsExactly(tuple(2, null), tuple(3, "not-your-piece"));
  }

  @Test
  void editingAFlaggedCommentSettlesIt() {
    GameRecord record = read(OUTWIT + "f4-f1\nDark should try g4-i4.").require();
    record.at(1).setComment("Dark could try g4-i4.");

    assertThat(read(RecordWriter.write(record)).problems()).isEmpty();
  }

  @Test
  void namesBecomeTagsOrStayWithTheirMoves() {
    assertThat(clean(OUTWIT + "Ana Roe: f4-f1\nGroup 2: g4-i4").tags())
        .containsEntry("Light", "Ana Roe")
        .containsEntry("Dark", "Group 2");
    GameRecord team = clean(OUTWIT + "Ana: f4-f1\nBen: g4-i4\nCem: i1-g1");
    assertThat(assertSurvivesSaving(team).at(3).notes().introduction()).isEqualTo("Cem:");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. f4-f1 g4-i4\n2. i1-g1\n1. f4-f1 g4-i4\n2. i1-g1",
        "Spiel 1\nf4-f1 g4-i4 i1-g1\nSpiel 2:\nf4 f1\ng4 i4\ni1 g1",
        "f4-f1 g4-i4 i1-g1 1-0\nLight f4-f1\nDark g4-i4\nLight i1-g1",
        "Light f4 f1\nDark g4 i4\nLight i1 g1\n[Event \"Two\"]\nf4-f1 g4-i4 i1-g1",
      })
  void findsTheSecondGame(String text) {
    assertThat(new RecordReader(TestGames.games(), "outwit").read(text))
        .extracting(reading -> mainLine(reading.require()), reading -> reading.problems().size())
        .containsExactly(tuple("f4-f1 g4-i4 i1-g1", 0), tuple("f4-f1 g4-i4 i1-g1", 0));
  }
}
