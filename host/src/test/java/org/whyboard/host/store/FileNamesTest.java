package org.whyboard.host.store;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.testing.Platforms;

class FileNamesTest {
  @ParameterizedTest
  @CsvSource({
    "' Who wins?\t3/4: \"Zoë\" ', Who wins 3 4 Zoë",
    "Game 3:1, Game 3 1",
    "con, _con",
    "AUX?, _AUX",
    "Nul. Part 2, _Nul. Part 2",
    "COM¹, _COM¹",
    "lpt9, _lpt9",
    "Contest, Contest",
    "Aux échecs, Aux échecs",
    "... and then?..., and then",
    "???, Whyboard"
  })
  void aTitleBecomesANameThatEverySystemAccepts(String title, String name) {
    assertThat(FileNames.fromTitle(title)).isEqualTo(name);
  }

  @Test
  void aLongTitleIsCutBetweenLetters() {
    assertThat(FileNames.fromTitle("🎲".repeat(70))).isEqualTo("🎲".repeat(60));
  }

  @Test
  void anIdKeepsItsFilesWhereverItCouldHaveHadThem() {
    assertThat(FileNames.fromId("aux", Platforms.LINUX)).isEqualTo("aux");
    assertThat(FileNames.fromId("aux", Platforms.WINDOWS)).isEqualTo("_aux");
    assertThat(FileNames.fromId("outwit", Platforms.WINDOWS)).isEqualTo("outwit");
  }
}
