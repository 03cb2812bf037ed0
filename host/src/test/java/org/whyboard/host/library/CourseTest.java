package org.whyboard.host.library;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.record.GameRecord;

/** The games that come with lessons have ones that a teacher can run as they stand, and puzzles. */
class CourseTest {
  private static final int LESSON_MINUTES = 40;

  @ParameterizedTest
  @CsvSource({
    "outwit, 5",
    "game44, 5",
    "reversi, 1",
    "morris, 1",
    "international, 1",
    "russian, 1"
  })
  void hasWholeLessons(String game, int count) {
    Map<String, List<GameRecord>> files =
        LibraryRecord.on(game, "lessons").stream()
            .collect(groupingBy(LibraryRecord::file, mapping(LibraryRecord::record, toList())));
    assertThat(files).hasSizeGreaterThanOrEqualTo(count);
    files.forEach(
        (file, records) -> {
          Lesson lesson = Lesson.of(records);
          assertThat(lesson.title()).as("title of %s", file).isNotBlank();
          assertThat(lesson.aims()).as("aims of %s", file).isNotEmpty();
          assertThat(lesson.minutes()).as("minutes of %s", file).isEqualTo(LESSON_MINUTES);
          assertThat(lesson.chapters()).as("timings of %s", file).allMatch(c -> c.minutes() > 0);
          assertThat(lesson.chapters())
              .flatMap(Chapter::nodes)
              .flatMap(StoredQuestions::usable)
              .as(file)
              .isNotEmpty();
          assertThat(prose(lesson, LessonCommand.NOTE))
              .as("teacher's notes of %s", file)
              .isNotEmpty();
          assertThat(prose(lesson, LessonCommand.DISCUSS))
              .as("discussion in %s", file)
              .isNotEmpty();
        });
  }

  @ParameterizedTest
  @CsvSource({
    "outwit, 12",
    "game44, 12",
    "reversi, 6",
    "morris, 6",
    "international, 6",
    "russian, 6"
  })
  void hasGradedPuzzlesWithStagedHints(String game, int count) {
    List<Chapter> puzzles =
        LibraryRecord.on(game, "puzzles").stream().map(one -> new Chapter(one.record())).toList();
    assertThat(puzzles).hasSizeGreaterThanOrEqualTo(count).allMatch(Chapter::isPuzzle);
    assertThat(puzzles.stream().map(Chapter::grade).distinct()).hasSizeGreaterThanOrEqualTo(3);
    puzzles.forEach(
        puzzle -> assertThat(puzzle.hints()).as(puzzle.title()).hasSizeGreaterThanOrEqualTo(2));
  }

  private static List<String> prose(Lesson lesson, LessonCommand kind) {
    return lesson.chapters().stream()
        .flatMap(chapter -> chapter.nodes().stream())
        .flatMap(node -> kind.at(node).stream())
        .toList();
  }
}
