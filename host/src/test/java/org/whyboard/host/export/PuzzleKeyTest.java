package org.whyboard.host.export;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Narration;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.testing.CountingGame;
import org.whyboard.host.testing.LessonFiles;
import org.whyboard.rules.Referee;

class PuzzleKeyTest {
  private static Exercise.Key withNoTime(String text) {
    Chapter chapter = new Chapter(Samples.read(text).get(0));
    return PuzzleKey.of(chapter, requireNonNull(chapter.goal()), narration(chapter), Duration.ZERO);
  }

  private static Narration narration(Chapter chapter) {
    return PrintOptions.on(Paper.A4).narration(List.of(chapter.record()));
  }

  @Test
  void aWorksheetRunsNoSearch() throws IOException {
    CountingGame game = new CountingGame("outwit");
    GameRecord record = GameRecord.of(Referee.of(game));
    record.setTag(
        Chapter.GOAL, Samples.read(LessonFiles.text("deep-goal")).get(0).tag(Chapter.GOAL));

    assertThat(Samples.words(Worksheet.pdf(List.of(record), PrintOptions.on(Paper.A4))))
        .contains("within 20 moves");
    assertThat(game.takePlayed()).isZero();
  }

  @Test
  void aSearchThatRunsOutOfTimeClaimsNothing() {
    Exercise.Key key = withNoTime(LessonFiles.text("deep-goal"));

    assertThat(key.answer()).contains("gave up. There may still be one.");
    assertThat(key.problem()).isNull();
  }

  @Test
  void aLineThatCouldNotBeProvedIsNotCalledASolution() {
    Exercise.Key key = withNoTime(Samples.LESSON.substring(Samples.LESSON.lastIndexOf("[Lesson")));

    assertThat(key.answer()).isEqualTo("The author's moves: 1. e4-e10 d6-d1 2. e10-i10");
    assertThat(key.reasons().get(0)).contains("could not find out whether a better defence");
  }

  @Test
  void theSolversLineHasTheChaptersMoveNumbers() {
    String text =
        LessonFiles.text("wrong-solution").replace("1. a5", "23. a5").replace("2. e4", "24. e4");
    Chapter chapter = new Chapter(Samples.read(text).get(0));

    assertThat(
            PuzzleKey.of(
                    chapter, requireNonNull(chapter.goal()), narration(chapter), Duration.ofDays(1))
                .answer())
        .startsWith("One solution: " + chapter.record().at(1).numberText() + " e4-e10");
  }
}
