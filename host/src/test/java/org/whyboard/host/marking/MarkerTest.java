package org.whyboard.host.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.marking.TypedGames.OUTWIT;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordText;
import org.whyboard.host.testing.TestGames;

class MarkerTest {
  private final Path folder;

  MarkerTest(@TempDir Path folder) {
    this.folder = folder;
  }

  private Marking mark(String... namesAndTexts) throws IOException {
    return TypedGames.mark(TypedGames.write(folder, namesAndTexts));
  }

  private static List<String> copied(Marking marking) {
    ClassReview none = new ClassReview(TestGames.games());
    return MarkingLists.sheetOfGames(marking.rows(), marking, none).tabbed().lines().toList();
  }

  private static MarkingRow marked(String text, String game) {
    RecordText record = RecordFile.ofText("a.pdn", text).text(0);
    return MarkingRow.of(Path.of("a.pdn"), new Marker(TestGames.games(), game).read(record));
  }

  @Test
  void copiedCellsStayTextInASpreadsheet() throws IOException {
    assertThat(copied(mark("a.pdn", OUTWIT + "[Event \"=1+1\"] f4-f1")).get(1))
        .startsWith("a.pdn\t'=1+1\t1\t");
  }

  @Test
  void everyRowSaysHowManyMovesWereReadAndNoneIsNotLegal() throws IOException {
    Marking marking =
        mark("a", "1. f4-f1 e6-b3 *", "b", OUTWIT + "{We forgot.} *", "c", "1. f4-f1 f1-f4 *");
    assertThat(marking.summary())
        .isEqualTo("3 games checked: 1 legal, 1 with problems, 1 with no moves.");
    List<String> copied = copied(marking);
    assertThat(copied.get(0)).contains("Moves read").doesNotContain("Turning point");
    assertThat(copied.get(1)).contains("\t2\t", "All 2 moves are legal", "2 moves were read");
    assertThat(copied.get(2)).contains("\t0\t", "No moves were read").doesNotContain("legal");
    assertThat(copied.get(3)).contains("\t1\t", "One legal move was read before it.");
  }

  @Test
  void aProblemThatIsNoMoveClaimsNothingAboutTheRest() {
    MarkingRow row = marked(OUTWIT + "1. f4-f1 ) *", "outwit");
    assertThat(row.finding()).isEqualTo("A problem in the text");
    assertThat(row.detail()).endsWith("One legal move was read.");
  }

  @Test
  void placingsAreCountedAndAWrongOneIsNamed() {
    assertThat(marked("f5d6c3", "reversi").plies()).isEqualTo(3);
    assertThat(marked("1. d2 d3 2. b2 a7 3. f2xa7", "morris").plies()).isEqualTo(5);
    MarkingRow wrong = marked("Ana: f5\nBen: a1", "reversi");
    assertThat(wrong.grade()).isEqualTo(MarkingRow.Grade.FAULTY);
    assertThat(wrong.move()).isEqualTo("1... a1");
  }

  @Test
  void theTeachersGameComesBeforeAGuessUnlessItFitsWorse() {
    assertThat(marked("1. c3-d4 f6-e5 2. d4xf6", "bashni").source().gameId()).isEqualTo("bashni");
    assertThat(marked("1. 32-28 19-23", "outwit").grade()).isEqualTo(MarkingRow.Grade.LEGAL);
  }

  @Test
  void brokenRulesAreCountedApartForEachGameWithTheCommonestFirst() throws IOException {
    Marking marking =
        mark(
            "a", "[Variant \"english\"] 1. 24-20 *",
            "b", OUTWIT + "1. f4-f1 f1-f4 *",
            "c", OUTWIT + "1. f4-f1 (1. f4-f2) g4-i4 2. g3-g2 *",
            "d", OUTWIT + "1. f4-f3 *",
            "e", OUTWIT + "1. f4-fl *",
            "f", "");
    assertThat(BrokenRule.in(marking))
        .map(
            r ->
                r.gameName()
                    + " "
                    + r.example().rule().id()
                    + " "
                    + r.times()
                    + " "
                    + r.games().size())
        .containsExactly(
            "Outwit slide-all-the-way 3 2",
            "Outwit not-your-piece 1 1",
            "English draughts not-your-piece 1 1");
    BrokenRule top = BrokenRule.in(marking).get(0);
    assertThat(top.detail(marking)).startsWith("c, move 1. f4-f2: ").endsWith("in c and d.");
    assertThat(MarkingLists.sheetOfRules(marking).tabbed())
        .contains("\nOutwit\t" + top.name() + "\t3\t2\t");
  }

  @Test
  void aMoveAfterDoubtfulTextCountsAgainstNoRule() throws IOException {
    Marking marking = mark("a", OUTWIT + "1. f4-f1 {g4-i4\n2. f1-f4 } ) 2. f1-f3 *");
    assertThat(marking.rows().get(0).grade()).isEqualTo(MarkingRow.Grade.FAULTY);
    assertThat(BrokenRule.in(marking)).isEmpty();
  }

  @Test
  void aMarkedFileIsKnownUnderAnotherName() throws IOException {
    Marking marking = mark("a.csv", "f4-f1");
    assertThat(marking.isFrom(folder.resolve("./a.csv"))).isTrue();
    assertThat(marking.isFrom(folder.resolve("b.csv"))).isFalse();
  }
}
