package org.whyboard.host.ui.present;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.present.Voice;
import org.whyboard.host.ui.kit.Act;

class SlideViewTest {
  private static final String LESSON =
      """
      [Lesson "Piles"][Event "Jump"][Variant "game44"][Explain "notes"]
      [FEN "black c3:bw h2:w d4:ry a7:r f8:y"]
      {Look. [%aim Read a pile.] [%recap The top piece owns it.]}
      1. c3xe5 {[%discuss Who gained?] [%answer Yellow did.]} *

      [Lesson "Piles"][Event "Predict"][Variant "game44"]
      [FEN "black c3:b d4:ry a7:r f8:y h2:w"]
      {[%ask owner]} 1. c3xe5 *
      """;

  @TempDir Path data = Path.of("");

  private void give(Consumer<Projector> test) {
    Projector.give(Projector.text(LESSON), data, test);
  }

  private static String piles(Projector room) {
    return room.part("slide.piles", SlidePiles.class).getAccessibleContext().getAccessibleName();
  }

  @Test
  void titlesAndTheRecapHaveABannerAndMovesHaveNone() {
    give(
        room -> {
          assertThat(room.part("slide.sentence", BigText.class).fontSize()).isGreaterThan(70);
          assertThat(room.words("slide.points")).isEqualTo("Read a pile.");
          assertThat(room.shows("slide.board")).isFalse();
          assertThat(room.forwardTo(Voice.CHAPTER).shows("slide.banner")).isTrue();
          assertThat(room.words("slide.points")).isEqualTo("Look.");
          assertThat(room.forwardTo(Voice.MOVE).shows("slide.banner")).isFalse();
          assertThat(room.forwardTo(Voice.RECAP).shows("slide.banner")).isTrue();
          assertThat(room.view.getAccessibleContext().getAccessibleName())
              .containsSubsequence("Remember", "The top piece owns it.");
        });
  }

  @Test
  void aMoveThatIsNotExplainedShowsItsPilesLargeAndOffersWhy() {
    give(
        room -> {
          assertThat(room.shows("button.present.why")).isFalse();
          assertThat(piles(room.forwardTo(Voice.MOVE)))
              .containsSubsequence("c3 before", "e5 now", "Red pawn", "d4 before", "d4 now");
          assertThat(room.part("slide.piles", SlidePiles.class).pieceWidth()).isGreaterThan(140);
          room.click("button.present.why");
          assertThat(room.slides().slide().voice()).isEqualTo(Voice.STEP);
          assertThat(room.shows("button.present.why")).isFalse();
          assertThat(room.press("R").slides().slide().voice()).isEqualTo(Voice.MOVE);
          assertThat(room.press("Y").slides().slide().voice()).isEqualTo(Voice.STEP);
        });
  }

  @Test
  void aDiscussionsAnswerStandsUnderItsQuestion() {
    give(
        room -> {
          assertThat(room.forwardTo(Voice.ANSWER).words("slide.lead")).isEqualTo("Who gained?");
          assertThat(room.words("slide.sentence")).isEqualTo("Yellow did.");
          assertThat(room.part("slide.lead", Component.class).getY())
              .isLessThan(room.part("slide.sentence", Component.class).getY());
        });
  }

  @Test
  void aRevealedAnswerKeepsItsChoicesAndMarksTheRightOne() {
    give(
        room -> {
          room.forwardTo(Voice.QUESTION).press("PAGE_DOWN");
          List<JButton> choices =
              Projector.parts(room.view, JButton.class)
                  .filter(button -> button.getName().startsWith("slide.choice."))
                  .toList();
          assertThat(choices).hasSize(5).noneMatch(JButton::isEnabled);
          assertThat(choices)
              .filteredOn(button -> button.getFont().isBold())
              .map(button -> button.getAccessibleContext().getAccessibleName())
              .containsExactly("Yellow: the right answer");
          assertThat(room.press("typed 1").words("slide.sentence")).contains("Yellow will own");
        });
  }

  @Test
  void theTeachersChoiceOfDetailActsAtOnceAndIsKept() {
    give(
        room -> {
          room.forwardTo(Voice.MOVE).controls.detail().options().get(1).run();
          assertThat(room.settle().slides().slide().voice()).isEqualTo(Voice.STEP);
          room.preferences.flush();
        });
    give(
        room -> {
          assertThat(room.session.presenter().detail()).isEqualTo(Detail.STEPS);
          List<Act> options = room.controls.detail().options();
          assertThat(options)
              .map(option -> option.getValue(Action.SELECTED_KEY))
              .containsExactly(false, true, false, false);
          options.get(0).run();
          assertThat(room.session.presenter().detail()).isNull();
          room.preferences.flush();
        });
  }

  @Test
  void aClickerPassesTheOfferOfAPlaceForNothingOrTakesIt() {
    give(
        room -> {
          assertThat(room.shows("slide.resume.0")).isFalse();
          room.forwardTo(Voice.QUESTION).present(Projector.text(LESSON));
          assertThat(room.settle().part("slide.resume.0", JButton.class).getText())
              .contains("Chapter 2: Predict");
          assertThat(room.press("PAGE_DOWN").words("slide.sentence")).isEqualTo("Jump");
          room.press("PAGE_UP", "PAGE_UP");
          assertThat(room.words("slide.sentence")).as("picked, not taken").isEqualTo("Piles");
          assertThat(room.press("PAGE_UP", "PAGE_DOWN").words("slide.sentence")).isEqualTo("Jump");
          room.press("PAGE_UP", "PAGE_UP", "PAGE_DOWN");
          assertThat(room.words("slide.sentence")).contains("Who will own d4");
          room.forwardTo(Voice.RECAP);
          assertThat(room.bookmarks).isEmpty();
        });
  }

  @Test
  void nextStaysInItsPlaceWhileOtherButtonsComeAndGo() {
    give(
        room -> {
          room.view.setSize(800, 600);
          Rectangle next = room.settle().part("button.present.next", JButton.class).getBounds();
          while (!room.press("PAGE_DOWN").slides().hasEnded()) {
            assertThat(room.part("button.present.next", JButton.class).getX()).isEqualTo(next.x);
          }
        });
  }

  @Test
  void anOfferSaysWhenItWas() {
    LocalDate today = LocalDate.of(2026, 3, 4);
    assertThat(OfferView.when(today.atTime(9, 5), today)).hasToString("today at 9:05");
    assertThat(OfferView.when(today.minusDays(1).atTime(14, 0), today).in(Locale.GERMAN))
        .isEqualTo("gestern um 14:00");
    assertThat(OfferView.when(today.minusDays(2).atTime(10, 35), today))
        .hasToString("on Monday 2 March at 10:35");
  }
}
