package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.host.scene.Overlay;
import org.whyboard.rules.Step;

class PlacingTest {
  private static final String OPEN_MILL = "white a1:w d1:w d3:b b6:b d6:b f6:b reserve:w5,b5";

  private static List<String> targets(Snapshot now) {
    return Scenes.of(now).overlays().stream()
        .filter(each -> each instanceof Overlay.Marked marked && marked.mark() == Overlay.Mark.OPEN)
        .map(each -> each.cells().get(0).name())
        .toList();
  }

  private static List<Integer> score(Snapshot now, int line) {
    return now.referee().board().seats().stream().map(now.scores().get(line)::of).toList();
  }

  @Test
  void oneTapPlacesAPieceOrSaysWhyNot() {
    SessionFixture table = SessionFixture.of("reversi", "");

    assertThat(table.click("a1").refusal().reason().id()).isEqualTo("close-a-row");
    assertThat(table.click("d5").refusal().reason().id()).isEqualTo("place-on-empty");
    assertThat(table.click("d3").cause()).isEqualTo(Cause.PLAYED);
    assertThat(table.mainLine()).isEqualTo("d3");
  }

  @Test
  void thePlacesAreMarkedUnlessAnyEmptyCellWillDo() {
    assertThat(targets(SessionFixture.of("reversi", "").now()))
        .containsExactlyInAnyOrder("d3", "c4", "f5", "e6");
    assertThat(targets(SessionFixture.of("morris", "").now())).isEmpty();
  }

  @Test
  void anUnsteadyTapPlacesButADragAcrossTheBoardDoesNot() {
    SessionFixture table = SessionFixture.of("reversi", "");
    drag(table, "c4", "d3");
    drag(table, "d4", "d3");
    assertThat(table.mainLine()).isEmpty();

    drag(table, "d3", "d3");
    assertThat(table.mainLine()).isEqualTo("d3");
  }

  private static void drag(SessionFixture table, String from, String to) {
    table.session.input().lift(table.cell(from));
    table.session.input().drop(table.cell(to));
  }

  @Test
  void aMillWaitsWithItsPromptUntilAPieceIsChosen() {
    SessionFixture table = SessionFixture.at("morris", OPEN_MILL);

    Snapshot waiting = table.click("g1");
    assertThat(waiting.position().pile(table.cell("g1"))).hasToString("w");
    assertThat(waiting.position().pile(table.cell("d3"))).hasToString("b");
    assertThat(waiting.selection().targets()).containsExactly(table.cell("d3"));
    assertThat(Explanation.of(waiting).notes()).containsExactly(waiting.selection().prompt());
    assertThat(score(waiting, 1)).containsExactly(4, 5);
    assertThat(table.mainLine()).isEmpty();

    Snapshot done = table.click("d3");
    assertThat(table.mainLine()).isEqualTo("g1xd3");
    assertThat(done.freshSteps()).map(Step::kind).containsExactly(Step.Kind.REMOVE);
  }

  @Test
  void afterAWrongChoiceAnotherCanBeMade() {
    SessionFixture table = SessionFixture.at("morris", OPEN_MILL);

    assertThat(table.click("g1", "d6").refusal().reason().id()).isEqualTo("safe-in-mill");
    assertThat(table.click("a1").refusal()).isNotNull();
    drag(table, "d3", "d3");
    assertThat(table.mainLine()).isEqualTo("g1xd3");
  }

  @Test
  void tappingTheNewPieceAgainTakesItBack() {
    SessionFixture table = SessionFixture.at("morris", OPEN_MILL);

    assertThat(table.click("g1", "g1").position()).hasToString(OPEN_MILL);
    assertThat(table.now().isHandling()).isFalse();
  }

  @Test
  void aSlideIntoAMillAsksForItsChoiceToo() {
    SessionFixture table =
        SessionFixture.at("morris", "white a1:w d1:w g4:w c5:w b2:b d3:b b6:b f6:b");
    drag(table, "g4", "g1");

    assertThat(table.now().selection().prompt()).isNotNull();
    table.click("b6");
    assertThat(table.mainLine()).isEqualTo("g4-g1xb6");
  }

  @Test
  void theDiscsOfOneRowShareASentence() {
    SessionFixture table = SessionFixture.at("reversi", "black a1:b b1:w c1:w d1:w e2:w");

    assertThat(Explanation.of(table.click("e1")).sentences())
        .map(Explanation.Sentence::badge)
        .containsExactly("1", "2–4", "5");
  }

  @Test
  void theScoreFollowsTheStepThatIsShown() {
    SessionFixture table = SessionFixture.of("reversi", "");
    assertThat(score(table.click("d3"), 0)).containsExactly(4, 1);

    table.session.navigator().showStep(0);
    assertThat(score(table.now(), 0)).containsExactly(3, 2);
  }
}
