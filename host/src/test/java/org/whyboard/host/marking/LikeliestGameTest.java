package org.whyboard.host.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordText;
import org.whyboard.host.testing.TestGames;

class LikeliestGameTest {
  @ParameterizedTest
  @CsvSource({
    "1. f4-f1 g4-i4 2. i1-g1, morris, outwit",
    "1. f4-f1 g4-i4 2. i1-g1, outwit-leap, outwit-leap",
    "1. f4-f1 g4-i4 2. a9-i9, morris, outwit",
    "1. g3-h4 c1-d2 b6-a5 f8-e7, outwit, game44",
    "1. z9-z1, reversi, reversi"
  })
  void theExpectedGameGivesWayOnlyToOneThatReadsFarMore(String moves, String expected, String id) {
    RecordText text = RecordFile.ofText("typed.txt", moves).text(0);
    assertThat(LikeliestGame.of(List.of(text), TestGames.games(), expected)).isEqualTo(id);
  }
}
