package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.export.UnpackedPage;
import org.whyboard.host.translation.TranslatedFiles;

/** {@code translate}, and what the other commands make of a translation. */
class TranslateCommandTest {
  @TempDir Path folder;
  private Path lesson;
  private Path german;

  @BeforeEach
  void writeLesson() throws IOException {
    lesson = TranslatedFiles.lesson(folder);
    german = folder.resolve("lesson_de.properties");
  }

  private CliRun run(String command) {
    return CliRun.of(
        folder.resolve("data"),
        Stream.of(command.split(" ", -1))
            .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) + "" : word)
            .toArray(String[]::new));
  }

  private void fillIn() throws IOException {
    Files.writeString(german, Files.readString(german).replace(" =\n", " = Wörter\n"));
  }

  @Test
  void itWritesAFileToFillInAndChecksIt() throws IOException {
    assertThat(run("translate @lesson.pdn --to de").out()).contains("added 15", "0 of 15");
    assertThat(Files.readString(german)).containsPattern("# \\[note] A secret.\n[0-9a-f]{8} =\n");
    CliRun empty = run("translate @lesson.pdn --to de --check");
    assertThat(empty.status()).isEqualTo(1);
    assertThat(empty.out()).contains("not translated: Look at the chip.");
    fillIn();
    assertThat(run("translate @lesson.pdn --to de --check").status()).isZero();
  }

  @Test
  void afterAChangeItAddsTheNewTextAndKeepsAllTheOld() throws IOException {
    run("translate @lesson.pdn --to de");
    fillIn();
    String before = Files.readString(german);
    Files.writeString(lesson, TranslatedFiles.LESSON.replace("Home.", "Home on i10."));
    assertThat(run("translate @lesson.pdn --to de").out())
        .contains("added one text", "14 of 15", "no text has this key");
    assertThat(Files.readString(german)).startsWith(before).contains("# Home on i10.");
    fillIn();
    assertThat(run("translate @lesson.pdn --to de --check").out()).contains("both name i10");
  }

  @Test
  void aBadCallWritesNothing() throws IOException {
    assertThat(run("translate @lesson.pdn").err()).contains("--to");
    assertThat(run("translate @lesson.pdn --to ../x").err()).contains("not a language tag");
    assertThat(run("translate @lesson.pdn --to de --check").status()).isEqualTo(1);
    assertThat(german).doesNotExist();
    Files.writeString(german, "a = \\u12");
    assertThat(run("translate @lesson.pdn --to de").status()).isEqualTo(2);
    assertThat(german).hasContent("a = \\u12");
  }

  @Test
  void peopleGetTheTranslationAndHearOnceWhatItLacks() throws IOException {
    TranslatedFiles.translate(folder, "de", Map.of("Home.", "Daheim."));
    CliRun export = run("export @lesson.pdn -o @page.html --lang de-CH");
    assertThat(export.status()).isZero();
    assertThat(export.err().lines()).singleElement().asString().contains("14 von 15");
    assertThat(UnpackedPage.of(folder.resolve("page.html")).records()).contains("Daheim.");
    assertThat(run("replay @lesson.pdn --lang de").out()).contains("Daheim.");
  }

  @Test
  void programsGetTheFileAsItIsStored() throws IOException {
    TranslatedFiles.translate(folder, "de", Map.of("Home.", "Daheim."));
    CliRun replay = run("replay @lesson.pdn --json --lang de");
    assertThat(replay.out()).contains("Home.");
    assertThat(replay.err()).isEmpty();
    assertThat(run("export @lesson.pdn -o @copy.pdn --lang de").err()).isEmpty();
    assertThat(folder.resolve("copy.pdn")).content().contains("Home.");
  }
}
