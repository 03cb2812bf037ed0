package org.whyboard.host.computer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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

  @Test
  void aRandomMoveClaimsNoPlan() {
    ChosenMove choice =
        new Player(Level.RANDOM)
            .choose(TestGames.referee("outwit").start(), Alliances.NONE, 1, Job.PLAIN);
    assertThat(words(Hint.explain(choice, Alliances.NONE, () -> false).estimated()))
        .containsExactly("This move was picked by chance, with no plan.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"outwit", "outwit-leap", "game44", "game44-teams", "english", "lasca", "bashni"})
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
