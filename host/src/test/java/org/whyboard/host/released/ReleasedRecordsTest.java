package org.whyboard.host.released;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleContext;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.cli.CliRun;
import org.whyboard.host.ui.app.AppFixture;

/**
 * Records and lessons that 1.0.0 saved open whole. {@link ReleasedCommandsTest} replays their main
 * lines. Whatever a reader does not understand survives a save too, so the rest is looked for where
 * people see it.
 */
class ReleasedRecordsTest {
  private ReleasedFiles files;

  @BeforeEach
  void copy(@TempDir Path folder) throws IOException {
    files = ReleasedFiles.copyTo(folder);
  }

  private String export(String file, int record, String output, int ply) throws IOException {
    CliRun run = files.run("export", file, "--record=" + record, "--ply=" + ply, "-o", output);
    assertThat(run.status()).as(run.err()).isZero();
    return Files.readString(files.file(output));
  }

  @ParameterizedTest
  @CsvSource({"records/games.pdn, 5", "records/english.pdn, 2", "records/lesson.pdn, 3"})
  void savingAgainLosesNothing(String file, int count) throws IOException {
    List<String> records = RecordWords.records(Files.readString(files.file(file)));

    assertThat(records).hasSize(count);
    for (int i = 0; i < count; i++) {
      RecordWords.assertKept(records.get(i), export(file, i + 1, "again.pdn", 0));
    }
  }

  @ParameterizedTest
  @CsvSource({"records/games.pdn, 1", "records/english.pdn, 2"})
  void arrowsAndMarkedCellsAreDrawn(String file, int ply) throws IOException {
    String text = Files.readString(files.file(file));
    String picture = export(file, 1, "whole.svg", ply);

    assertThat(export(file, 1, "same.svg", ply)).isEqualTo(picture);
    for (String command : List.of("cal", "csl")) {
      Files.writeString(files.file("bare.pdn"), text.replaceAll("\\[%" + command + ".*?]", ""));
      assertThat(export("bare.pdn", 1, "bare.svg", ply)).as(command).isNotEqualTo(picture);
    }
  }

  @Test
  void aLessonsKeyHasItsQuestionsNotesAndHints() throws IOException {
    CliRun run = files.run("export", "records/lesson.pdn", "--as", "key", "-o", "key.pdf");

    assertThat(run.status()).as(run.err()).isZero();
    try (PDDocument key = Loader.loadPDF(files.file("key.pdf").toFile())) {
      assertThat(new PDFTextStripper().getText(key).replaceAll("\\s+", " "))
          .contains("Où s'arrête le pion?", "The first slide", "Piles", "Home in two")
          .contains("g4-g5", "This chip slides up. Where does it end?", "Which move frees Yellow?")
          .contains("What else could stop a chip?", "Another chip, or a corner.")
          .contains("An edge can line a chip up with its corner.", "Go up first.", "e10-i10")
          .doesNotContain("[%");
    }
  }

  @Test
  void theWindowShowsALessonsChaptersAndPlan() {
    try (AppFixture app = AppFixture.start(files.file("new-data"))) {
      app.open(files.file("records/lesson.pdn"));
      app.await("the chapters", () -> app.showing("lesson.chapters") != null);
      assertThat(items(app, "lesson.chapters"))
          .containsSubsequence("The first slide", "10", "Piles", "7", "Home in two", "2");

      app.menu("lesson.plan");
      app.dialog("plan");
      assertThat(List.of("Name what stops it.", "Let two groups guess first.", "e10-i10"))
          .allMatch(app::isShowing);
    }
  }

  @Test
  void theWindowShowsVariationsSignsAndAlliances() {
    try (AppFixture app = AppFixture.start(files.file("new-data"))) {
      app.open(files.file("records/games.pdn"));
      assertThat(items(app, "moves.list"))
          .containsSubsequence(
              "f4-f1", "e6-b3!", "g4-i4?", "g3-g10", "h2-h1?!", "g3-g1!?", "g4-a4??", "e5-e10!!");

      app.await("the games", () -> app.showing("collection.list") != null);
      app.window().list("collection.list").clickItem(1);
      app.await("the second game", () -> items(app, "moves.list").contains("c1xe3"));
      app.menu("computer.players");
      app.window().checkBox("allies.black.yellow").requireNotSelected();
      app.play("c1xe3");
      app.window().checkBox("allies.black.yellow").requireSelected();
    }
  }

  /** Returns what a screen reader says of a list's items. */
  private static String items(AppFixture app, String name) {
    return AppFixture.ask(
        () -> {
          AccessibleContext list = requireNonNull(app.showing(name), name).getAccessibleContext();
          return IntStream.range(0, list.getAccessibleChildrenCount())
              .mapToObj(i -> list.getAccessibleChild(i).getAccessibleContext().getAccessibleName())
              .collect(Collectors.joining("\n"));
        });
  }
}
