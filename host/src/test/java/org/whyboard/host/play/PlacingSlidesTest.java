package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.host.present.Voice;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;

/** Slides, questions and puzzles of games that place, turn and choose pieces. */
class PlacingSlidesTest {
  private static final String ROWS = "black b4:w c4:w d4:w e4:b b5:w c6:b h8:w g8:b";
  private static final String MILL = "white a1:w d1:w d3:b c4:b b6:b d6:b f6:b reserve:w5,b4";

  private static SessionFixture present(String game, String position, String rest) {
    return SessionFixture.open("[Variant \"%s\"]\n[FEN \"%s\"]\n%s".formatted(game, position, rest))
        .presenting();
  }

  @Test
  void aRowOfDiscsTakesOnePress() {
    List<String> steps =
        present("reversi", ROWS, "1. a4 {[%explain steps]} *").clickThrough().stream()
            .filter(said -> said.startsWith("STEP"))
            .toList();
    assertThat(steps).hasSize(3).anyMatch(said -> said.endsWith("The same goes for c4 and d4."));
  }

  @Test
  void theWholeRowIsTurnedAndMarkedOnItsSlide() {
    SessionFixture table = present("reversi", ROWS, "1. a4 {[%explain steps]} *");
    table.forwardTo("The same goes");
    Scene scene = table.slide().scene();
    assertThat(table.slide().played()).isEqualTo(3);
    for (String name : List.of("b4", "c4", "d4")) {
      assertThat(scene.position().pile(table.cell(name)).owner()).hasToString("black");
      assertThat(scene.overlays())
          .contains(new Overlay.Marked(Overlay.Mark.TURNED, table.cell(name)));
    }
  }

  @Test
  void aPassHasItsSlide() {
    assertThat(present("reversi", "black a1:b b1:w a2:w", "1. c1 a3 *").clickThrough())
        .anyMatch(said -> said.startsWith("STEP White") && said.contains("passes"));
  }

  @Test
  void aTapChoosesThePieceThatIsAskedFor() {
    SessionFixture table = present("morris", MILL, "{[%ask choose g1]} *");
    table.forwardTo("Which piece");
    table.click("d6");
    assertThat(table.slide().voice()).isEqualTo(Voice.WRONG);
    table.click("c4");
    assertThat(table.slide().voice()).isEqualTo(Voice.RIGHT);
    assertThat(table.now().state().lastMove()).hasToString("g1xc4");
  }

  @Test
  void theRevealOfAChoiceIsTheLinesOwnAndIsPlayedOnce() {
    assertThat(present("morris", MILL, "{[%ask choose g1]} 1. g1xc4 *").clickThrough())
        .filteredOn(said -> said.matches("STEP .* (c4|d3).*"))
        .singleElement()
        .asString()
        .contains("c4");
  }

  @Test
  void aTapPlacesTheMoveThatIsAskedFor() {
    SessionFixture table = present("reversi", ROWS, "{[%ask move a4]} *");
    table.forwardTo("What should");
    table.click("a1");
    assertThat(table.said()).startsWith("WRONG").contains("would turn nothing");
    table.click("a4");
    assertThat(table.slide().voice()).isEqualTo(Voice.RIGHT);
  }

  @Test
  void twoTapsSolveAPuzzleWithAMill() {
    SessionFixture table = present("morris", MILL, "[Goal \"mill moves=1\"]\n*");
    table.click("g1", "d3");
    assertThat(table.slide().voice()).isEqualTo(Voice.SOLVED);
  }

  @Test
  void aClickerAloneGetsThroughAPuzzleWhoseMoveIsAPlacing() {
    assertThat(present("reversi", ROWS, "[Goal \"own on=a4 moves=1\"]\n*").clickThrough())
        .last()
        .isEqualTo("SOLVED Black now owns a4.");
  }
}
