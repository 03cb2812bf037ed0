package org.whyboard.rules.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Text;
import org.whyboard.rules.Turn;
import org.whyboard.rules.testing.Race;

/** A finding about words names the file, and says what would be right. */
class WordCheckTest {
  private static final Report MISSPELT = Conformance.check(new Misspelt());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          walk.title | Misspelt    | uses {far}, which has no value here. It can use no placeholders.
          win.rule   | Misspelt    | has a brace without its partner.
          goes       | Misspelt    | makes a choice by "plurl". Write plural or select.
          steps      | Misspelt    | has a plural form for few, which is never chosen in that file. Its language has one and other. That form works in a file whose name ends in the language ar, be, bs, cs, hr, lt, pl, ro, ru, sk, sl, sr or uk.
          steps      | Misspelt_cs | has a plural form for many, which is never chosen in that file. Its language has one, few and other.
          walk.step  | Misspelt_cs | uses {kam}, which has no value here. It can use {direction}, {from}
          goes       | Misspelt_ru | has no words for some numbers.
          """)
  void aMistakeThatSpoilsNoSentenceOfPlayIsAWarning(String key, String file, String finding) {
    String lead = "The text " + key + " in org/whyboard/rules/kit/" + file + ".properties ";

    assertThat(MISSPELT.warnings())
        .map(Text::toString)
        .filteredOn(text -> text.startsWith(lead))
        .singleElement()
        .asString()
        .startsWith(lead + finding);
  }

  @Test
  void nothingElseIsFoundButTheMissingDiagram() {
    assertThat(MISSPELT.failures()).isEmpty();
    assertThat(MISSPELT.warnings())
        .hasSize(8)
        .map(text -> text.in(Locale.GERMAN) + text.in(Locale.FRENCH))
        .noneMatch(text -> text.matches(".*\\{\\d.*"));
  }

  private static final class Renamed extends Race {
    @Override
    protected void play(Move move, Turn turn) {
      turn.note(move.from(), Reason.of("walk").worded("first"));
      turn.note(move.from(), Reason.of("walk").worded("second"));
      super.play(move, turn);
    }
  }

  @Test
  void aMissingFileIsSaidOnce() {
    assertThat(Conformance.check(new Renamed()).failures())
        .singleElement()
        .asString()
        .contains("walk.step.first", "has no file", "kit/WordCheckTest$Renamed.properties");
  }
}
