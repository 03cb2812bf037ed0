package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.record.GameRecord;

class WorksheetTest {
  private static final String CHAPTER = "[Lesson \"Slides\"]\n[Variant \"outwit\"]\n";

  @Test
  void aDiscussionIsAnsweredByTheNotesAfterItEvenAfterAnEdit() throws IOException {
    List<GameRecord> lesson =
        Samples.read(
            CHAPTER + "{[%note PREPARE] [%discuss ONE] [%note A] [%discuss TWO] [%note B]} *");
    LessonCommand.NOTE.set(lesson.get(0).root(), List.of("PREPARE", "FIRST", "SECOND", "MORE"));

    assertThat(Samples.exercises(lesson))
        .map(exercise -> exercise.key().get().reasons())
        .containsExactly(List.of("FIRST"), List.of("SECOND", "MORE"));
    assertThat(Samples.words(Samples.key(lesson)))
        .containsOnlyOnce("Teacher's note: PREPARE")
        .containsOnlyOnce("FIRST");
  }

  @Test
  void everyDiagramAfterAnAskedMoveIsHeldBack() throws IOException {
    String moves =
        "{[%ask legal g3-g2]} 1. f4-f1 {[%ask stop]} g4-i4 {[%ask stop]} 2. i1-g1"
            + " {[%discuss Why?]} *";
    assertThat(Handout.of(Samples.read(CHAPTER + moves), PrintOptions.on(Paper.A4)).parts())
        .map(List::size)
        .containsExactly(2, 1, 1);
    assertThat(
            Samples.words(Worksheet.pdf(Samples.read(CHAPTER + moves), PrintOptions.on(Paper.A4))))
        .containsSubsequence(
            "Question 2",
            "Part 2",
            "Name:",
            "Question 3",
            "✂ Cut",
            "Part 3",
            "after part 2",
            "Name:",
            "Why?");
  }

  @Test
  void questionsAboutOnePositionShareADiagram() throws IOException {
    String three = CHAPTER + "{[%ask legal f4-f3] [%ask legal f4-f2] [%ask stop f4-f1]} *\n\n";
    byte[] sheet = Worksheet.pdf(Samples.read(three + three), PrintOptions.on(Paper.A4));
    assertThat(Samples.words(sheet)).contains("Question 6");
    try (PDDocument pages = Loader.loadPDF(sheet)) {
      assertThat(pages.getNumberOfPages()).isEqualTo(1);
    }
  }

  @Test
  void pupilsGetASetUpToPlayFrom() throws IOException {
    String race = CHAPTER + "[FEN \"light c7:l d7:d\"]\n{Set up this race.} *\n\n";
    List<GameRecord> lesson = Samples.read(race + CHAPTER + "{[%ask stop f4-f1]} *");
    assertThat(Samples.words(Worksheet.pdf(lesson, PrintOptions.on(Paper.A4))))
        .contains("Set up this race.");
  }

  @Test
  void aSolutionNumbersEachRoundOnce() throws IOException {
    assertThat(Samples.words(Samples.key(Samples.read(Samples.LESSON))))
        .contains("One solution: 1. e4-e10 d6-d1 2. e10-i10");
  }
}
