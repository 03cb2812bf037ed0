package org.whyboard.host.computer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.testing.Wording;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

class HintTest {
  private static List<String> words(List<Text> texts) {
    return texts.stream().map(text -> text.in(Locale.ENGLISH)).toList();
  }

  private static Hint explain(State state, String... line) {
    ChosenMove choice = new ChosenMove(new Line(state, Setups.play(state, line)), 0, line.length);
    return Hint.explain(choice, Alliances.NONE, () -> false);
  }

  @Test
  void namesTheChipThatABackstopStops() {
    Hint hint = explain(Setups.of("outwit", "light e10:L c9:l a4:l e2:d f3:d"), "e10-i10");
    Hint other = explain(Setups.of("outwit", "light e10:L h4:l a4:l e2:d f3:d"), "e10-h10");
    assertThat(words(hint.proved())).noneMatch(sentence -> sentence.contains("would stop"));
    assertThat(words(other.proved()))
        .contains(
            "It puts the Light power chip on h10, where it would stop the Light chip from h4 on h9, inside Light's corner.");
  }

  @Test
  void saysWhatAMovePrevents() {
    Hint hint = explain(Setups.of("outwit", "light e5:L a9:l i2:d"), "e5-e2");
    assertThat(words(hint.proved()))
        .contains("It stops Dark from playing i2-a2, which would have won the game for Dark.");
  }

  @Test
  void saysThatAKingIsForcedOntoAZone() {
    Hint hint = explain(Setups.of("game44", "black d2:b h2:b b2:R"), "d2-c3", "b2xd4");
    assertThat(words(hint.proved()))
        .anyMatch(sentence -> sentence.startsWith("It forces a Red king onto d4."));
  }

  @Test
  void provesAWinAndGivesItsLine() {
    Hint hint =
        Hint.suggest(Setups.of("outwit", "light a4:l e9:d f9:d"), Alliances.NONE, () -> false);
    assertThat(words(hint.proved()))
        .anyMatch(sentence -> sentence.startsWith("Light now wins within 3 moves"));
    assertThat(hint.estimated()).isEmpty();
    assertThat(hint.line().end().outcome()).isNotNull();
  }

  @Test
  void aWinThatNeedsHelpIsNotCalledProved() {
    State state = Setups.of("outwit", "light a4:l e9:d f5:d");
    Hint hint = explain(state, "a4-a10", "f5-f1", "a10-i10");
    assertThat(words(hint.proved())).noneMatch(sentence -> sentence.contains("wins"));
    assertThat(hint.estimated()).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          morris  | black a1:w d1:w d6:b reserve:w7,b8      | g1    | It stops White from taking a piece with g1, by the rule
          morris  | white a1:w d6:b reserve:w8,b8           | d1    | It threatens to take a piece with g1, by the rule
          morris  | white a1:w d1:w b2:b d6:b reserve:w7,b7 | g1xb2 | a1, d1 and g1
          reversi | black b4:w c4:w d4:b h8:w g8:b          | a4    | It turns over the 2 pieces on b4 and c4.
          reversi | black a1:b b1:w a2:w                    | c1    | passes
          """)
  void givesTheReasonsOfGamesThatPlaceTurnAndChoose(
      String game, String position, String move, String reason) {
    assertThat(words(explain(Setups.of(game, position), move).proved()))
        .anyMatch(sentence -> sentence.contains(reason))
        .noneMatch(sentence -> sentence.contains("promote"));
  }

  @Test
  void aCornerIsOnlyEstimatedToBeGood() {
    Hint hint = explain(Setups.of("reversi", "black b2:w c3:b d3:w d4:w e4:b"), "a1");
    assertThat(words(hint.estimated())).anyMatch(words -> words.contains("the corner a1"));
  }

  @Test
  void nothingIsThreatenedBeyondTheMoveLimit() {
    String position = "black c1:b e3:r h8:y h6:w";
    assertThat(words(explain(Setups.of("game44", position), "c1-d2").proved()))
        .anyMatch(sentence -> sentence.contains("threatens"));
    assertThat(words(explain(Setups.of("game44", "move-limit=4", position), "c1-d2").proved()))
        .noneMatch(sentence -> sentence.contains("threatens"));
  }

  @Test
  void aRandomMoveClaimsNoPlan() {
    ChosenMove choice =
        new Player(Level.RANDOM)
            .choose(TestGames.referee("outwit").start(), Alliances.NONE, 1, Job.PLAIN);
    assertThat(words(Hint.explain(choice, Alliances.NONE, () -> false).estimated()))
        .containsExactly("This move was picked by chance, with no plan.");
  }

  @ParameterizedTest
  @MethodSource("org.whyboard.host.testing.TestGames#ids")
  void everyMoveOfAGameGetsWholeSentencesInEveryLanguage(String game) {
    State state = TestGames.referee(game).start();
    while (state.outcome() == null && state.ply() < 60) {
      ChosenMove choice =
          new Player(state.ply() % 3 == 0 ? Level.MEDIUM : Level.EASY)
              .choose(state, Alliances.NONE, 5, Job.PLAIN);
      Hint hint = Hint.explain(choice, Alliances.NONE, () -> false);
      assertThat(hint.move()).isEqualTo(choice.move());
      assertThat(Stream.concat(hint.proved().stream(), hint.estimated().stream()))
          .isNotEmpty()
          .allSatisfy(text -> Wording.assertWholeInEveryLanguage(text, "."));
      state = state.play(choice.move());
    }
  }
}
