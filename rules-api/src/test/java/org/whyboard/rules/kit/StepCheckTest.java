package org.whyboard.rules.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/** The kit fails steps that contradict their move, and passes all that honest games do. */
class StepCheckTest {
  private static List<Fault> faults(String piles, String move, String script) {
    List<Fault> faults = new ArrayList<>();
    State played = Referee.of(new OneMove(piles, move, script)).start().play(0);
    new StepCheck().check(played, faults::add);
    return faults;
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lands elsewhere     | a1:u           | a1-a4            | move a1 b1                                      | its piece goes a1-b1 instead
          lands short         | a1:u           | a1-a4            | move a1 a2; note a4                             | its piece goes a1-a2 instead
          passes over its end | a1:u           | a1-a2            | jump a1 a2 a3                                   | its piece goes a1-a3 instead
          goes on unasked     | a1:u           | a1-a4            | move a1 a4; move a4 b4                          | further than the move: its piece goes a1-a4-b4.
          goes on, counting   | a1:u           | a1-a4            | count a1 a4; count a4 b4                        | further than the move: its piece goes a1-a4-b4.
          leaves out a cell   | a1:u           | a1-a3-c3         | move a1 c3                                      | its piece goes a1-c3 instead
          ends too soon       | a1:u           | a1-a3-c3         | move a1 a3                                      | its piece goes a1-a3 instead
          in the wrong order  | a1:u           | a1-a3-c3         | move a1 c3; note c3; move c3 a3                 | its piece goes a1-c3-a3 instead
          comes back          | a1:u           | a1-a3-c3         | move a1 a3; move a3 c3; move c3 a3              | its piece goes a1-a3-c3-a3.
          another piece goes  | a1:u b1:u      | a1-a4            | move b1 a4                                      | never move the piece that starts on a1
          nothing goes        | a1:u           | a1-a4            | note a1                                         | never move the piece that starts on a1
          it vanishes         | a1:u           | a1-a4            | remove a1                                       | never move the piece that starts on a1
          it is replaced      | a1:u b1:u      | a1-a4            | remove a1; move b1 a1; move a1 a4               | never move the piece that starts on a1
          placed elsewhere    | a1:uuu         | a1-c3            | tuck a1 c4                                      | its piece goes a1-c4 instead
          takes, but strays   | a1:u a2:d      | a1-(a2)a2        | remove a2; move a1 b2                           | its piece goes a1-b2 instead
          takes nothing       | a1:u b2:d      | a1-(b2)c3        | jump a1 b2 c3                                   | captures on b2, but its steps do nothing
          takes another       | a1:u b2:d e5:d | a1-(b2)c3        | jump a1 b2 c3; remove e5                        | captures on b2, but its steps do nothing
          takes one of two    | a1:u b2:d d4:d | a1-(b2)c3-(d4)e5 | jump a1 b2 c3; remove b2; jump c3 d4 e5         | captures on d4, but its steps do nothing
          takes from nowhere  | a1:u           | a1-(b2)c3        | jump a1 b2 c3                                   | captures on b2, but its steps do nothing
          takes unwritten     | a1:u b2:d      | a1-c3            | jump a1 b2 c3; remove b2                        | take the piece on b2, but the move does not
          imprisons unwritten | a1:u b2:d      | a1-c3            | jump a1 b2 c3; tuck b2 c3                       | take the piece on b2, but the move does not
          stops where it left | a1:u           | a1-a4            | move a1 a4; stop a1 north                       | stops a piece on a1, but no piece of that move
          stops further on    | a1:u           | a1-a4            | move a1 a4; stop a5 north                       | stops a piece on a5, but no piece of that move
          stops a bystander   | a1:u e5:d      | a1-a4            | move a1 a4; stop e5 north                       | stops a piece on e5, but no piece of that move
          """)
  void aLieFails(String name, String piles, String move, String script, String finding) {
    String written = move.replaceAll("\\(..\\)", "").replace('-', move.contains("(") ? 'x' : '-');

    assertThat(faults(piles, move, script))
        .singleElement()
        .matches(Fault::fails)
        .extracting(Fault::text)
        .asString()
        .contains("move " + written, finding);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cell by cell          | a1:u           | a1-a3            | move a1 a2; move a2 a3; stop a3 north
          stop told first       | a1:u           | a1-a5            | stop a5 north; move a1 a5
          round and back        | a1:u           | a1-c1-c3-a1      | move a1 c1; move c1 c3; move c3 a1
          leaping               | a1:u a2:d      | a1-a3            | jump a1 a2 a3
          pushing               | a1:u a2:d      | a1-a2            | move a2 a5; stop a5 north; move a1 a2
          pushing from behind   | a1:u a2:d      | a1-a2            | move a2 a3
          a row that sticks     | a1:u a4:d a5:d | a1-a3            | move a1 a3; stop a5 north
          swapping by a detour  | a1:u a2:d      | a1-a2            | move a1 e5; move a2 a1; move e5 a2
          swapping in a pile    | a1:u a2:d      | a1-a2            | tuck a1 a2; tuck a2 a1
          swapping underneath   | a1:u a2:d      | a1-a2            | move a2 a1; move a1 a2; tuck a2 a1
          swapping colours      | a1:u a2:d      | a1-a2            | flip a1; flip a2
          castling              | a1:u e1:u      | a1-c1            | move a1 c1; move e1 b1
          castling onto a rook  | a1:u e1:u      | a1-e1            | move a1 c1; move e1 b1
          sent on by a rule     | a1:u           | a1-a2            | move a1 a2; move a2 e5 send; stop e5 north
          sent on, reworded     | a1:u           | a1-a2            | move a1 a2; move a2 a3 on
          sent on after a note  | a1:u           | a1-a2            | move a1 a2; note a2; move a2 a3
          dying on arrival      | a1:ud          | a1-a2            | move a1 a2; remove a2; remove a2
          placing               | a1:uuu c4:d    | a1-c3            | tuck a1 c3; flip c4
          placing a new piece   | c4:d           | +c3              | place c3; flip c4
          placing to enclose    | c4:d           | +c3              | place c3; remove c4
          placing and dropping  | c4:d           | +a5              | place a5; move a5 a1 send
          placing two           | c4:d           | +c3              | place b3; place c3
          placing and sliding   | c4:d           | +a1-a3           | place a1; move a1 a3
          placing and choosing  | c4:d           | +a1-?c4          | place a1; remove c4
          moving and choosing   | a1:u c4:d      | a1-a2-?c4        | move a1 a2; flip c4
          choosing from afar    | a1:u c4:d      | a1-?c4           | remove c4
          choosing where to put | a1:u           | a1-a2-?e5        | move a1 a2; place e5
          sowing                | a1:uuu         | a1-d1            | tuck a1 b1; tuck a1 c1; tuck a1 d1
          cloning               | a1:u e5:uu     | a1-a2            | tuck e5 a2
          shooting an arrow     | a1:u e5:u      | a1-a4-a2         | move a1 a2; move a2 a3; move a3 a4; move e5 a2
          passing               | a1:u           | a1-a1            | note a1
          passing on a cell     | a1:u           | a1-e5            | note e5
          choosing a victim     | a1:u e5:d      | a1-a2-(e5)e5     | move a1 a2; remove e5
          shooting              | a1:u a4:d      | a1-(a4)a1        | remove a4
          displacing            | a1:u a2:d      | a1-(a2)a2        | remove a2; move a1 a2
          covering              | a1:u a2:d      | a1-(a2)a2        | move a1 a2
          over a screen         | a1:u a2:d a4:d | a1-(a4)a4        | remove a4; jump a1 a2 a4
          sending home          | a1:u b2:d      | a1-(b2)c3        | jump a1 b2 c3; move b2 e5
          converting            | a1:u b2:d      | a1-(b2)c3        | jump a1 b2 c3; flip b2
          sparing with a reason | a1:u b2:d      | a1-(b2)c3        | jump a1 b2 c3; note b2
          sparing a friend      | a1:u b2:u      | a1-(b2)c3        | jump a1 b2 c3
          taking at the end     | a1:u b2:d d4:d | a1-(b2)c3-(d4)e5 | jump a1 b2 c3; jump c3 d4 e5; remove b2; remove d4
          """)
  void anHonestMovePasses(String name, String piles, String move, String script) {
    assertThat(faults(piles, move, script)).isEmpty();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          places nothing   | c4:d           | +c3       | note c3               | c3, but its steps place none
          places elsewhere | c4:d           | +c3       | place b3              | c3, but its steps place one on b3 instead
          moves one there  | a1:u           | +c3       | move a1 c3            | c3, but its steps place none
          turns one there  | c3:d           | +c3       | flip c3               | c3, but its steps place none
          never slides     | c4:d           | +a1-a3    | place a1              | never move the piece that starts on a1
          forgets a choice | c4:d           | +c3-?c4   | place c3              | c3xc4 chooses c4, but its steps do nothing
          takes another    | a1:u c4:d e5:d | a1-a2-?c4 | move a1 a2; remove e5 | a1-a2xc4 chooses c4, but its steps do nothing
          """)
  void aLieAboutPlacingOrChoosingFails(
      String name, String piles, String move, String script, String finding) {
    assertThat(faults(piles, move, script))
        .singleElement()
        .matches(Fault::fails)
        .extracting(Fault::text)
        .asString()
        .contains(finding);
  }

  @Test
  void aPlainMoveThatPushesAPieceOffTheBoardPassesWithAWarning() {
    Report report = Conformance.check(new OneMove("a4:u a5:d", "a4-a5", "remove a5; move a4 a5"));

    assertThat(report.failures()).isEmpty();
    assertThat(report.warnings())
        .last()
        .asString()
        .contains("a4-a5 is not written as a capture", "piece on a5", "shows it: a4-a5");
  }

  @ParameterizedTest
  @CsvSource({"en, The steps say", "de, Die Schritte sagen", "fr, Les étapes disent"})
  void aFindingQuotesTheStepsInTheReadersLanguage(String language, String lead) {
    Report report = Conformance.check(new OneMove("a1:u", "a1-a4", "move a1 b1"));

    assertThat(report.failures().get(0).in(Locale.forLanguageTag(language)))
        .containsSubsequence("a1-a4", "a1-b1", lead, "From a1 to b1. It is over.", "a1-a4")
        .doesNotContain("{");
  }
}
