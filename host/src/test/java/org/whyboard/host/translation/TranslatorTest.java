package org.whyboard.host.translation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Library;

class TranslatorTest {
  private static final RecordReader READER = new RecordReader(TestGames.games());
  private static final Translator GERMAN = new Translator(Locale.GERMAN);
  private static final String FIRST_LESSON = "lessons/1-slide-and-stop.pdn";

  @TempDir Path folder;
  private Path lesson;

  @BeforeEach
  void writeLesson() throws IOException {
    lesson = TranslatedFiles.lesson(folder);
  }

  private Translator.Result open(String language) {
    return new Translator(Locale.forLanguageTag(language))
        .translate(RecordFile.open(lesson), TestGames.games());
  }

  private GameRecord record(String language) {
    return open(language).file().load(0, READER).require();
  }

  private List<String> passages() {
    return new Draft(RecordFile.open(lesson), "", "", TestGames.games())
        .passages().stream().map(Passage::words).toList();
  }

  private void translateAll(UnaryOperator<String> words) throws IOException {
    TranslatedFiles.translate(
        folder, "de", passages().stream().collect(Collectors.toMap(each -> each, words)));
  }

  @Test
  void everythingThatPeopleReadIsTranslatedAndNothingElse() throws IOException {
    translateAll(words -> words.toUpperCase(Locale.ROOT));
    assertThat(open("de").gap()).isNull();
    assertThat(RecordWriter.write(record("de")))
        .contains("STOPPING", "THE EDGE", "[Light \"GROUP ONE\"]", "Upstairs", "win moves=2")
        .contains("LOOK AT THE CHIP.\n\nNOW THINK. [%csl Ge4]", "[%aim STOP WELL.]")
        .contains("[%hint GO UP.]", "[%note A SECRET.]", "[%discuss WHY?] [%answer BECAUSE.]")
        .contains("[%ask stop e4-e10: WHERE TO?] [%ask legal e4-e5]", "[%lead-in FIRST THIS.]")
        .contains("({OR THAT.} 1. e4-e1)", "{HOME. [%recap EDGES HELP.]}");
  }

  @Test
  void noWordsCanChangeAMoveACommandOrAGoal() throws IOException {
    List<String> pieces =
        List.of(
            "} e4-e1 {",
            "]",
            "[",
            "\"]",
            "\\n\\n",
            "[Goal \"win\"]",
            "[%ask stop]",
            "&#93;",
            "%",
            "\\\\",
            ":",
            "{",
            "}",
            "1-0",
            "(",
            "“]",
            "[%",
            "\\u0000",
            "\\u2028",
            "\\r",
            "x",
            " ");
    String shape = Skeleton.of(record("en"));
    Random random = new Random(44);
    for (int round = 0; round < 200; round++) {
      translateAll(
          words ->
              random.ints(4, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining())
                  + (words.equals("A secret.") ? "geheim" : ""));
      RecordFile file = open("de").file();
      Reading reading = file.load(0, READER);
      String saved = RecordWriter.write(reading.require());
      assertThat(reading.problems()).as(saved).isEmpty();
      assertThat(Skeleton.of(reading.require())).as(saved).isEqualTo(shape);
      assertThat(READER.read(saved))
          .map(read -> Skeleton.of(read.require()))
          .containsExactly(shape);
      assertThat(ClassText.comment(reading.require().root())).doesNotContain("geheim", "secret");
    }
  }

  @Test
  void aNoteInsideAnotherCommandStaysHidden() throws IOException {
    Files.writeString(lesson, "[Variant \"outwit\"] {[%discuss Why? [%note A secret.]]} *");
    assertThat(passages()).isEmpty();
  }

  @Test
  void aPlayerWhoseNameLabelsMovesKeepsIt() throws IOException {
    Files.writeString(lesson, "[Variant \"outwit\"]\n[Light \"Anna\"]\n\nAnna: f4-f1 {Good.} *");
    assertThat(passages()).containsExactly("Good.");
  }

  @Test
  void changedWordsAreMissingRatherThanStaleButNewLineBreaksDoNotMatter() throws IOException {
    translateAll(words -> "Wort");
    Files.writeString(
        lesson,
        TranslatedFiles.LESSON.replace("Home.", "Lost.").replace("Now think", "Now\r\n  think"));
    assertThat(RecordWriter.write(record("de"))).contains("Lost.").doesNotContain("think");
    assertThat(open("de").gap()).asString().contains("lesson.pdn", "1 of its 15 texts");
  }

  @Test
  void aRegionAddsToItsLanguage() throws IOException {
    TranslatedFiles.translate(folder, "de", Map.of("Stopping", "Halt", "The edge", "Außen"));
    assertThat(record("de-CH").tag("Event")).isEqualTo("Außen");
    TranslatedFiles.translate(folder, "de_CH", Map.of("Stopping", "", "The edge", "Aussen"));
    assertThat(record("de-CH").tags()).containsValues("Halt", "Aussen");
    assertThat(record("de-AT").tags()).containsValues("Halt", "Außen");
  }

  @Test
  void aTranslationIsReadHoweverAnEditorSavedIt() throws IOException {
    String text = TranslatedFiles.entries(Map.of("The edge", "Größe der Ränder"));
    for (byte[] bytes :
        List.of(("\uFEFF" + text).getBytes(UTF_8), text.getBytes(StandardCharsets.UTF_16))) {
      Files.write(folder.resolve("lesson_de.properties"), bytes);
      assertThat(record("de").tag("Event")).isEqualTo("Größe der Ränder");
    }
  }

  @Test
  void aBrokenTranslationIsNamedAndTheLessonStillOpens() throws IOException {
    TranslatedFiles.translate(folder, "de", Map.of("The edge", "C:\\users"));
    assertThat(open("de").gap()).asString().contains("lesson_de.properties", "backslash");
    assertThat(open("de").file().path()).isEqualTo(lesson);
  }

  @Test
  void aProblemIsReportedOnItsLineOfTheOriginal() throws IOException {
    Files.writeString(lesson, TranslatedFiles.LESSON.replace("e10-i10", "e10-h10"));
    translateAll(words -> "Wort");
    assertThat(open("de").file().load(0, READER).problems())
        .extracting(RecordProblem::line)
        .contains(15);
  }

  @Test
  void aTeachersOwnFileNeedsNoExcuse() {
    assertThat(open("de").gap()).isNull();
    assertThat(open("de").file().path()).isEqualTo(lesson);
  }

  @Test
  void anExactCopyOfALibrarysFileGetsTheLibrarysWords() throws IOException {
    String text = new String(Library.read(TestGames.game("outwit"), FIRST_LESSON), UTF_8);
    Files.writeString(lesson, text.replace("\n", "\r\n"));
    assertThat(record("de").tag("Lesson")).startsWith("Lektion 1");
    assertThat(open("de").file().original().path()).isEqualTo(lesson);
    Files.writeString(lesson, text.replace("Meet the board", "My own"));
    assertThat(record("de").tag("Lesson")).startsWith("Lesson 1");
  }

  @Test
  void aStrangersPluginShipsTranslationsInTheSameWay() throws IOException {
    ProbeJar.withId("mine")
        .with("library/mine/index.txt", "samples/a.pdn\nsamples/b.pdn".getBytes(UTF_8))
        .with("library/mine/samples/a.pdn", "[Event \"Go\"] *".getBytes(UTF_8))
        .with("library/mine/samples/b.pdn", "[Event \"Va\"] [Language \"fr\"] *".getBytes(UTF_8))
        .with(
            "library/mine/samples/a_de.properties",
            TranslatedFiles.entries(Map.of("Go", "Los")).getBytes(UTF_8))
        .writeIn(folder.resolve("data/plugins"));
    Games games = Games.open(DataFolder.of(folder.resolve("data")));
    Translator.Result german = GERMAN.fromLibrary(games.require("mine"), "samples/a.pdn");
    assertThat(german.file().tags(0)).containsEntry("Event", "Los");
    assertThat(german.gap()).isNull();

    Translator french = new Translator(Locale.FRENCH);
    assertThat(french.fromLibrary(games.require("mine"), "samples/a.pdn").gap())
        .asString()
        .contains("a.pdn has not been translated");
    assertThat(french.fromLibrary(games.require("mine"), "samples/b.pdn").gap()).isNull();
    for (Locale english : List.of(Locale.ENGLISH, Locale.ITALIAN)) {
      assertThat(new Translator(english).fromLibrary(games.require("mine"), "samples/a.pdn").gap())
          .isNull();
    }
  }
}
