package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Game;
import org.whyboard.rules.Library;
import org.whyboard.rules.Text;

/** Proves every puzzle, and checks every stored question, that travels with a game. */
class LibraryLessonsTest {
  @TestFactory
  Stream<DynamicTest> everyFileOfEveryLibrary() {
    return TestGames.ids().stream()
        .map(TestGames::game)
        .flatMap(game -> Library.files(game).stream().map(file -> test(game, file)));
  }

  private static DynamicTest test(Game game, String file) {
    return DynamicTest.dynamicTest(
        game.id() + "/" + file,
        () -> {
          Lesson lesson =
              Positions.lesson(new String(Library.read(game, file), StandardCharsets.UTF_8));
          assertThat(faults(lesson)).isEmpty();
          if (file.startsWith("puzzles/")) {
            assertThat(lesson.chapters()).allMatch(Chapter::isPuzzle);
          }
        });
  }

  @Test
  void theCheckFindsEachKindOfFault() {
    String good = Positions.manualExample();
    assertThat(faults(Positions.lesson(good))).isEmpty();
    Map.of(
            "moves=2", "moves=1",
            "piece=e4 moves=2", "piece=e4 moves=3",
            "[Grade \"1\"]", "",
            "[%ask stop]", "[%ask owner]",
            "e4-e10 d6-d1 2. e10-i10", "e4-i4 d6-d1 2. i4-i10",
            " 2. e10-i10", "")
        .forEach(
            (right, wrong) ->
                assertThat(faults(Positions.unchecked(good.replace(right, wrong))))
                    .as(right)
                    .isNotEmpty());
  }

  private static List<String> faults(Lesson lesson) {
    List<String> faults = new ArrayList<>();
    for (Chapter chapter : lesson.chapters()) {
      List<Object> found = new ArrayList<>();
      chapter.record().nodes().forEach(node -> found.addAll(LessonCheck.at(node, Job.PLAIN)));
      if (found.isEmpty() && chapter.isPuzzle()) {
        found.addAll(puzzleFaults(chapter));
      }
      found.forEach(fault -> faults.add(chapter.title() + ": " + fault));
    }
    return faults;
  }

  private static List<String> puzzleFaults(Chapter chapter) {
    Puzzle puzzle = new Puzzle(requireNonNull(chapter.goal()), () -> false);
    PuzzleCheck check = PuzzleCheck.of(puzzle);
    if (!check.sound() || chapter.grade() == 0) {
      return List.of(check.sound() ? "It has no grade." : check.text().toString());
    }
    Text problem = Solution.of(chapter, puzzle.goal(), Duration.ofDays(1), Job.PLAIN).problem();
    return problem == null ? List.of() : List.of(problem.toString());
  }
}
