package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.translation.TranslatedFiles;
import org.whyboard.host.translation.Translator;

class BookmarksTest {
  private static final String ONE = chapter("One", "", "1. f4-f1 {Edge.} g4-i4");
  private static final String TWO =
      chapter("Two", "[FEN \"light e4:l d6:d\"]", "1. e4-e1 {Down.} d6-d10 {Up.}");
  private static final String PUZZLE =
      chapter(
          "Puzzle",
          "[FEN \"light e4:l a5:l d6:d\"][Goal \"enter-corner piece=e4 moves=2\"]",
          "1. e4-e10 {Lined up.} d6-d1 2. e10-i10 {Home.}");
  private static final String LAST = chapter("Last", "", "1. g3-g1 {Done.}");
  private static final String LESSON = ONE + TWO + PUZZLE + LAST;

  private List<String> stored = List.of();
  private long millis = Duration.ofDays(20_000).toMillis();

  /** A run of the program, which shares only the stored lines with the others. */
  private final class Sitting {
    final SessionFixture table;
    final Bookmarks bookmarks;

    Sitting(String text) {
      this(SessionFixture.open(text));
    }

    Sitting(SessionFixture opened) {
      millis += Duration.ofHours(1).toMillis();
      table = opened;
      bookmarks = new Bookmarks(table.session, () -> stored, lines -> stored = lines, () -> millis);
      table.session.listen(bookmarks::follow);
    }

    Sitting teachTo(String words) {
      table.presenting().forwardTo(words);
      return this;
    }

    List<String> offers() {
      return bookmarks.offers().stream().map(it -> it.title() + " " + it.node().ply()).toList();
    }
  }

  private static String chapter(String title, String tags, String moves) {
    return "[Lesson \"L\"][Event \"%s\"][Variant \"outwit\"]%s\n%s *\n\n"
        .formatted(title, tags, moves);
  }

  @Test
  void thePlaceIsStoredWithoutClosingAndOfferedWithItsTime() {
    new Sitting(LESSON).teachTo("Down.");
    long stopped = millis;
    Sitting next = new Sitting(LESSON);
    assertThat(next.offers()).containsExactly("Two 1");
    assertThat(next.bookmarks.offers().get(0).time()).isEqualTo(stopped);
    assertThat(next.table.presenting().said()).as("never a jump").isEqualTo("TITLE L");

    assertThat(next.bookmarks.take(0)).isTrue();
    assertThat(next.table.place()).isEqualTo("e4-e1");
    next.table.forwardTo("Up.");
    assertThat(next.offers()).containsExactly("Two 2");
  }

  @Test
  void finishingForgetsThePlaceEvenAfterALookBack() {
    new Sitting(LESSON).teachTo("Down.");
    Sitting next = new Sitting(LESSON);
    next.bookmarks.take(next.bookmarks.offers().get(0));
    assertThat(next.table.now().isFullScreen()).isTrue();
    next.table.clickThrough();
    next.table.back();
    next.table.session.presenter().leave();
    next.table.now();
    assertThat(stored).isEmpty();
  }

  @Test
  void anotherClassNeitherMovesNorEndsTheFirstOnesPlace() {
    new Sitting(LESSON).teachTo("Down.");
    new Sitting(LESSON).table.presenting().clickThrough();
    new Sitting(LESSON).teachTo("Edge.");
    assertThat(new Sitting(LESSON).offers()).containsExactly("One 1", "Two 1");
    new Sitting(LESSON).teachTo("Up.");
    new Sitting(LESSON).teachTo("Done.");
    assertThat(new Sitting(LESSON).offers()).containsExactly("Last 1", "Two 2", "One 1");
  }

  @Test
  void takingAnOfferFromAnotherClassesChapterLeavesThatClassItsPlace() {
    new Sitting(LESSON).teachTo("Down.");
    new Sitting(LESSON).teachTo("Done.");
    Sitting next = new Sitting(LESSON);
    next.table.session.presenter().openChapter(1);
    next.table.now();
    next.bookmarks.take(next.bookmarks.offers().get(0));
    next.table.clickThrough();
    assertThat(next.offers()).containsExactly("Two 1");
  }

  @Test
  void theNextClassMayFollowWithoutOpeningTheLessonAgain() {
    Sitting day = new Sitting(LESSON).teachTo("Down.");
    day.table.session.presenter().leave();
    day.table.session.presenter().openChapter(0);
    assertThat(day.teachTo("Edge.").offers()).containsExactly("One 1", "Two 1");
  }

  @Test
  void aClassThatBeginsInTheChapterByHandUsesUpItsPlace() {
    new Sitting(LESSON).teachTo("Down.");
    Sitting next = new Sitting(LESSON);
    next.table.session.presenter().openChapter(1);
    next.table.presenting().clickThrough();
    assertThat(stored).isEmpty();
  }

  @Test
  void aPuzzleIsSetAgainAndAnIdeaIsNoPlace() {
    new Sitting(LESSON).teachTo("Why it works");
    new Sitting(LESSON).teachTo("Down.").table.click("d6", "i6");
    assertThat(new Sitting(LESSON).offers()).containsExactly("Two 1", "Puzzle 0");
  }

  @Test
  void thePlaceFollowsItsChapterThroughChanges() {
    new Sitting(LESSON).teachTo("Up.");
    assertThat(new Sitting(LESSON.replace("Two", "Zwei").replace("Up.", "Hoch.")).offers())
        .containsExactly("Zwei 2");
    assertThat(new Sitting(ONE + LAST + PUZZLE + TWO).offers()).containsExactly("Two 2");
    assertThat(new Sitting(LESSON.replace("d6-d10", "d6-i6")).offers()).containsExactly("Two 0");
    assertThat(new Sitting(ONE + LAST).offers()).isEmpty();
    assertThat(new Sitting(ONE).offers()).isEmpty();
  }

  @Test
  void eachFileHasItsOwnPlaces(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("test.pdn"), LESSON);
    open(file).teachTo("Down.");
    assertThat(open(file).offers()).containsExactly("Two 1");
    assertThat(open(Files.writeString(folder.resolve("other.pdn"), LESSON)).offers()).isEmpty();
    assertThat(new Sitting(LESSON).offers()).as("the library's, of the same name").isEmpty();
  }

  @Test
  void aTranslationSharesTheOriginalsPlaces(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("lesson.pdn"), LESSON);
    TranslatedFiles.translate(folder, "de", Map.of("Two", "Zwei"));
    Translator german = new Translator(Locale.GERMAN);
    open(file).teachTo("Down.");
    assertThat(open(german.translate(RecordFile.open(file), TestGames.games()).file()).offers())
        .containsExactly("Zwei 1");

    InstalledGame outwit = TestGames.games().require("outwit");
    String first = "lessons/1-slide-and-stop.pdn";
    open(new Translator(Locale.ENGLISH).fromLibrary(outwit, first).file()).teachTo("e5");
    assertThat(open(german.fromLibrary(outwit, first).file()).offers()).hasSize(1);
  }

  private Sitting open(Path path) {
    return open(RecordFile.open(path));
  }

  private Sitting open(RecordFile file) {
    RecordReader reader = new RecordReader(TestGames.games());
    Document document = Document.of(file.load(0, reader), file, reader);
    return new Sitting(new SessionFixture(document, Duration.ofMinutes(1)));
  }

  @Test
  void preparingInTheWindowAndPlainGamesLeaveNoPlace() {
    Sitting preparing = new Sitting(LESSON);
    preparing.table.session.presenter().setPuzzles();
    preparing.table.session.presenter().openChapter(2);
    preparing.table.forward();
    new Sitting("[Variant \"outwit\"] 1. f4-f1 {Edge.} g4-i4 *").teachTo("Edge.");
    assertThat(stored).isEmpty();
  }

  @Test
  void damagedOldAndUnwantedPlacesGo() {
    stored = List.of("", "nonsense", "1 2 3", "99999999999999999999 1 1 1 1 outwit:test.pdn");
    assertThat(new Sitting(LESSON).teachTo("Down.").offers()).containsExactly("Two 1");
    millis += Duration.ofDays(71).toMillis();
    assertThat(new Sitting(LESSON).offers()).isEmpty();
    new Sitting(LESSON).teachTo("Up.");
    new Sitting(LESSON).bookmarks.forget();
    assertThat(stored).isEmpty();
  }

  private static final String QUESTIONS =
      ONE + chapter("Asked", "", "{Look. [%ask legal f4-f1] [%ask legal g3-g2]} 1. f4-f1 {Edge.}");

  @Test
  void aClassGoesOnFromTheVerySlideAtWhichItStopped() {
    String question = new Sitting(QUESTIONS).teachTo("g3-g2").table.said();

    Sitting next = new Sitting(QUESTIONS);
    next.bookmarks.take(next.bookmarks.offers().get(0));
    assertThat(next.table.said()).isEqualTo(question).startsWith("QUESTION");
  }

  @Test
  void aPlaceThatNamesNoSlideIsItsMovesFirst() {
    new Sitting(QUESTIONS).teachTo("g3-g2");
    stored = stored.stream().map(line -> line.replaceFirst("\\+\\d+", "")).toList();

    Sitting next = new Sitting(QUESTIONS);
    next.bookmarks.take(next.bookmarks.offers().get(0));
    assertThat(next.table.said()).isEqualTo("CHAPTER Asked");
  }

  @Test
  void closingByMistakeLosesNoSlideUnlessTheBoardHasMovedOn() {
    SessionFixture table = new Sitting(QUESTIONS).teachTo("g3-g2").table;
    String question = table.said();
    table.session.presenter().escape();
    assertThat(table.presenting().said()).isEqualTo(question);

    table.session.presenter().escape();
    table.session.navigator().nextMove();
    table.session.navigator().toStart();
    assertThat(table.presenting().said()).isEqualTo("CHAPTER Asked");
  }
}
