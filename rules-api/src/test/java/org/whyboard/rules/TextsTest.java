package org.whyboard.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.rules.testing.Play;
import org.whyboard.rules.testing.Race;

class TextsTest {
  private final Texts texts = Texts.of(Race.class);

  @Test
  void aSentenceIsPutIntoTheReadersLanguage() {
    Text walk = Play.moves(Referee.of(new Race()).start(), "a1-a2").steps().get(0).text();
    assertThat(walk.in(Locale.CANADA_FRENCH))
        .isEqualTo("Haut avance une pièce de Haut de a1 à a2.");
    assertThat(walk.in(Locale.JAPANESE)).isEqualTo("Up walks a Up piece from a1 to a2.");
  }

  @Test
  void anUntranslatedSentenceKeepsItsNamesInItsOwnLanguage() {
    State won = Play.moves(Play.from(new Race(), "", "up b5:u a6:d"), "b5-b6");
    assertThat(won.outcome().text().in(Locale.FRENCH)).isEqualTo("Up wins.");
  }

  @Test
  void pluralsFollowTheLanguage() {
    assertThat(List.of(0, 1, 2))
        .map(count -> texts.text("count", count).toString())
        .containsExactly("no moves", "1 move", "2 moves");
    assertThat(texts.text("points", 0).in(Locale.ENGLISH)).isEqualTo("0 points");
    assertThat(texts.text("points", 0).in(Locale.FRENCH)).isEqualTo("0 point");
  }

  @Test
  void aRussianFileHasFewAndMany() {
    assertThat(List.of(1, 2, 5, 11, 21, 112))
        .map(count -> texts.text("points", count).in(Locale.forLanguageTag("ru")))
        .containsExactly("1 очко", "2 очка", "5 очков", "11 очков", "21 очко", "112 очков");
  }

  @Test
  void aQuotedTextIsTranslatedEvenIfTheSentenceAroundItIsNot() {
    Text quoting = texts.text("choice", "up", texts.text("points", 3));

    assertThat(quoting.in(Locale.forLanguageTag("ru"))).isEqualTo("upward, it's 3 очка");
  }

  @ParameterizedTest
  @CsvSource({
    "en, other one other other other other other other",
    "fr, one one other other other other other other",
    "uk, many one few many many one few one",
    "pl, many one few many many many few many",
    "cs, other one few other other other other other",
    "hr, other one few other other one few one",
    "lt, other one few few other one few one",
    "lv, zero one other other zero one other one",
    "ro, few one few few few other other few",
    "sl, other one two other other other other one",
    "ar, zero one two few many many many other"
  })
  void eachLanguageHasItsPluralCategories(String language, String categories) {
    assertThat(List.of(0, 1, 2, 5, 12, 21, 22, 101))
        .map(count -> Plurals.category(language, count))
        .containsExactly(categories.split(" "));
  }

  @Test
  void valuesAreNeverReadAsPatterns() {
    assertThat(texts.text("choice", "UP", "{0} #")).hasToString("upward, it's {0} #");
    assertThat(Text.verbatim("{oops")).hasToString("{oops");
  }

  @Test
  void listsAreJoinedWithWords() {
    assertThat(texts.text("names", List.of("a", "b", "c"))).hasToString("a, b and c; a, b or c");
  }

  @Test
  void gapsShowInBracesInsteadOfThrowing() {
    assertThat(texts.text("absent")).hasToString("{absent}");
    assertThat(texts.text("choice", "down")).hasToString("some way, it's {1}");
  }
}
