package org.whyboard.host.ui.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordText;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.rules.Text;

class MarkingTableTest {
  @Test
  void copiedCellsStayTextInASpreadsheet() {
    MarkingRow verdict =
        MarkingRow.unreadable(Path.of("a.pdn"), 0, "=1+1", Text.verbatim("x\ty\nz"));
    String copied = copied(List.of(verdict), false);
    assertThat(copied).hasLineCount(2).contains("a.pdn\t'=1+1\t").endsWith("\tx y z\n");
  }

  private static MarkingRow row(String moves) {
    String text = "[Variant \"outwit\"]\n" + moves;
    return MarkingRow.of(Path.of("a.pdn"), new RecordReader(TestGames.games()).read(text).get(0));
  }

  @Test
  void everyRowSaysHowManyMovesWereReadAndNoneIsNotLegal() {
    List<MarkingRow> rows =
        List.of(row("1. f4-f1 e6-b3 *"), row("{We forgot.} *"), row("1. f4-f1 f1-f4 *"));
    assertThat(MarkingRow.summary(rows))
        .isEqualTo("3 games checked: 1 legal, 1 with problems, 1 with no moves.");
    List<String> copied = copied(rows, false).lines().toList();
    assertThat(copied.get(0)).contains("Moves read");
    assertThat(copied.get(1)).contains("\t2\t", "All 2 moves are legal", "2 moves were read");
    assertThat(copied.get(2)).contains("\t0\t", "No moves were read").doesNotContain("legal");
    assertThat(copied.get(3)).contains("\t1\t", "One legal move was read before it.");
    assertThat(copied(rows, true)).hasLineCount(3).contains("No moves were read");
  }

  @Test
  void aProblemThatIsNoMoveClaimsNothingAboutTheRest() {
    MarkingRow row = row("1. f4-f1 ) *");
    assertThat(row.finding()).isEqualTo("A problem in the text");
    assertThat(row.detail()).endsWith("One legal move was read.");
  }

  private static String copied(List<MarkingRow> rows, boolean onlyFaulty) {
    return AppFixture.ask(
        () -> {
          MarkingTable table = new MarkingTable();
          table.show(rows, Map.of(), onlyFaulty);
          return table.asText();
        });
  }

  private static MarkingRow marked(String text, String game) {
    RecordText record = RecordFile.ofText("a.pdn", text).text(0);
    return MarkingRow.of(Path.of("a.pdn"), new Marker(TestGames.games(), game).read(record));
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
    RecordText towers = RecordFile.ofText("a.pdn", "1. c3-d4 f6-e5 2. d4xf6").text(0);
    assertThat(new Marker(TestGames.games(), "bashni").read(towers).require().referee().gameId())
        .isEqualTo("bashni");
    assertThat(marked("1. 32-28 19-23", "outwit").grade()).isEqualTo(MarkingRow.Grade.LEGAL);
  }
}
