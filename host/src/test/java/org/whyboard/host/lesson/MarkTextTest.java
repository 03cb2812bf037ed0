package org.whyboard.host.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Text;

class MarkTextTest {
  private static Node marked(String game, Integer... marks) {
    Node root = GameRecord.of(TestGames.referee(game)).root();
    Node node = root.play(root.replay().move(0));
    node.setNotes(node.notes().withMarks(List.of(marks)));
    return node;
  }

  @ParameterizedTest
  @CsvSource({
    "english, 14, +=  White is slightly better.",
    "english, 19, -+  Black is winning.",
    "game44, 16, ±  White is clearly better.",
    "outwit, 14, +=  Light is slightly better.",
    "outwit, 41, →  Dark is attacking.",
    "outwit, 200, ※  A mark that Whyboard does not know (number 200)."
  })
  void aMarkNamesTheSeatThatPgnMeans(String game, int mark, String words) {
    assertThat(MarkText.explained(marked(game, mark))).map(Text::toString).containsExactly(words);
  }

  @Test
  void everyMarkHasASignAndWordsInEachLanguage() {
    for (int mark = 1; mark < 256; mark++) {
      Node node = marked("outwit", mark);
      assertThat(MarkText.signs(node)).isNotBlank().doesNotContain("$");
      assertThat(
              Stream.of("en", "de", "fr")
                  .map(tag -> MarkText.meanings(node).get(0).in(Locale.forLanguageTag(tag))))
          .doesNotHaveDuplicates()
          .noneMatch(words -> words.contains("{"));
    }
  }

  @Test
  void theVerdictOnTheMoveComesFirstAndNothingComesTwice() {
    assertThat(MarkText.signs(marked("outwit", 14, 0, 2, 14))).isEqualTo("? +=");
  }
}
