package org.whyboard.host.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.homework.Pupil;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Library;

class HandInMarkingTest {
  private static final Pupil PERFECT = Pupil.perfect();
  private static final Pupil PATCHY = Pupil.patchy();
  private static final GameRecord GAME = Pupil.read(TypedGames.WON).get(0);

  private final Path folder;

  HandInMarkingTest(@TempDir Path folder) {
    this.folder = folder;
  }

  private Marking mark(String... namesAndTexts) throws IOException {
    return TypedGames.mark(TypedGames.write(folder, namesAndTexts));
  }

  private PupilRow only(String text) throws IOException {
    List<PupilRow> pupils = mark("a.pdn", text).pupils().toList();
    assertThat(pupils).hasSize(1);
    return pupils.get(0);
  }

  private static List<String> results(PupilRow pupil) {
    return pupil.answers().stream().map(MarkedAnswer::id).toList();
  }

  @Test
  void givesATableOfPupilsByQuestionAndListsOnlyTheirGames() throws IOException {
    Marking marking = mark("1.pdn", PERFECT.handIn("Zoë", GAME), "2.pdn", PATCHY.handIn("Émile"));
    assertThat(MarkingLists.sheetOfAnswers(marking.lessons()).csv().lines())
        .containsExactly(
            "Pupil,File,Right first time,Right in the end,1.1 Where will it stop?,"
                + "1.2 Why does it stop there?,1.3 Is this move allowed?,1.4 Find the move,"
                + "2.1 Puzzle: Home in two,Notes",
            "Émile,2.pdn,1,2,Right after another try or a hint,Answer shown,Right first time,"
                + "Not right yet,Not done,",
            "Zoë,1.pdn,5,5," + "Right first time,".repeat(5),
            "\"Class, right first time\",,,,1,1,2,1,1,",
            "\"Class, right in the end\",,,,2,1,2,1,1,");
    assertThat(marking.rows()).map(MarkingRow::who).containsExactly("Zoë");
    assertThat(marking.summary()).startsWith("2 hand-ins marked. One game checked: 1 legal");
    assertThat(marking.isFrom(folder.resolve("2.pdn"))).isTrue();
  }

  @Test
  void saysWhatAPupilAnsweredAndWhyItIsWrong() throws IOException {
    List<MarkedAnswer> answers = only(PATCHY.handIn("Ann")).answers();
    assertThat(answers.get(0).tries()).containsExactly("f3", "f1");
    assertThat(answers.get(0).detail()).contains("Where to?", "“f3” is wrong. ", "“f1” is right.");
    assertThat(answers.get(3).detail()).contains("“e6-b3” is wrong.", "The right answer: ");
  }

  static Stream<Named<String>> library() {
    return TestGames.ids().stream()
        .map(TestGames::game)
        .flatMap(
            game ->
                Library.files(game).stream()
                    .filter(file -> !file.startsWith("samples/"))
                    .map(
                        file ->
                            Named.of(
                                game.id() + "/" + file,
                                new String(Library.read(game, file), UTF_8))));
  }

  static Stream<Named<String>> firstLessons() {
    return library().filter(lesson -> lesson.getName().contains("/1-"));
  }

  @ParameterizedTest
  @MethodSource("library")
  @Tag("sweep")
  void agreesWithThePageOnEveryShippedLessonAndPuzzle(String lesson) throws IOException {
    agreesWithThePage(lesson);
  }

  @ParameterizedTest
  @MethodSource("firstLessons")
  void agreesWithThePage(String lesson) throws IOException {
    Pupil pupil = new Pupil(lesson).works(new Random(7), 0.6);
    String text = pupil.handIn("Ann");
    assertThat(pupil.results()).isNotEmpty().doesNotContain("none", "wrong");
    assertThat(new RecordReader(TestGames.games()).read(text))
        .allMatch(reading -> reading.problems().isEmpty());
    for (String sent : List.of(text, wrapped(text, 60))) {
      PupilRow row = only(sent);
      assertThat(results(row)).isEqualTo(pupil.results());
      assertThat(row.notes()).isEmpty();
    }
  }

  @Test
  void anAnswerThatDependsOnTheMovesBeforeItBringsThemAlong() throws IOException {
    String lesson =
        "[Lesson \"L\"][Variant \"outwit\"][Options \"draw-after=4\"][FEN \"light e1:l f10:d\"]"
            + " 1. e1-e10 f10-f1 2. e10-e1 {[%ask turn f1-f10]} *";
    Pupil pupil = new Pupil(lesson).at("1.1").choose("-");
    assertThat(pupil.results()).containsExactly("right");
    assertThat(results(only(pupil.handIn("Ann")))).containsExactly("right");
  }

  @Test
  void judgesAnswersAgain() throws IOException {
    String text = PERFECT.handIn("Ann").replace("[%given f1]", "[%given f2]");
    assertThat(results(only(text.replace("2. e10-i10", "2. e10-e1"))))
        .containsExactly("wrong", "right", "right", "right", "wrong");
  }

  @Test
  void aLineThatNeedsAWeakDefenceDoesNotCount() throws IOException {
    String text = PERFECT.handIn("Ann").replace("e4-e10", "e4-i4").replace("e10-i10", "i4-i10");
    PupilRow row = only(text);
    assertThat(results(row)).endsWith("changed");
    assertThat(row.answers().get(4).detail()).contains("only against a weak defence");
    assertThat(row.rightInTheEnd()).isEqualTo(4);
  }

  @Test
  void anEditedQuestionDoesNotCount() throws IOException {
    String text = PERFECT.handIn("Ann").replace("legal g4-h4", "legal g4-g4");
    PupilRow row = only(text.replace("moves=2", "moves=3"));
    assertThat(results(row)).containsExactly("right", "right", "changed", "right", "changed");
    assertThat(row.notes()).contains("not counted: 1.3 and 2.1");
  }

  @Test
  void whatDiffersFromTheClassIsFlaggedEvenIfItsListWasMadeToFit() throws IOException {
    Pupil easier = new Pupil(Pupil.LESSON.replace("g4-h4", "g4-g3")).at("1.3").solve();
    String id = "\\[HandIn \"\\w+\"]";
    String theirs = PERFECT.handIn("").replaceAll("(?s).*?(" + id + ").*", "$1");
    String fitted = easier.handIn("Cy").replaceAll(id, theirs);
    Marking marking = mark("c", fitted, "a", PERFECT.handIn("Ann"), "d", easier.handIn("Di"));
    List<PupilRow> pupils = marking.pupils().toList();
    assertThat(results(pupils.get(1)).get(2)).isEqualTo("changed");
    assertThat(pupils.get(2).notes()).contains("not the version of “Stops”", "differs in 1.3");
  }

  @Test
  void lessonsGetATableEachWhateverTheirLanguage() throws IOException {
    Locale before = Language.current();
    String german;
    try {
      Language.choose(Locale.GERMAN);
      String lesson = Pupil.LESSON.replace("Stops", "Halt").replace("Where to?", "Wohin?");
      german = new Pupil(lesson).at("1.1").solve().handIn("Uwe");
    } finally {
      Language.choose(before);
    }
    String other =
        new Pupil("[Lesson \"Other\"][Variant \"reversi\"] {[%ask count d3]} *").handIn("Ann");
    Marking marking =
        mark("o", other, "u", german, "a", PERFECT.handIn("Ann"), "b", PATCHY.handIn("Ben"));
    assertThat(marking.lessons()).map(LessonMarks::title).containsExactly("Stops", "Other");
    assertThat(marking.lessons().get(0).heading(0)).isEqualTo("1.1 Where will it stop?");
    assertThat(marking.lessons().get(0).rightInTheEnd(0)).isEqualTo(3);
    assertThat(marking.pupils()).allMatch(pupil -> pupil.notes().isEmpty());
  }

  @Test
  void namesakesKeepARowEachAndAreToldApart() throws IOException {
    String begun = new Pupil(Pupil.LESSON).at("1.1").tap("f3").handIn("ann");
    Marking marking =
        mark(
            "1",
            begun,
            "2",
            PATCHY.handIn("Ann"),
            "3",
            PERFECT.handIn("Ann"),
            "4.pdn",
            PERFECT.handIn(""));
    List<PupilRow> pupils = marking.pupils().toList();
    assertThat(pupils).map(PupilRow::name).containsExactly("4.pdn", "ann", "Ann", "Ann");
    assertThat(pupils.get(1).notes()).contains("2 has the same name, all these answers and more");
    assertThat(pupils.get(2).notes()).contains("3 has the same name and other answers");
    assertThat(pupils).noneMatch(PupilRow::isFaulty);
  }

  private static String wrapped(String text, int width) {
    return text.replaceAll("(?m)(.{1," + width + "})(?: +|$\\n?)", "$1\n");
  }

  static Stream<Named<UnaryOperator<String>>> mailPrograms() {
    return Stream.of(
        Named.of("as it is", text -> text),
        Named.of("Windows", text -> "\uFEFF" + text.replace("\n", "\r\n")),
        Named.of("narrow", text -> wrapped(text, 40)),
        Named.of("filled", text -> wrapped(text.replaceAll("(?<!\n)\n(?!\n)", " "), 72)),
        Named.of("one line", text -> text.replace('\n', ' ')),
        Named.of("double-spaced", text -> text.replace("\n", "\n\n")),
        Named.of("quotes", text -> text.replace(" \"", " “").replace("\"]", "”]")),
        Named.of("dashes", text -> text.replace('-', '–')),
        Named.of("hard spaces", text -> text.replace(' ', '\u00a0')));
  }

  @ParameterizedTest
  @MethodSource("mailPrograms")
  void readsHandInsThatWerePastedFromMail(UnaryOperator<String> mail) throws IOException {
    StringBuilder file = new StringBuilder();
    for (String text : List.of(PERFECT.handIn("Ann", GAME), PATCHY.handIn(""), PATCHY.handIn(""))) {
      file.append("From: pupil@school.example\nSubject: Homework\n\nHello Miss, here it is!\n\n");
      file.append(mail.apply(text)).append("\nSent from my phone\n\n");
    }
    Marking marking = mark("mail.txt", file.toString());
    assertThat(marking.pupils().map(HandInMarkingTest::results))
        .containsExactly(PERFECT.results(), PATCHY.results(), PATCHY.results());
    assertThat(marking.pupils()).noneMatch(PupilRow::isFaulty);
    assertThat(marking.pupils().map(PupilRow::name)).contains("Ann", "mail.txt, hand-in 3");
    assertThat(marking.rows()).map(MarkingRow::grade).containsExactly(MarkingRow.Grade.LEGAL);
  }

  @Test
  void aHandInThatIsCutAnywhereIsNeverTakenForWhole() throws IOException {
    String text = PERFECT.handIn("Ann", GAME).strip();
    for (int end = 0; end < text.length() - 1; end += 3) {
      Marking marking = mark("a.pdn", text.substring(0, end));
      assertThat(marking.isEmpty()).isFalse();
      assertThat(marking.pupils()).as("cut at %d", end).allMatch(PupilRow::isFaulty);
      assertThat(marking.pupils().flatMap(pupil -> results(pupil).stream()))
          .as("cut at %d", end)
          .doesNotContain("wrong", "helped");
    }
  }

  @Test
  void answersWithoutTheirCoverAreMarkedByTheClasssList() throws IOException {
    String text = PATCHY.handIn("Ben");
    String headless = text.substring(text.indexOf("*\n\n") + 3);
    PupilRow ben = mark("a", PERFECT.handIn("Ann") + "\n" + headless).pupils().toList().get(1);
    assertThat(results(ben)).isEqualTo(PATCHY.results());
    assertThat(ben.notes()).contains("Its list of tasks is missing");
  }

  @Test
  void aNameThatIsTypedOnTheCoverAloneIsThePupils() throws IOException {
    PupilRow row = only(PERFECT.handIn("").replace("[Records", "[Pupil \"Ann\"]\n[Records"));
    assertThat(row.name()).isEqualTo("Ann");
    assertThat(row.rightFirstTime()).isEqualTo(5);
  }

  @Test
  void aDamagedAnswerSpoilsNoOther() throws IOException {
    String text = PERFECT.handIn("Ann").replace("[%given f1]", "[%given z99]");
    PupilRow row =
        only(text.replace("[%given no]", "[%given maybe]").replace("e10-i10", "e10-h10"));
    assertThat(results(row)).containsExactly("damaged", "right", "damaged", "right", "damaged");
    assertThat(row.answers().get(2).detail()).isEqualTo("“maybe” is not one of the choices.");
  }

  @Test
  void filesThatCannotBeReadAreNamedWithTheirCauseAndTheRestGoOn() throws IOException {
    String page = "<!DOCTYPE html>\n<html><title>Stops</title><button data-cell=\"f4\">f4-f1";
    String foreign = PERFECT.handIn("Cy").replace("outwit", "nowhere");
    List<Path> files =
        TypedGames.write(
            folder,
            "empty.pdn",
            "",
            "page.html",
            page,
            "photo.pdn",
            "",
            "cy.pdn",
            foreign,
            "ann.pdn",
            PERFECT.handIn("Ann"));
    byte[] noise = new byte[4000];
    new Random(1).nextBytes(noise);
    Files.write(files.get(2), noise);
    Marking marking = TypedGames.mark(files);
    assertThat(marking.pupils().map(PupilRow::name)).containsExactly("Ann");
    assertThat(marking.unreadable().stream().map(marking::cause))
        .satisfiesExactly(
            cause -> assertThat(cause).contains("empty.pdn holds no game"),
            cause -> assertThat(cause).contains("page.html is a web page"),
            cause -> assertThat(cause).contains("photo.pdn is a document, picture or archive"),
            cause -> assertThat(cause).contains("cy.pdn", "nowhere"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "=1+1",
        "<html><b>B",
        "O'Neil \"Jo\" \\",
        "{0} }[%given f1]\"] *",
        "Дарья 🦊",
        "007",
        "?"
      })
  void namesStayText(String name) throws IOException {
    Marking marking = mark("a.pdn", PATCHY.handIn(name));
    PupilRow row = marking.pupils().toList().get(0);
    assertThat(row.name()).isEqualTo(name.equals("?") ? "a.pdn" : name);
    assertThat(results(row)).isEqualTo(PATCHY.results());
    assertThat(row.notes()).isEmpty();
    assertThat(MarkingLists.sheetOfAnswers(marking.lessons()).tabbed())
        .doesNotContain("\n=", "\n0");
  }

  @Test
  void anOlderFileWithTagsOfTheseNamesIsStillAGame() throws IOException {
    Marking marking = mark("a", "[HandIn \"Monday\"][Task \"3\"][Records \"2\"]" + TypedGames.WON);
    assertThat(marking.lessons()).isEmpty();
    assertThat(marking.rows()).hasSize(1);
  }
}
