package org.whyboard.host.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GameTabTest {
  private final Pupil pupil =
      Pupil.at(
          """
          [Variant "outwit"] [Light "Group 1"]
          1. f4-f1 {To the edge. [%note Secret]} g4-a4 (1... g4-i4 {Or right.}) 2. e5-e1 *""");

  @Test
  void stepsThroughAMoveWithItsCommentApart() {
    pupil.does("forward");
    assertThat(pupil.all("why.hops.sentences.current")).containsExactly("true", "false");
    assertThat(pupil.text("why.hops.sentences.text")).contains("edge of the board");
    assertThat(pupil.all("comment")).containsExactly("To the edge.");
    assertThat(pupil.text("progress")).contains("Light: Group 1");
  }

  @Test
  void listsVariationsAsABookDoes() {
    assertThat(pupil.all("moves.label"))
        .containsExactly("Start", "1. f4-f1", "g4-a4", "1... g4-i4", "2. e5-e1");
    assertThat(pupil.all("moves.depth")).containsExactly("0", "0", "0", "1", "0");
    assertThat(pupil.does("move 3").all("comment")).containsExactly("Or right.");
    assertThat(pupil.does("return").text("why.title")).isEqualTo("Why? 1. f4-f1");
  }

  @Test
  void refusesAMoveWithItsRule() {
    pupil.taps("f4", "f3");
    assertThat(pupil.text("why.title")).isEqualTo("Why not? f4-f3");
    assertThat(pupil.text("why.refused")).isEqualTo("true");
    assertThat(pupil.pieces()).contains("f4").doesNotContain("f3");
  }

  @Test
  void aTryAtTheEndIsGoneOnReturning() {
    pupil.does("last").taps("a4", "a1");
    assertThat(pupil.pieces()).contains("a1");
    assertThat(pupil.does("return").pieces()).contains("a4").doesNotContain("a1");
    assertThat(pupil.buttons()).doesNotContain("forward", "return");
  }

  @Test
  void quickActionsTakeEffectInOrder() {
    pupil.rushes("forward-move", "forward-move", "back-move", "cell g4", "cell a4");
    assertThat(pupil.text("why.title")).isEqualTo("Why? 1... g4-a4");
    assertThat(pupil.text("acted")).isEqualTo("6");
    assertThat(pupil.text("pending")).isEqualTo("false");
  }

  @Test
  void aMoveIsAnimatedUnlessItWasDraggedOrMotionIsOff() {
    assertThat(pupil.taps("f4", "f1").all("animation.frames")).hasSizeGreaterThan(5);
    assertThat(pupil.does("lift g4", "drop a4").all("animation.frames")).isEmpty();
    assertThat(pupil.does("motion off", "forward-move").all("animation.frames")).isEmpty();
    assertThat(pupil.pieces()).contains("f1", "a4", "e1");
  }

  @Test
  void opensLaterAtTheSameMove() {
    assertThat(pupil.does("move 2").later().text("why.title")).isEqualTo("Why? 1... g4-a4");
  }

  @Test
  void aCaptureHasItsPilesBeforeAndAfter() {
    Pupil other = Pupil.at("[Variant \"lasca\"] [FEN \"white c3:w d4:bw g7:b\"] 1. c3xe5 *");
    other.does("forward-move");
    assertThat(other.all("why.hops.sentences.piles.cell")).containsExactlyInAnyOrder("d4", "e5");
    assertThat(other.all("why.hops.sentences.piles.before")).allMatch(svg -> svg.contains("<path"));
  }
}
