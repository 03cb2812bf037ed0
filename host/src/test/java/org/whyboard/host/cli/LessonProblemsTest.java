package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.export.Samples;
import org.whyboard.host.testing.LessonFiles;

/** Lessons whose goals, solutions or questions are wrong, on the command line. */
class LessonProblemsTest {
  private Path folder;

  @BeforeEach
  void useFolder(@TempDir Path temporary) {
    folder = temporary;
  }

  private CliRun export(Path lesson, String kind, String output) {
    return CliRun.of(
        folder, "export", lesson.toString(), "--as", kind, "-o", folder.resolve(output).toString());
  }

  private String printed() throws IOException {
    return Samples.words(Files.readAllBytes(folder.resolve("out.pdf")));
  }

  @Test
  void aKeyReplacesASolutionThatMissesTheGoal() throws IOException {
    CliRun run = export(LessonFiles.path("wrong-solution"), "key", "out.pdf");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).containsOnlyOnce("The solution of \"Wrong\" does not work");
    assertThat(printed())
        .contains("One solution: 1. e4-e10", "2. e10-i10")
        .doesNotContain("a5-a10");
  }

  @Test
  void aKeyReplacesASolutionThatNeedsAPoorDefence() throws IOException {
    String text =
        LessonFiles.text("wrong-solution")
            .replace("a5-a10 d6-d1 2. e4-e10", "e4-i4 d6-d1 2. i4-i10");
    CliRun run = export(Files.writeString(folder.resolve("in.pdn"), text), "key", "out.pdf");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("After 1. e4-i4 a better defence stops it.");
    assertThat(printed()).contains("One solution: 1. e4-e10").doesNotContain("i4-i10");
  }

  @Test
  void aKeySaysThatAnImpossibleGoalHasNoSolution() throws IOException {
    CliRun run = export(LessonFiles.path("impossible-goal"), "key", "out.pdf");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("\"Imp\"", "cannot be forced in one move");
    assertThat(printed()).contains("There is none").doesNotContain("gave up", "Any other route");
  }

  @ParameterizedTest
  @CsvSource({
    "worksheet, pdf",
    "key, pdf",
    "game, pdf",
    "board, pdf",
    "game, html",
    "game, png",
    "game, svg",
    "steps, png",
    "game, pdn"
  })
  void everyExportGoesOnWithoutAStaleItemAndNamesItsChapter(String kind, String ending)
      throws IOException {
    Path output = folder.resolve("out." + ending);
    for (Map.Entry<String, String> stale :
        Map.of("stale-goal", "\"Bad\"", "stale-ask", "\"Good\"").entrySet()) {
      CliRun run = export(LessonFiles.path(stale.getKey()), kind, output.toString());

      assertThat(run.status()).as(run.err()).isEqualTo(1);
      assertThat(run.err()).hasLineCount(1).contains(stale.getValue());
      assertThat(output).isNotEmptyFile();
      if (kind.equals("worksheet") || kind.equals("key")) {
        assertThat(printed())
            .contains("Question 1", "Where will it stop?")
            .doesNotContain("Question 2");
      }
      Files.delete(output);
    }
  }

  @Test
  void aChapterWithNoTitleIsNamedByItsNumber() throws IOException {
    String text = LessonFiles.text("stale-goal").replace("[Event \"Bad\"]\n", "");

    assertThat(export(Files.writeString(folder.resolve("in.pdn"), text), "game", "out.html").err())
        .contains("Record 2", "The goal cannot be used");
  }

  @ParameterizedTest
  @CsvSource({
    "stale-goal, Line 10",
    "stale-ask, f4-f3 is not one",
    "wrong-solution, does not work"
  })
  void replayFindsThem(String file, String words) {
    CliRun run = CliRun.of(folder, "replay", LessonFiles.path(file).toString());

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).containsIgnoringCase(words);
  }
}
