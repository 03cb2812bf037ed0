package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.page.InstantScheduler;
import org.whyboard.host.page.PupilPage;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.text.Language;
import org.whyboard.host.translation.Translator;
import org.whyboard.rules.Library;

/** What a page holds of its records: all that pupils get to see, and nothing else. */
class PupilsCopyTest {
  private static final String CHAPTER = "[Lesson \"L\"][Variant \"outwit\"][Pace \"round\"]\n";
  private static final int MOST_SCREENS = 2000;

  private final Locale language = Language.current();

  @AfterEach
  void restoreLanguage() {
    Language.choose(language);
  }

  static Stream<Arguments> library() {
    return TestGames.ids().stream()
        .flatMap(id -> Library.files(TestGames.game(id)).stream().map(f -> Arguments.of(id, f)));
  }

  @ParameterizedTest
  @MethodSource("library")
  void aLibraryFileMakesASmallPageWithTheSameSlides(String game, String name) throws IOException {
    for (Locale locale : List.of(Locale.ENGLISH, Locale.GERMAN, Locale.FRENCH)) {
      Language.choose(locale);
      List<GameRecord> records =
          read(new Translator(locale).fromLibrary(TestGames.games().require(game), name).file());
      byte[] file = WebPage.of(records, 0, TestGames.games()).html();
      UnpackedPage page = UnpackedPage.of(file);

      assertThat(file).hasSizeLessThan(WebPage.USUAL_BYTES);
      assertThat(page.hasEngine()).isTrue();
      assertThat(page.records()).doesNotContain("[%note", "[%computer");
      assertSameScreens(records, page.records());
    }
  }

  static Stream<Path> untidyFiles() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String folder : List.of("records", "lessons", "files", "released/1.0.0/records")) {
      try (Stream<Path> all = Files.list(Path.of("src/test/resources", folder))) {
        all.filter(file -> file.toString().matches(".*\\.(pdn|csv)")).sorted().forEach(files::add);
      }
    }
    return files.stream().filter(file -> !read(RecordFile.open(file)).isEmpty());
  }

  @ParameterizedTest
  @MethodSource("untidyFiles")
  void anOldOrFaultyFileIsTheSameAsFarAsItIsLegal(Path file) {
    List<GameRecord> records = read(RecordFile.open(file));

    assertSameScreens(records, copy(records));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{[%discuss A?] [%note SECRET] [%discuss B?] [%answer Only B.]} 1. f4-f1 *",
        "{[%discuss A?] [%note] [%discuss B?] [%answer Both.] [%note SECRET]} 1. f4-f1 *",
        "{[%discuss A?] [%answer One.] [%discuss [%note SECRET]] [%answer SECRET]} 1. f4-f1 *",
        "{[%answer SECRET] [%hint SECRET] [%own SECRET] [%csl Gf1 [%note SECRET]]} 1. f4-f1 *",
        "1. f4-f1 g4-i4 2. f1-a1 {[%note SECRET]} i4-b4 3. a1-i1 {[%clk SECRET]} b4-i4 *",
        "1. f4-f1 {One.\n\n[%note SECRET]\n\nTwo. [% note SECRET] [%computer SECRET]} *",
        "1. f4-f1 {[%note Not a] SECRET] Open.} ({[%cal Gg3g1] Or [%note SECRET]} 1. g3-g1) *",
        "1. f4-f1 (1. f4-f3 {SECRET}) {After. [%note SECRET]} g4-g5 {SECRET} *",
        "1. f4-f1 {[%unread 2. f1-f2 &#123;SECRET&#125;]} *",
        "% SECRET\n[Note \"SECRET\"][Event_2 \"SECRET\"]\n1. f4-f1 *"
      })
  void noNoteIsLeftAndNoSlideChanges(String moves) {
    List<GameRecord> records = Samples.read(CHAPTER + moves);

    assertThat(RecordWriter.write(records)).contains("SECRET");
    assertThat(copy(records)).doesNotContain("SECRET");
    assertSameScreens(records, copy(records));
  }

  @Test
  void noNoteIsLeftAboveTheMoves() throws IOException {
    String head = "SECRET\n% SECRET\n[Event \"Open [%note SECRET]\"][Light \"[%note SECRET\"]";
    List<GameRecord> records = Samples.read(head + "[Variant \"outwit\"]\n1. f4-f1 *");

    assertThat(UnpackedPage.of(records).everything()).contains("Open").doesNotContain("SECRET");
    assertThat(RecordWriter.write(records)).as("the original").contains("% SECRET", "[%note");
  }

  private static List<GameRecord> read(RecordFile file) {
    RecordReader reader = new RecordReader(TestGames.games());
    return IntStream.range(0, file.size())
        .boxed()
        .flatMap(i -> Stream.ofNullable(file.load(i, reader).record()))
        .toList();
  }

  private static String copy(List<GameRecord> records) {
    return RecordWriter.write(records.stream().map(PupilsCopy::of).toList());
  }

  private static void assertSameScreens(List<GameRecord> records, String copy) {
    List<GameRecord> readBack = Samples.read(copy);
    assertThat(readBack).hasSameSizeAs(records);
    for (int i = 0; i < records.size(); i++) {
      assertThat(heldBack(readBack.get(i))).isEqualTo(heldBack(records.get(i)));
    }
    Walk original = new Walk(records);
    Walk twin = new Walk(readBack);
    int screens = 0;
    for (String action = "start 1"; action != null; action = original.onwards()) {
      assertThat(twin.after(action)).isEqualTo(original.after(action));
      assertThat(++screens).isLessThan(MOST_SCREENS);
    }
  }

  /** Returns what a walk can pass by: hints, solutions and variations. */
  private static List<Object> heldBack(GameRecord record) {
    Chapter chapter = new Chapter(record);
    List<Object> parts = new ArrayList<>();
    parts.addAll(chapter.isPuzzle() ? ClassText.of(chapter.hints()) : List.of());
    for (Node node : record.nodes()) {
      parts.add(List.of(node.toString(), ClassText.introduction(node), ClassText.comment(node)));
      parts.add(List.of(node.shapes(true).toString(), node.shapes(false).toString()));
      parts.add(ClassText.of(StoredQuestions.written(node)));
    }
    return parts;
  }

  /** Goes through a page to its end. It asks for every answer, and leaves puzzles unsolved. */
  private static final class Walk {
    private final InstantScheduler scheduler = new InstantScheduler(Job.PLAIN);
    private final PupilPage page;
    private final int chapters;
    private JsonObject screen = new JsonObject();
    private int chapter;

    Walk(List<GameRecord> records) {
      chapters = records.size();
      page =
          new PupilPage(
              records,
              "Title",
              0,
              TestGames.games(),
              scheduler,
              json -> screen = JsonParser.parseString(json).getAsJsonObject());
      page.act("motion off");
    }

    JsonObject after(String action) {
      page.act(action);
      scheduler.runAll();
      screen
          .getAsJsonArray("comment")
          .asList()
          .removeIf(words -> words.getAsString().startsWith("Could not be played"));
      return screen;
    }

    @Nullable String onwards() {
      List<String> offered =
          screen.getAsJsonArray("buttons").asList().stream()
              .map(JsonElement::getAsJsonObject)
              .filter(button -> button.get("enabled").getAsBoolean())
              .map(button -> button.get("action").getAsString())
              .toList();
      boolean lesson = screen.get("view").getAsString().equals("lesson");
      if (lesson) {
        return Stream.of("skip", "reveal", "forward")
            .filter(offered::contains)
            .findFirst()
            .orElse(null);
      }
      if (offered.contains("forward-move")) {
        return "forward-move";
      }
      return ++chapter < chapters ? "chapter " + chapter : null;
    }
  }
}
