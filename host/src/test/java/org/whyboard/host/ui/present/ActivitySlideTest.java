package org.whyboard.host.ui.present;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.present.Voice;

/** An activity's slide and its timer, by a clock that the test moves. */
class ActivitySlideTest {
  private static final String LESSON =
      """
      [Lesson "L"][Event "Before"][Variant "outwit"] *

      [Lesson "L"][Event "In pairs"][Variant "outwit"][Kind "activity"][Minutes "14"]
      {Set up the board. Play a race. Swap sides.} *

      [Lesson "L"][Event "After"][Variant "outwit"] *

      [Lesson "L"][Event "Again"][Variant "outwit"][Kind "activity"][Minutes "3"] {Play.} *

      [Lesson "L"][Event "Untimed"][Variant "outwit"][Kind "activity"] {Tidy up.} *
      """;

  @TempDir Path data = Path.of("");

  private void atTheActivity(Consumer<Projector> test) {
    Projector.give(
        Projector.text(LESSON),
        data,
        room -> test.accept(room.waitFor(ofMinutes(20)).forwardTo(Voice.ACTIVITY)));
  }

  private static String time(Projector room) {
    return room.part("slide.timer", TimerView.class).reading();
  }

  @Test
  void allInstructionsShowAtOnceAndTheTimeStartsByItself() {
    atTheActivity(
        room -> {
          assertThat(room.words("slide.points").lines())
              .containsExactly("Set up the board.", "Play a race.", "Swap sides.");
          assertThat(room.shows("slide.board")).isTrue();
          assertThat(time(room)).isEqualTo("14:00");
          assertThat(time(room.waitFor(ofSeconds(55)))).isEqualTo("13:05");
          assertThat(time(room.waitFor(ofSeconds(785).minusMillis(1)))).isEqualTo("0:01");
          assertThat(time(room.waitFor(ofMillis(1)))).isEqualTo("Time is up!");
          assertThat(time(room.waitFor(ofMinutes(30)))).isEqualTo("Time is up!");
          assertThat(time(room.press("typed +").waitFor(ofSeconds(1)))).isEqualTo("0:59");
          assertThat(time(room.press("typed -"))).isEqualTo("Time is up!");
        });
  }

  @Test
  void keysAndButtonsPauseExtendAndRestartIt() {
    atTheActivity(
        room -> {
          room.waitFor(ofMinutes(2));
          assertThat(time(room.press("S").waitFor(ofMinutes(9)))).isEqualTo("12:00");
          room.click("button.present.timer-more").waitFor(ofMinutes(1));
          assertThat(time(room)).isEqualTo("13:00");
          room.click("button.present.timer-pause").waitFor(ofMinutes(1));
          assertThat(time(room.click("button.present.timer-less"))).isEqualTo("11:00");
          assertThat(time(room.press("S", "typed 0").waitFor(ofSeconds(1)))).isEqualTo("13:59");
          assertThat(time(room.click("button.present.timer-restart"))).isEqualTo("14:00");
        });
  }

  @Test
  void itRunsOnThroughAnIdeaABlankScreenAndSlips() {
    atTheActivity(
        room -> {
          Object board = room.part("slide.board", Component.class).getBounds();
          assertThat(room.tap("f4").part("slide.board", Component.class).getBounds())
              .isEqualTo(board);
          assertThat(time(room.tap("f1").waitFor(ofMinutes(6)))).isEqualTo("8:00");
          assertThat(room.press("R", "B").waitFor(ofMinutes(1)).shows("slide.timer")).isFalse();
          assertThat(time(room.press("PAGE_DOWN"))).isEqualTo("7:00");
          assertThat(time(room.press("PAGE_UP").waitFor(ofMinutes(1)))).isEqualTo("6:00");
          assertThat(room.press("PAGE_DOWN", "PAGE_DOWN").shows("slide.timer")).isFalse();
          assertThat(time(room.waitFor(ofMinutes(1)).press("PAGE_UP"))).isEqualTo("5:00");
          assertThat(time(room.press("ESCAPE").waitFor(ofMinutes(1)).press("F5")))
              .isEqualTo("4:00");
        });
  }

  @Test
  void aClassThatComesMuchLaterAndEachOtherActivityGetTheirWholeTime() {
    atTheActivity(
        room -> {
          assertThat(room.press("P").waitFor(ofMinutes(6)).shows("slide.timer")).isFalse();
          assertThat(time(room.press("N"))).isEqualTo("14:00");
          assertThat(time(room.waitFor(ofMinutes(1)).press("N", "N"))).isEqualTo("3:00");
          assertThat(room.press("N").shows("slide.timer")).isFalse();
        });
  }

  @Test
  void theTeachersDisplayHasTheSameTimeEvenWhenTheScreenIsBlank() {
    atTheActivity(
        room -> {
          SlideView laptop = new SlideView(room.session, room.controls, SlideView.Place.TEACHER);
          room.press("B").waitFor(ofMinutes(4)).press("typed +");
          assertThat(Projector.parts(laptop, TimerView.class).map(TimerView::reading))
              .containsExactly("11:00");
          assertThat(room.controls.isBlank()).isTrue();
        });
  }
}
