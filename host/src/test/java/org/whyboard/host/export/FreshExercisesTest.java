package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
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
  void sixQuestionsFillTwoPagesInEachLanguageAndTheKeyMatches(String game) throws IOException {
    List<GameRecord> records = List.of(Samples.played(game, 0));
    List<String> positions = positions(records);
    assertThat(positions).hasSize(6).doesNotHaveDuplicates();
    for (Locale each : List.of(Locale.ENGLISH, Locale.GERMAN, Locale.FRENCH)) {
      Language.choose(each);
      PrintOptions options =
          new PrintOptions(each.equals(Locale.ENGLISH) ? Paper.A4 : Paper.LETTER, null, SIX);
      assertThat(positions(records)).isEqualTo(positions);
      assertThat(Samples.pages(Worksheet.pdf(records, options))).isEqualTo(2);
    }
    Language.choose(Locale.ENGLISH);
    PrintOptions options = new PrintOptions(Paper.A4, null, SIX);
    String[] prompts =
        FreshExercises.of(records, SIX).stream()
            .map(one -> one.task().prompt())
            .toArray(String[]::new);
    assertThat(Samples.words(Worksheet.pdf(records, options))).containsSubsequence(prompts);
    assertThat(Samples.words(AnswerKey.pdf(records, options, problem -> {})))
        .containsSubsequence(prompts);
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
