package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;

class PracticeTest {
  static List<String> games() {
    return TestGames.ids();
  }

  private static List<Question> drill(Referee referee, Reason rule, int count) {
    return IntStream.range(0, count).mapToObj(new Practice(referee, rule, 1)::question).toList();
  }

  private static List<Question> fresh(String game, int count, long seed, String... rules) {
    return Practice.fresh(
        TestGames.referee(game), List.of(rules), any -> true, count, seed, Job.PLAIN);
  }

  private static boolean shows(Question question, Reason rule) {
    Refusal refusal = question.refusal();
    return (refusal != null && refusal.reason().equals(rule))
        || !RuleQuestion.showing(question.state(), rule).isEmpty()
        || Attempts.refused(question.state()).containsKey(rule);
  }

  @ParameterizedTest
  @MethodSource("games")
  void noRuleRepeatsAPositionOrSticksToOneAnswer(String game) {
    Referee referee = TestGames.referee(game);
    for (Reason rule : Practice.rules(referee)) {
      List<Question> questions = drill(referee, rule, 7);
      assertThat(questions)
          .as(rule.id())
          .allMatch(one -> one.judge(one.solution()).right())
          .allMatch(one -> referee.problems(one.state().position()).isEmpty())
          .anyMatch(one -> shows(one, rule))
          .map(one -> one.state().position())
          .doesNotHaveDuplicates();
      assertThat(questions.stream().map(one -> one.answer().toString()).distinct())
          .as(rule.id())
          .hasSizeGreaterThan(1);
    }
  }

  @Test
  void aRuleThatRandomGamesNeverReachIsAskedOfBothSeatsAndWithManyMoves() {
    List<Question> questions = drill(TestGames.referee("outwit"), Reason.of("win"), 20);
    assertThat(questions).allMatch(one -> shows(one, Reason.of("win")));
    assertThat(questions.stream().map(one -> one.state().position().toMove()).distinct())
        .hasSize(2);
    assertThat(questions.stream().map(Question::path).distinct()).hasSizeGreaterThan(14);
  }

  @ParameterizedTest
  @CsvSource({"outwit, slide", "game44, take-prisoner", "reversi, turn-over", "morris, remove"})
  void theFirstRuleOfferedIsTheHeartOfTheGame(String game, String rule) {
    Referee referee = TestGames.referee(game);
    assertThat(Practice.commonestFirst(referee, Practice.rules(referee)).get(0).id())
        .isEqualTo(rule);
  }

  @ParameterizedTest
  @MethodSource("games")
  void aWorksheetVariesInKindPositionAndAnswer(String game) {
    List<Question> questions = fresh(game, 18, 5);
    assertThat(questions).hasSize(18).map(one -> one.state().position()).doesNotHaveDuplicates();
    assertThat(questions.stream().map(Question::kind).distinct()).hasSizeGreaterThan(2);
    String answers =
        questions.stream()
            .filter(one -> one.kind() == Question.Kind.LEGAL)
            .map(one -> one.refusal() == null ? "y" : "n")
            .collect(Collectors.joining());
    assertThat(answers).contains("y", "n").doesNotContain("yyy", "nnn");
  }

  @Test
  void aSeedGivesTheSameWorksheetAndAnotherSeedAnother() {
    List<String> six = fresh("outwit", 6, 3).stream().map(PracticeTest::written).toList();
    assertThat(fresh("outwit", 9, 3).subList(0, 6)).map(PracticeTest::written).isEqualTo(six);
    assertThat(fresh("outwit", 6, 4)).map(PracticeTest::written).doesNotContainAnyElementsOf(six);
  }

  private static String written(Question question) {
    return question.state().position() + " " + StoredQuestions.write(question, "");
  }

  @Test
  void aWorksheetKeepsToThePreferredRules() {
    List<Question> questions = fresh("outwit", 9, 1, "stop-edge", "stop-chip", "stop-enemy-corner");
    assertThat(questions).allMatch(one -> one.refusal() != null || one.after() != null);
    assertThat(questions.stream().filter(one -> one.kind() == Question.Kind.STOP))
        .hasSizeGreaterThan(4)
        .map(one -> requireNonNull(one.trial.first(step -> step.direction() != null)).reason().id())
        .containsOnly("stop-edge", "stop-chip", "stop-enemy-corner");
  }

  @Test
  void aLessonIsAboutTheRulesThatItShowsAndTheClassHasNotMet() {
    String text =
        """
        [Variant "outwit"] [Lesson "Stops"] [Known "slide"] [FEN "light f4:l f8:d"]
        {[%ask legal f4-f3]} 1. f4-f7 (1. f4-f1) *
        """;
    Lesson lesson =
        Lesson.of(List.of(new RecordReader(TestGames.games()).read(text).get(0).require()));
    assertThat(Syllabus.of(lesson, Job.PLAIN).topics())
        .isEqualTo(Set.of("slide-all-the-way", "stop-chip", "stop-edge"));
  }
}
