package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.record.GameRecord;

/** What a worksheet asks, and what it must not give away. */
class HandoutTest {
  private static final PrintOptions USUAL = PrintOptions.on(Paper.A4);
  private static final PrintOptions ALL = new PrintOptions(Paper.A4, null, QuestionSource.Own.ALL);

  private static String chapter(String title, String setUp, String rest) {
    return "[Lesson \"Slides\"]\n[Event \"%s\"]\n[Variant \"outwit\"]\n[FEN \"%s\"]\n%s *\n\n"
        .formatted(title, setUp, rest);
  }

  private static String sheet(String lesson) throws IOException {
    return Samples.words(Worksheet.pdf(Samples.read(lesson), ALL));
  }

  private static List<String> numbers(String words) {
    return Pattern.compile("Question \\d+")
        .matcher(words)
        .results()
        .map(MatchResult::group)
        .toList();
  }

  @Test
  void aLaterHeadingOrCommentCannotAnswerAnEarlierQuestion() throws IOException {
    String first = chapter("Guess", "light c5:l e7:d", "{Look closely. [%ask stop c5-i5]}");
    String asking = chapter("TITLE", "light d5:l e7:d", "{COMMENT [%ask stop d5-i5]}");
    String talking = chapter("TITLE", "light e5:l e7:d", "{COMMENT [%discuss Why so?]}");

    assertThat(sheet(first + asking))
        .contains("Look closely.", "Question 2")
        .doesNotContain("TITLE", "COMMENT", "Part 2");
    assertThat(sheet(first + talking))
        .containsSubsequence("Question 1", "Part 2", "Name:", "TITLE", "COMMENT", "Why so?");
  }

  @Test
  void aSecondTryIsHeldBackAndDoesNotPointAtAnotherDiagram() throws IOException {
    String lesson =
        chapter("One", "light c5:l e7:d", "{[%ask stop c5-i5]}")
            + chapter("Two", "light d5:l e7:d", "{[%ask stop d5-i5]}")
            + chapter("Three", "light c5:l e7:d", "{The same position again. [%discuss Better?]}");
    assertThat(sheet(lesson))
        .containsSubsequence("Question 2", "Part 2", "Question 3", "Better?")
        .doesNotContain("same position");
  }

  @Test
  void aDiagramWithAnEarlierAnswerIsHeldBackWhereverItStands() throws IOException {
    String asks = chapter("One", "light c5:l e7:d a9:l", "{[%ask stop c5-i5]}");
    String shows = chapter("Two", "dark i5:l e7:d a9:l", "{[%ask stop e7-e1]}");
    String playsLater =
        chapter(
            "One",
            "light c5:l e7:d a9:l",
            "{[%ask stop c5-i5]} a9-a10 e7-e1 c5-i5 {[%ask stop e1-i1]}");
    assertThat(sheet(asks + shows)).containsSubsequence("Question 1", "Part 2", "Question 2");
    assertThat(sheet(playsLater)).containsSubsequence("Question 1", "Part 2", "Question 2");
  }

  @Test
  void answersAndTheRecapAreOnlyForTheTeacher() throws IOException {
    String lesson =
        chapter(
            "One", "light c5:l e7:d", "{Hello. [%discuss Why?] [%answer ANSWER] [%recap RECAP]}");
    assertThat(sheet(lesson)).contains("Hello.", "Why?").doesNotContain("ANSWER", "RECAP");
    assertThat(Samples.words(Samples.key(Samples.read(lesson)))).contains("ANSWER");
  }

  @Test
  void aQuestionAfterADiscussionsAnswerIsHeldBackAndNamesItsMove() throws IOException {
    String asks = "{[%discuss What now?] [%answer Go right.] [%ask legal c5-g5: Can it do that?]}";
    assertThat(sheet(chapter("One", "light c5:l e7:d", asks)))
        .containsSubsequence("What now?", "Part 2", "Can it do that?", "c5-g5");
  }

  @Test
  void anActivityAloneIsAHandoutWithoutQuestions() throws IOException {
    assertThat(sheet(chapter("Race", "light c5:l e7:d", "[Kind \"activity\"]\n{Play in pairs.}")))
        .contains("Play in pairs.")
        .doesNotContain("Question");
  }

  @Test
  void everyPuzzleOfACollectionIsPrintedWithItsWords() throws IOException {
    List<GameRecord> puzzles = Samples.shipped("outwit", "puzzles/puzzles.pdn");
    String words = Samples.words(Worksheet.pdf(puzzles, USUAL));
    assertThat(numbers(words)).hasSameSizeAs(puzzles);
    assertThat(words).contains("Bullseye", "Land a chip on the middle square");
  }

  @ParameterizedTest
  @MethodSource("org.whyboard.host.export.Samples#lessons")
  void aShippedLessonFitsTwoPagesAndKeepsItsAnswers(String game, String file) throws IOException {
    List<GameRecord> records = Samples.shipped(game, file);
    Lesson lesson = Lesson.of(records);
    List<String> secrets = new ArrayList<>(lesson.recap());
    lesson.chapters().stream()
        .flatMap(chapter -> chapter.nodes().stream())
        .forEach(node -> secrets.addAll(LessonCommand.ANSWER.at(node)));
    // A recap may repeat a comment.
    records.stream()
        .flatMap(record -> record.nodes().stream())
        .forEach(node -> secrets.removeIf(ClassText.comment(node)::contains));
    byte[] few = Worksheet.pdf(records, new PrintOptions(Paper.LETTER, null, USUAL.questions()));

    assertThat(Samples.pages(few)).isLessThanOrEqualTo(2);
    assertThat(Samples.words(few) + Samples.words(Worksheet.pdf(records, ALL)))
        .doesNotContain(secrets);
    assertThat(numbers(Samples.words(Samples.key(records)))).isEqualTo(numbers(Samples.words(few)));
  }
}
