package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

class HopTest {
  /** Writes each hop as its title, then each sentence's rule with the piles beside it. */
  private static List<String> hops(SessionFixture table, String move) {
    return Hop.of(table.play(move).steps()).stream()
        .map(
            hop ->
                hop.title()
                    + hop.sentences().stream().map(HopTest::line).collect(Collectors.joining()))
        .toList();
  }

  private static String line(Explanation.Sentence sentence) {
    return " | "
        + sentence.rule()
        + sentence.piles().stream()
            .map(pile -> " " + pile.to() + ":" + pile.before() + ">" + pile.after())
            .collect(Collectors.joining());
  }

  @Test
  void eachPileIsBesideTheSentenceAboutIt() {
    assertThat(
            hops(SessionFixture.at("game44", "red a3:r b4:yw d6:y f6:yw b8:y g7:w"), "a3xc5xe7xg5"))
        .containsExactly(
            "Jump 1: a3 to c5 | jump | take-prisoner c5:r>ry | new-jailer b4:yw>w",
            "Jump 2: c5 to e7 | jump d6:y> | take-prisoner e7:ry>ryy",
            "Jump 3: e7 to g5 | jump | take-prisoner g5:ryy>ryyy | new-jailer f6:yw>w");
  }

  @Test
  void aKingsCaptureAndItsDeathAreTwoPictures() {
    assertThat(hops(SessionFixture.at("game44", "red h6:R g5:b a1:r h2:b"), "h6xf4").get(0))
        .startsWith("null | jump g5:b> | take-prisoner f4:R>Rb | death-landing f4:Rb>b");
  }

  @Test
  void whatConcernsSeveralHopsOrTheGameComesAfterThem() {
    assertThat(hops(SessionFixture.at("russian", "white a1:w b2:b d4:b"), "a1xc3xe5"))
        .containsExactly(
            "Jump 1: a1 to c3 | jump", "Jump 2: c3 to e5 | jump", "After that | capture | win");
  }

  @ParameterizedTest
  @ValueSource(strings = {"game44", "bashni", "international", "outwit", "reversi", "morris"})
  void everyStepIsToldOnceAndEveryChangeOfAPileIsPictured(String game) {
    Referee referee = TestGames.referee(game);
    Random random = new Random(44);
    State state = referee.start();
    while (state.moveCount() > 0 && state.ply() < 150) {
      state = state.play(random.nextInt(state.moveCount()));
      List<Explanation.Sentence> told =
          Hop.of(state.steps()).stream().flatMap(hop -> hop.sentences().stream()).toList();
      assertThat(
              told.stream().flatMap(each -> Objects.requireNonNull(each.steps()).steps().stream()))
          .map(Step::toString)
          .isEqualTo(state.steps().stream().map(Step::toString).toList());
      List<PileChange> changes =
          state.steps().stream()
              .flatMap(step -> PileChange.of(List.of(step)).stream())
              .filter(change -> referee.board().isStacking() && change.differs())
              .toList();
      assertThat(told.stream().flatMap(each -> each.piles().stream()))
          .containsExactlyInAnyOrderElementsOf(changes);
    }
  }

  @Test
  void aPrisonerIsNotGone() {
    assertThat(words(SessionFixture.at("game44", "red a3:r b4:yw d6:y b8:y"), "a3xc5xe7"))
        .containsExactly("Gains 2 pieces", "Was Yellow's, now White's", "Taken prisoner");
    assertThat(words(SessionFixture.at("russian", "white a1:w b2:b h8:b"), "a1xc3"))
        .containsExactly("Leaves the board");
    assertThat(words(SessionFixture.at("lasca", "white e5:w f6:bb a7:b"), "e5xg7"))
        .containsExactly("Gains a piece", "Loses its top piece");
    assertThat(words(SessionFixture.at("lasca", "white f6:w a7:b"), "f6-g7"))
        .containsExactly("Now has a White king on top");
    assertThat(words(SessionFixture.of("outwit", ""), "f4-f1")).isEmpty();
  }

  private static List<String> words(SessionFixture table, String move) {
    Snapshot now = table.play(move);
    return PileChange.of(now.steps()).stream()
        .filter(PileChange::differs)
        .map(change -> change.text(now.referee()).toString())
        .toList();
  }
}
