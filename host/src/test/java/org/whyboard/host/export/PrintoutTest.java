package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;

class PrintoutTest {
  private final Locale language = Language.current();

  static List<String> games() {
    return TestGames.ids();
  }

  @BeforeEach
  void speakEnglish() {
    Language.choose(Locale.ENGLISH);
  }

  @AfterEach
  void restoreLanguage() {
    Language.choose(language);
  }

  @Test
  void aGameKeepsNamesCommentsVariationsAndExplanations() throws IOException {
    assertThat(Samples.words(GameBook.pdf(Samples.read(Samples.LESSON), PrintOptions.on(Paper.A4))))
        .contains("Zoë and Łukasz", "Дмитрий □", "The first slide", "Home in two")
        .containsSubsequence("f4-f1", "edge of the board", "g4-i4", "d7-i7", "Also fine.", "d6-d10")
        .contains("Instead: 2. d6-d1")
        .doesNotContain("NOTE-");
  }

  @Test
  void pupilsGetTheQuestionsAndOnlyTheTeacherGetsTheAnswers() throws IOException {
    List<GameRecord> lesson = Samples.read(Samples.LESSON);
    String[] questions = {
      "Where will it stop?", "Question 2: puzzle", "Part 2", "g4-g5", "Question 4", "What else"
    };
    String[] secrets = {"It stops on f1", "NOTE-ONE", "NOTE-TWO", "HINT-ONE", "SOLUTION", "e4-e10"};
    assertThat(Samples.words(Worksheet.pdf(lesson, PrintOptions.on(Paper.A4))))
        .containsSubsequence(questions)
        .doesNotContain(secrets)
        .doesNotContain("SPOILER", "f1");
    assertThat(Samples.words(Samples.key(lesson))).containsSubsequence(questions).contains(secrets);
  }

  @Test
  void thePupilsDiagramDoesNotPointAtTheAnswer() {
    Exercise first = Samples.exercises(Samples.read(Samples.LESSON)).get(0);
    Cell answer = first.task().scene().board().cell("f1");
    assertThat(first.task().scene().overlays()).noneMatch(each -> each.cells().contains(answer));
    assertThat(first.key().get().scene().overlays())
        .anyMatch(each -> each.cells().contains(answer));
  }

  @Test
  void theSolverAnswersAPuzzleThatHasNoStoredSolution() throws IOException {
    String puzzle =
        """
        [Variant "outwit"]
        [FEN "light e9:l a5:l d6:d"]
        [Goal "enter-corner piece=e9 moves=1"]
        *
        """;
    assertThat(Samples.words(Samples.key(Samples.read(puzzle)))).contains("One solution: 1. e9-i9");
  }

  @ParameterizedTest
  @MethodSource("games")
  void anOrdinaryGameGetsTheSameVariedQuestionsEveryTime(String game) {
    Supplier<List<String>> prompts =
        () ->
            Samples.exercises(List.of(Samples.played(game, 40))).stream()
                .map(exercise -> exercise.task().prompt())
                .toList();
    assertThat(prompts.get()).hasSize(8).doesNotHaveDuplicates().isEqualTo(prompts.get());
  }

  @ParameterizedTest
  @MethodSource("games")
  void aKitIsABoardCountersAndEveryRuleInReadableType(String game) throws IOException {
    Referee referee = TestGames.referee(game);
    try (PDDocument kit = Loader.loadPDF(PlayKit.pdf(referee, Paper.LETTER))) {
      assertThat(kit.getNumberOfPages()).isBetween(3, 5);
      assertThat(kit.getPage(0).getMediaBox().getHeight()).isEqualTo(792);
      assertThat(kit.getDocument().getObjectsByType(COSName.XOBJECT))
          .isNotEmpty()
          .noneMatch(object -> isImage(object.getObject()));
      PDFTextStripper rulePages =
          new PDFTextStripper() {
            @Override
            protected void processTextPosition(TextPosition letter) {
              assertThat(letter.getFontSize()).isGreaterThanOrEqualTo(9);
              super.processTextPosition(letter);
            }
          };
      rulePages.setStartPage(3);
      String rules = rulePages.getText(kit).replaceAll("\\s+", " ");
      referee.card().entries().stream()
          .filter(entry -> entry.source() != RuleCard.Source.COMMON)
          .forEach(entry -> assertThat(rules).contains(referee.name(entry.reason()).toString()));
    }
  }

  private static boolean isImage(COSBase object) {
    return object instanceof COSStream stream
        && COSName.IMAGE.equals(stream.getCOSName(COSName.SUBTYPE));
  }

  @Test
  void countersMatchTheSet() {
    Position chips = TestGames.referee("outwit").start().position();
    assertThat(Counters.of(chips.board().seat("dark"), chips))
        .hasToString("[[d], [d], [d], [d], [d], [d], [d], [d], [D]]");
    Position pawns = TestGames.referee("game44").start().position();
    assertThat(Counters.of(pawns.board().seat("red"), pawns))
        .hasSize(6)
        .allMatch(faces -> faces.toString().equals("[r, R]"));
  }

  @Test
  void oddAndEndlessTextStaysOnThePaper() throws IOException {
    GameRecord record = Samples.played("lasca", 3);
    record
        .at(1)
        .setComment("Zoe\u0308\t\u0000 \uD83E\uDD84 " + "W".repeat(900) + " word".repeat(3000));
    byte[] pdf = GameBook.pdf(List.of(record), PrintOptions.on(Paper.A4));
    assertThat(Samples.words(pdf)).contains("Zoë □ WWW", Moment.label(record.at(3)));
    List<TextPosition> letters = new ArrayList<>();
    PDFTextStripper collector =
        new PDFTextStripper() {
          @Override
          protected void processTextPosition(TextPosition letter) {
            letters.add(letter);
          }
        };
    try (PDDocument document = Loader.loadPDF(pdf)) {
      collector.getText(document);
    }
    assertThat(letters)
        .hasSizeGreaterThan(12_000)
        .allMatch(letter -> letter.getEndX() < 555 && letter.getY() < 815);
  }
}
