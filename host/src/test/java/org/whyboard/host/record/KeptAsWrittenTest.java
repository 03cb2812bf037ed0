package org.whyboard.host.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.record.Records.OUTWIT;
import static org.whyboard.host.record.Records.assertSurvivesSaving;
import static org.whyboard.host.record.Records.clean;
import static org.whyboard.host.record.Records.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeptAsWrittenTest {
  /** Returns what is saved after the tags, without the writer's own line breaks. */
  private static String moves(GameRecord record) {
    String text = RecordWriter.write(assertSurvivesSaving(record));
    return text.substring(text.indexOf("\n\n")).strip().replaceAll("(?<!\n)\n(?!\n)", " ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. f4-f1 {Played.} ({Also good is} 1. i1-d1) {Now Dark replies with} 1... g4-i4 *",
        "1. f4-f1 {a} {b} (1. i1-d1) {c [%csl Gf1]} (1. h2-h1) {d} *",
        "1. f4-f1 g4-i4 (1... -- 2. i1-g1 {the threat}) 2. i1-g1 *",
        "1. f4-f1 (1. f4-f2) {a} (1. i1-d1) {b} *",
        "1. f4-f1 /FEN \"dark a1:l, d6:d\"/ 1... d6-d1 *",
        "1. f4-f1 ({Look at i1. [%csl Gi1] [%cal Gi1d1]} 1. i1-d1 {Now. [%csl Rd1]}) *",
        "1. f4-f1 {First paragraph.\n\n[%csl Gf1]\n\nSecond paragraph.} *",
        "{Where? [%note See the card [page 2]: it is f1.] [%ask stop]} 1. f4-f1 *",
        "1. f4-f1 2. g4-i4 3. i1-g1 {See move 2.} *",
        "1. f4-f1! $14 g4-i4 $146 2-0",
      })
  void savesTheSameText(String text) {
    assertThat(moves(read(OUTWIT + text).require())).isEqualTo(text);
  }

  @Test
  void aCommentKeepsItsParagraphsAndItsArrowsTheirSentence() {
    GameRecord record =
        clean(OUTWIT + "f4-f1 {One.\n\n[%csl Gf1]\n\nTwo.} ({See. [%csl Gi1]} i1-d1 {[%csl Rd1]})");
    Node variation = record.root().children().get(1);
    assertThat(record.at(1).comment()).isEqualTo("One.\n\nTwo.");
    assertThat(variation.shapes(true)).singleElement().matches(s -> s.from().name().equals("i1"));

    Shape added = new Shape(Shape.Colour.BLUE, record.at(1).move().to(), record.at(1).move().to());
    variation.setShapes(Lists.plus(variation.shapes(), added));
    record.at(1).setShapes(List.of());

    assertThat(moves(record))
        .isEqualTo("1. f4-f1 {One.\n\nTwo.} ({See. [%csl Gi1]} 1. i1-d1 {[%csl Rd1,Bf1]}) *");
    variation.promote();
    assertThat(assertSurvivesSaving(record).at(1).shapes(true)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{Where? [%note See the card [page 2]: the secret.]}",
        "{Where? [%note Not a] but the secret.]}",
        "{Where? [%note See [page 2] or [3: the secret.] }",
        "{Where? [%note See [page 2] for the secret.}",
        "{Where? [%note See [%csl Gf1] for the secret.]}",
        "{Where? [% note A {little} secret.]}",
        "{Where?} [%note See [page 2]\nfor the secret.]",
        "{Where?} [%note The secret",
      })
  void aTeachersNoteNeverBecomesAComment(String text) {
    Node start = assertSurvivesSaving(read(OUTWIT + text + "\nf4-f1").require()).root();

    assertThat(start.comment()).isEqualTo("Where?");
    assertThat(start.command("note")).contains("secret");
  }

  @Test
  void aPercentLineStaysHiddenAndInPlace() {
    GameRecord record = clean(OUTWIT + "f4-f1\n% ask Ben\ng4-i4");

    assertThat(record.at(1).comment()).isEmpty();
    assertThat(moves(record)).isEqualTo("1. f4-f1 {[%remark ask Ben]} 1... g4-i4 *");
  }

  @Test
  void everyValueKeepsATagOfItsOwn() {
    GameRecord record =
        clean(
            OUTWIT
                + """
                [Class 5b "x"]
                [Team Name "Owls"]
                [Light "A"]
                [Light Rating "1510"]
                [Light "B"]
                [Light_2 "C"]
                f4-f1""");

    assertThat(RecordWriter.write(assertSurvivesSaving(record)))
        .contains(
            """
            [Class_5b "x"]
            [Team_Name "Owls"]
            [Light "A"]
            [Light_Rating "1510"]
            [Light_3 "B"]
            [Light_2 "C"]
            """);
  }

  @Test
  void aResultStaysAsItWasWritten() {
    assertThat(RecordWriter.write(clean(OUTWIT + "[Result \"2-0\"] f4-f1 1-0")))
        .contains("[Result \"2-0\"]")
        .endsWith(" 1-0\n");
    assertThat(RecordWriter.write(read(OUTWIT + "[Result \"1-0\"] f4-f1 0-1").require().copy()))
        .contains("[Result \"1-0\"]")
        .endsWith(" 0-1\n");
    assertThat(clean("[Result \"*\"][FEN \"B:W6:B1\"] 1x10 *").result()).isEqualTo("*");
  }

  @Test
  void aSetUpKeepsItsMoveNumbers() {
    String setup = "[GameType \"21\"][FEN \"W:W18,24:B12,K22\"]";
    GameRecord record = clean(setup + "23... 18-15 {See move 24.} 24. 22-18 15-11");
    assertThat(moves(record)).isEqualTo("23... 18-15 {See move 24.} 24. 22-18 15-11 *");
    Node next = record.at(3).play(record.at(3).replay().move(0));
    assertThat(next.numberText()).isEqualTo("25.");
    assertThat(record.root().play(record.start().move(3)).numberText()).isEqualTo("23...");

    assertThat(moves(clean(setup + "1. 18-15 22-18 2. 15-11")))
        .isEqualTo("1. 18-15 22-18 2. 15-11 *");
  }
}
