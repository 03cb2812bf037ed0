package org.whyboard.host.ui.present;

import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JButton;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.text.Language;

/** Every slide of every shipped lesson can be read from the back, on a 1024 by 768 projector. */
@Tag("sweep")
class LessonSlidesFitTest {
  // In pixels.
  private static final float SMALLEST_WORDS = 20;
  private static final float SMALLEST_CHOICE = 18;
  private static final double NARROWEST_PIECE = 70;

  private final Locale before = Language.current();

  static Stream<Arguments> courses() {
    return Stream.of("en", "de", "fr")
        .flatMap(language -> TestGames.ids().stream().map(game -> Arguments.of(game, language)));
  }

  @AfterEach
  void restoreLanguage() {
    Language.choose(before);
  }

  @ParameterizedTest
  @MethodSource("courses")
  void wordsAndPilesAreLarge(String game, String language, @TempDir Path data) {
    Language.choose(Locale.forLanguageTag(language));
    assertSoftly(
        softly -> {
          for (String file : TestGames.lessons(game)) {
            Projector.give(Projector.library(game, file), data, room -> give(room, file, softly));
          }
        });
  }

  private static void give(Projector room, String file, SoftAssertions softly) {
    int slide = 0;
    for (; !room.slides().hasEnded(); room.press("PAGE_DOWN")) {
      measure(room, file + " slide " + slide++, softly);
    }
    measure(room, file + " recap", softly);
  }

  private static void measure(Projector room, String where, SoftAssertions softly) {
    Projector.parts(room.view, BigText.class)
        .filter(text -> !text.getText().isEmpty() && !text.getName().equals("slide.status"))
        .forEach(
            text ->
                softly
                    .assertThat(text.fontSize())
                    .as("%s, %s", where, text.getName())
                    .isGreaterThanOrEqualTo(SMALLEST_WORDS));
    Projector.parts(room.view, JButton.class)
        .filter(button -> button.getName().startsWith("slide.choice."))
        .limit(1)
        .forEach(
            button ->
                softly
                    .assertThat(button.getFont().getSize2D())
                    .as("%s, choices", where)
                    .isGreaterThanOrEqualTo(SMALLEST_CHOICE));
    for (SlidePiles piles : Projector.parts(room.view, SlidePiles.class).toList()) {
      if (!piles.isEmpty()) {
        softly.assertThat(piles.pieceWidth()).as("%s, piles", where).isGreaterThan(NARROWEST_PIECE);
      }
    }
  }
}
