package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.translation.Translator;

/** Gives every shipped lesson in German and in French, whose sentences are longer. */
class TranslatedClickerTest {
  static Stream<Arguments> lessons() {
    return TestGames.ids().stream()
        .flatMap(
            game ->
                TestGames.lessons(game).stream()
                    .flatMap(
                        file ->
                            Stream.of(Locale.GERMAN, Locale.FRENCH)
                                .map(language -> Arguments.of(game, file, language))));
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void aLessonSpeaksOneLanguageForAtMostSixtyPresses(String game, String name, Locale language) {
    RecordFile file =
        new Translator(language).fromLibrary(TestGames.games().require(game), name).file();
    String text =
        IntStream.range(0, file.size())
            .mapToObj(i -> file.text(i).text())
            .collect(Collectors.joining());
    SessionFixture table = SessionFixture.open(text).presenting();
    for (int presses = 0; presses < 60 && !table.slides().hasEnded(); presses++) {
      table.forward();
      Slide slide = table.slide();
      assertThat(Stream.concat(Stream.of(slide.sentence()), slide.points().stream()))
          .map(words -> words.in(language))
          .allSatisfy(
              words -> assertThat(words).doesNotContainPattern("(?iU)\\b(?:the|and|is|to)\\b"));
    }
    assertThat(table.slides().hasEnded()).isTrue();
  }
}
