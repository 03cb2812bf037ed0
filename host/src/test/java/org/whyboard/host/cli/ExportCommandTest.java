package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.export.Samples;

class ExportCommandTest {
  private static final String GAME = "[Variant \"outwit\"]\n\n1. f4-f1 {Zoë} g4-i4 *\n";

  private final Path folder;

  ExportCommandTest(@TempDir Path folder) {
    this.folder = folder;
  }

  private CliRun export(String records, String output, String... flags) throws IOException {
    Path input = Files.writeString(folder.resolve("in.pdn"), records);
    List<String> arguments =
        new ArrayList<>(
            List.of("export", input.toString(), "-o", folder.resolve(output).toString()));
    arguments.addAll(List.of(flags));
    return CliRun.of(folder.resolve("data"), arguments.toArray(new String[0]));
  }

  private String written(String name) throws IOException {
    return new String(Files.readAllBytes(folder.resolve(name)), StandardCharsets.UTF_8);
  }

  @Test
  void theEndingChoosesTheFormatAndNothingIsPrinted() throws IOException {
    Map<String, String> signatures =
        Map.of(
            "a.pdn", "{Zoë}", "a.PNG", "IHDR", "a.svg", "<svg", "a.pdf", "%PDF", "a.html", "<html");
    for (Map.Entry<String, String> format : signatures.entrySet()) {
      assertThat(export(GAME, format.getKey())).isEqualTo(new CliRun(0, "", ""));
      assertThat(written(format.getKey())).contains(format.getValue());
    }
  }

  @Test
  void anImageShowsTheLastPositionOrTheOneAskedFor() throws IOException {
    export(GAME, "last.svg");
    export(GAME, "first.svg", "--ply", "1");
    assertThat(written("last.svg")).contains("f1:l", "i4:d");
    assertThat(written("first.svg")).contains("f1:l", "g4:d");
  }

  @Test
  void aLessonExportsEveryChapterUnlessOneIsChosen() throws IOException {
    export(Samples.LESSON, "all.pdf", "--as", "key");
    export(Samples.LESSON, "one.pdf", "--as", "key", "--record", "2");
    assertThat(Samples.words(Files.readAllBytes(folder.resolve("all.pdf"))))
        .contains("NOTE-ONE", "NOTE-TWO");
    assertThat(Samples.words(Files.readAllBytes(folder.resolve("one.pdf"))))
        .contains("NOTE-TWO")
        .doesNotContain("NOTE-ONE");
  }

  private String printed(String records, String flags) throws IOException {
    assertThat(export(records, "a.pdf", flags.split(" ", -1))).isEqualTo(new CliRun(0, "", ""));
    return Samples.words(Files.readAllBytes(folder.resolve("a.pdf")));
  }

  @Test
  void chosenChaptersAreNumberedAlikeOnTheSheetAndItsKey() throws IOException {
    String lesson = Samples.LESSON + "\n" + Samples.LESSON.replace("e4", "e3");
    for (String kind : List.of("worksheet", "key")) {
      assertThat(printed(lesson, "--chapters 4,2 --as " + kind))
          .containsSubsequence("Question 1", "e4", "Question 2", "e3")
          .doesNotContain("Question 3");
    }
    export(Samples.LESSON, "a.pdn", "--chapters", "2-2");
    assertThat(written("a.pdn")).contains("Home in two").doesNotContain("The first slide");
  }

  @Test
  void aSeedIsPrintedAndGivesTheSameNewQuestionsAgain() throws IOException {
    String usual = printed(GAME, "--as worksheet --fresh 6");
    String other = printed(GAME, "--as worksheet --fresh 6 --seed 12345");
    assertThat(usual)
        .contains("6 new questions, set 1 ", "Question 6")
        .isEqualTo(printed(GAME, "--as worksheet --fresh 6 --seed 1"));
    assertThat(other).contains("set 12345");
    assertThat(other.replace("12345", "1")).isNotEqualTo(usual);
    assertThat(printed(GAME, "--as key --fresh 6")).contains("set 1 ", "Question 6");
  }

  @Test
  void printsAPlanAScoreSheetAndAsMuchExplanationAsIsAskedFor() throws IOException {
    assertThat(printed(Samples.LESSON, "--as plan"))
        .contains("Lesson plan", "NOTE-ONE", "HINT-ONE");
    assertThat(printed(Samples.LESSON, "--as scoresheet"))
        .contains("Game: Outwit", "Round Light Dark")
        .doesNotContain("Position:");
    assertThat(printed(Samples.LESSON, "--as scoresheet --record 2"))
        .contains("Position: light e4:l");
    assertThat(printed(GAME, "--explain steps")).contains("Dark slides");
    assertThat(printed(GAME, "--explain notes")).contains("Zoë").doesNotContain("slides");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--as worksheet --fresh 0 | from 1 to 60",
        "--as key --fresh 61 | from 1 to 60",
        "--as worksheet --fresh six | \"six\"",
        "--as worksheet --fresh 6 --seed x | --seed",
        "--fresh 6 | --as worksheet",
        "--as worksheet --seed 3 | needs --fresh",
        "--as key --fresh 6 --all-questions | Choose one",
        "--chapters 3 | from 1 to 2",
        "--chapters 2-1 | \"2-1\"",
        "--chapters 1,,2 | \"1,,2\"",
        "--chapters 1 --record 1 | not both",
        "--as scoresheet --chapters 1 | --record",
        "--explain much | steps",
        "--as plan --explain new | annotated game"
      })
  void aBadChoiceForAPrintoutIsNamed(String flags, String cause) throws IOException {
    CliRun run = export(Samples.LESSON, "a.pdf", flags.split(" ", -1));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause).hasLineCount(1);
    assertThat(folder.resolve("a.pdf")).doesNotExist();
  }

  @Test
  void problemsAreReportedAndTheirTextIsKept() throws IOException {
    String records = GAME.replace("g4-i4", "g4-h4") + "\n[Variant \"unknown\"]\n\n1. a1-a2 *\n";
    CliRun run = export(records, "out.pdn");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("Slide all the way", "unknown");
    assertThat(written("out.pdn")).contains("g4-h4", "a1-a2");
  }

  @ParameterizedTest
  @CsvSource({
    "a.doc, --ply, 0, .pdf",
    "a.png, --as, worksheet, .pdf",
    "a.pdf, --as, poster, worksheet",
    "a.pdf, --paper, a3, letter",
    "a.png, --ply, 3, --ply",
    "a.png, --record, 2, --record",
    "missing/a.png, --ply, 0, a.png",
    "in.pdn, --record, 1, being read"
  })
  void aBadCallNamesItsCauseAndWritesNothing(String output, String flag, String value, String cause)
      throws IOException {
    CliRun run = export(GAME, output, flag, value);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause).hasLineCount(1);
    assertThat(folder).isDirectoryNotContaining("glob:**/a.*");
    assertThat(written("in.pdn")).isEqualTo(GAME);
  }
}
