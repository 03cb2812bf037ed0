package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.text.Language;

class FreshExercisesTest {
  private static final QuestionSource.Fresh SIX = new QuestionSource.Fresh(6, 3);

  private final Locale language = Language.current();

  static List<String> games() {
    return TestGames.ids();
  }

  @AfterEach
  void restoreLanguage() {
    Language.choose(language);
  }

  private static List<String> positions(List<GameRecord> records) {
    return FreshExercises.of(records, SIX).stream()
        .map(exercise -> exercise.task().scene().position().toString())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("games")
  void sixQuestionsFillTwoPagesAndTheKeyMatches(String game) throws IOException {
    Language.choose(
        Locale.GERMAN); // Its sentences are the longest, and Letter is the shorter page.
    List<GameRecord> records = List.of(Samples.played(game, 0));
    PrintOptions options = new PrintOptions(Paper.LETTER, null, SIX);
    List<Exercise> exercises = FreshExercises.of(records, SIX);
    String[] prompts = exercises.stream().map(one -> one.task().prompt()).toArray(String[]::new);
    byte[] sheet = Worksheet.pdf(records, options);

    assertThat(exercises)
        .map(one -> one.task().scene().position())
        .hasSize(6)
        .doesNotHaveDuplicates();
    assertThat(Samples.pages(sheet)).isEqualTo(2);
    assertThat(Samples.words(sheet)).containsSubsequence(prompts);
    assertThat(Samples.words(AnswerKey.pdf(records, options, problem -> {})))
        .containsSubsequence(prompts);
  }

  @Test
  void aKeyInAnotherLanguageFitsToo() {
    List<GameRecord> records = List.of(Samples.played("outwit", 0));
    List<String> english = positions(records);
    Language.choose(Locale.FRENCH);
    assertThat(positions(records)).isEqualTo(english);
  }

  @ParameterizedTest
  @CsvSource({
    "game44, lessons/2-prisoners-and-jailers.pdn, crowned|zone of death|skipped|the king",
    "outwit, lessons/1-slide-and-stop.pdn, the power chip"
  })
  void aLessonsNewQuestionsNeedNoLaterLesson(String game, String file, String later) {
    assertThat(FreshExercises.of(Samples.shipped(game, file), new QuestionSource.Fresh(12, 1)))
        .flatMap(exercise -> exercise.key().get().reasons())
        .noneMatch(Pattern.compile(later).asPredicate());
  }

  @ParameterizedTest
  @MethodSource("org.whyboard.host.export.Samples#lessons")
  void aLessonsNewQuestionsAreNotItsOwn(String game, String file) throws IOException {
    List<GameRecord> records = Samples.shipped(game, file);
    Function<Exercise, String> asked = one -> one.task().scene().position() + one.task().prompt();
    assertThat(FreshExercises.of(records, SIX))
        .map(asked)
        .doesNotContainAnyElementsOf(Samples.exercises(records).stream().map(asked).toList());
    assertThat(Samples.pages(Worksheet.pdf(records, new PrintOptions(Paper.LETTER, null, SIX))))
        .isEqualTo(2);
  }
}
