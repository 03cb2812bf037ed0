package org.whyboard.host.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.testing.TestGames;

class GoalWordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          outwit | enter-corner piece=f4 moves=3    | en | Bring the Light chip from f4 home. You have 3 moves.
          outwit | enter-corner piece=e5 moves=1    | de | Bring den hellen Kraftstein von e5 ins Ziel. Du hast einen Zug.
          outwit | enter-corner on=i10 moves=2      | fr | dans ton coin, en i10. Tu as 2 coups.
          game44 | back-in-play seat=yellow moves=1 | en | Black to move. Bring Yellow back into the game.
          game44 | death-uncovered seat=any moves=1 | en | Get a king uncovered
          game44 | crown seat=red on=h4 moves=2     | en | Your goal: "Crowning" on h4, for Red, within 2 moves.
          """)
  void aGoalUsesTheGamesOwnSentenceOrElseTheRulesTitle(
      String game, String goal, String language, String words) {
    Goal read = Goal.read(TestGames.referee(game).start(), goal);
    assertThat(read.text().in(Locale.forLanguageTag(language))).contains(words);
  }
}
