package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.present.Extra;
import org.whyboard.host.present.Slide;
import org.whyboard.host.present.Voice;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.translation.Translator;
import org.whyboard.rules.Library;
import org.whyboard.rules.Text;

/** Gives every shipped lesson with Forward alone, and listens as a class would. */
class ClickerTest {
  private static final int MOST_PRESSES = 60;

  /** One lesson as it is given. No time passes, so a slide that goes on by itself counts too. */
  private record Given(String game, String file, Lesson lesson, List<Slide> slides) {
    static Given of(String game, String file) {
      return of(
          game, file, new String(Library.read(TestGames.game(game), file), StandardCharsets.UTF_8));
    }

    Given in(Locale language) {
      RecordFile translated =
          new Translator(language).fromLibrary(TestGames.games().require(game), file).file();
      return of(
          game,
          file,
          IntStream.range(0, translated.size())
              .mapToObj(i -> translated.text(i).text())
              .collect(Collectors.joining()));
    }

    private static Given of(String game, String file, String text) {
      SessionFixture table = SessionFixture.open(text).presenting();
      List<Slide> slides = new ArrayList<>(List.of(table.slide()));
      while (!table.slides().hasEnded() && slides.size() < 500) {
        table.forward();
        slides.add(table.slide());
      }
      return new Given(game, file, table.now().document().lesson(), slides);
    }

    int presses() {
      return slides.size() - 1;
    }

    /** Returns the rules of the steps that a slide puts into words. */
    static Stream<String> explained(Slide slide) {
      String words = slide.sentence() + " " + slide.points();
      return slide.state().steps().stream()
          .filter(step -> words.contains(step.text().toString()))
          .map(step -> step.reason().id());
    }

    @Override
    public String toString() {
      return game + "/" + file;
    }
  }

  private static final List<Given> LESSONS =
      TestGames.ids().stream()
          .flatMap(game -> TestGames.lessons(game).stream().map(file -> Given.of(game, file)))
          .toList();

  static List<Given> lessons() {
    return LESSONS;
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void aLessonTakesAtMostSixtyPresses(Given given) {
    assertThat(given.presses()).isBetween(20, MOST_PRESSES);
  }

  /** German and French sentences are longer. */
  @ParameterizedTest
  @MethodSource("lessons")
  void aTranslationSpeaksOneLanguageForAtMostSixtyPresses(Given original) {
    for (Locale language : List.of(Locale.GERMAN, Locale.FRENCH)) {
      Given given = original.in(language);

      assertThat(given.presses()).as("%s", language).isLessThanOrEqualTo(MOST_PRESSES);
      assertThat(
              given.slides.stream()
                  .flatMap(
                      slide -> Stream.concat(Stream.of(slide.sentence()), slide.points().stream())))
          .map(words -> words.in(language))
          .noneMatch(Pattern.compile("(?iU)\\b(?:the|and|is|to)\\b").asPredicate());
    }
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void itHasATitleATimedActivityAndARecap(Given given) {
    assertThat(given.slides.get(0).voice()).isEqualTo(Voice.TITLE);
    assertThat(given.slides).anyMatch(slide -> slide.extra() instanceof Extra.Timer);
    Slide last = given.slides.get(given.presses());
    assertThat(last.voice()).isEqualTo(Voice.RECAP);
    assertThat(last.points()).map(Text::toString).isEqualTo(given.lesson.recap());
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void everyDiscussionIsFollowedByItsAnswer(Given given) {
    assertThat(IntStream.range(0, given.presses()).boxed())
        .filteredOn(at -> given.slides.get(at).voice() == Voice.DISCUSS)
        .isNotEmpty()
        .allMatch(at -> given.slides.get(at + 1).voice() == Voice.ANSWER);
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void noSlideRepeatsTheOneBefore(Given given) {
    for (int at = 1; at < given.slides.size(); at++) {
      Slide before = given.slides.get(at - 1);
      String sentence = given.slides.get(at).sentence().toString();
      assertThat(before.sentence() + " " + before.points()).doesNotContain(sentence);
    }
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void yesOrNoCannotBeGuessedFromTheLastTime(Given given) {
    String answers =
        given.slides.stream()
            .flatMap(slide -> Stream.ofNullable(slide.extra()))
            .filter(Extra.RightChoice.class::isInstance)
            .map(right -> ((Extra.RightChoice) right).choice().id())
            .filter(id -> id.equals("yes") || id.equals("no"))
            .collect(Collectors.joining(" "));
    assertThat(answers).doesNotContain("no no no no", "yes yes yes yes");
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void aKnownRuleWasExplainedInAnEarlierLesson(Given given) {
    Set<String> earlier =
        LESSONS.subList(0, LESSONS.indexOf(given)).stream()
            .filter(other -> other.game.equals(given.game))
            .flatMap(other -> other.slides.stream())
            .flatMap(Given::explained)
            .collect(Collectors.toSet());
    assertThat(earlier).containsAll(given.lesson.known());
    assertThat(given.lesson.known().isEmpty()).isEqualTo(earlier.isEmpty());
  }

  @Test
  void outwitsFourthLessonSpellsOutNothingButItsWins() {
    Given fourth =
        LESSONS.stream().filter(one -> one.file.contains("packing")).findFirst().orElseThrow();
    assertThat(
            fourth.slides.stream()
                .filter(slide -> slide.voice() == Voice.STEP)
                .flatMap(Given::explained))
        .containsOnly("win");
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void noNoteNeedsAKeyThatAClickerLacks(Given given) {
    assertThat(given.lesson.chapters().stream().map(Chapter::record).map(RecordWriter::write))
        .noneMatch(Pattern.compile("[Pp]ress\\s+[A-Z]\\b").asPredicate());
  }
}
