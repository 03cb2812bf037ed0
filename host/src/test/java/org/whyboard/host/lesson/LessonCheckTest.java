package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.record.FalseClaim;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.CountingGame;
import org.whyboard.host.testing.LessonFiles;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Referee;

class LessonCheckTest {
  private static final String PUZZLE =
      "[Variant \"outwit\"]\n[FEN \"light e4:l a5:l d6:d\"]\n[Goal \"enter-corner piece=e4 moves=2\"]\n";

  private static Reading read(String text) {
    return new RecordReader(TestGames.games()).read(text).get(0);
  }

  private static List<FalseClaim> claims(String text) {
    return LessonCheck.of(read(text).require(), Job.PLAIN);
  }

  @ParameterizedTest
  @CsvSource({
    "1. a5-a10 d6-d1 2. e4-e10, It ends with 2. e4-e10",
    "1. a5-a10 d6-d1 2. e4-e10 d1-i1 3. e10-i10, After 2... d1-i1 the goal has not been met",
    "1. e4-e10, It ends with 1. e4-e10"
  })
  void aSolutionMustMeetItsGoalInTime(String moves, String cause) {
    assertThat(read(PUZZLE + moves + " *").problems())
        .singleElement()
        .satisfies(
            problem ->
                assertThat(problem.text().toString())
                    .contains("The solution does not work", cause));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1. e4-e10 (1. a5-a10 {Too slow.}) d6-d1 2. e10-i10 d1-i1 3. a5-a10"})
  void aSolutionMayBeMissingOrShowWrongTriesOrGoOn(String moves) {
    assertThat(read(PUZZLE + moves + " *").problems()).isEmpty();
  }

  @Test
  void anIllegalMoveInASolutionIsOneProblem() {
    Reading reading = read(PUZZLE + "1. e4-e10 d6-d5 2. e10-i10 *");

    assertThat(reading.problems()).map(RecordProblem::rule).containsExactly("slide-all-the-way");
    assertThat(LessonCheck.solving(new Chapter(reading.require()))).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "win",
        "win moves=21",
        "fly moves=1",
        "enter-corner piece=e4 moves=2",
        "enter-corner seat=pink moves=1",
        "enter-corner on=z99 moves=1"
      })
  void aGoalThatDoesNotFitIsAProblemOnItsLine(String goal) {
    Reading reading = read("[Event \"Bad\"]\n[Variant \"outwit\"]\n[goal \"" + goal + "\"]\n*");

    assertThat(reading.problems()).map(RecordProblem::line).containsExactly(3);
    assertThat(reading.problems().get(0).text().toString())
        .startsWith("The goal of \"Bad\" cannot be used.");
  }

  @Test
  void aGoalNeedsAGameThatIsNotOver() {
    assertThat(claims("[Variant \"lasca\"][FEN \"black c3:w\"][Goal \"win moves=1\"] *").toString())
        .contains("already over");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"stop f4-f3", "guess", "", "legal z9-z1", "owner f4-f1", "turn", "move f4-f1"})
  void aQuestionIsCheckedInAVariationOfAnyRecord(String question) {
    List<FalseClaim> claims =
        claims("[Variant \"outwit\"] 1. f4-f1 (1. g3-g1 {[%ASK " + question + "]}) *");

    assertThat(claims).map(claim -> claim.node().toString()).containsExactly("1. g3-g1");
    assertThat(requireNonNull(claims.get(0).command()).value()).isEqualTo(question);
  }

  @Test
  void aRecordWithNoLessonRunsNoRulesAndADeepGoalNoSearch() {
    CountingGame game = new CountingGame("outwit");
    GameRecord record = GameRecord.of(Referee.of(game));
    Node node = record.root();
    for (int i = 0; i < 10; i++) {
      node = node.play(node.replay().move(0));
      node.setCommand("clk", "0:01");
    }
    game.takePlayed();

    assertThat(LessonCheck.of(record, Job.PLAIN)).isEmpty();
    assertThat(game.takePlayed()).isZero();

    record.setTag(Chapter.GOAL, "win moves=20");
    assertThat(LessonCheck.of(record, Job.PLAIN)).hasSize(1);
    assertThat(game.takePlayed()).isLessThan(50);
  }

  @Test
  void thePlanGivesNoWrongSolutionAsItsAnswer() {
    assertThat(
            Plan.of(Positions.unchecked(LessonFiles.text("wrong-solution")), Job.PLAIN).sections())
        .flatMap(Plan.Section::stops)
        .flatMap(Plan.Stop::entries)
        .map(Plan.Entry::role)
        .containsExactly(Plan.Role.PROBLEM, Plan.Role.PUZZLE);
  }
}
