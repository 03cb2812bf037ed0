package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;

class LessonTest {
  @Test
  void theManualsExampleIsASoundLessonAndSurvivesSaving() {
    Lesson read = Positions.lesson(Positions.manualExample());
    Lesson lesson =
        Positions.lesson(
            RecordWriter.write(read.chapters().stream().map(Chapter::record).toList()));
    assertThat(lesson.title()).isEqualTo("How chips stop");
    assertThat(lesson.minutes()).isEqualTo(15);
    assertThat(lesson.aims()).containsExactly("Say where a chip will stop, and why.");
    assertThat(lesson.chapters().get(0).nodes())
        .flatMap(StoredQuestions::usable)
        .map(question -> question.answer().toString())
        .containsExactly("It stops on f1.", "No, g4-g5 is not allowed.", "It stops on d10.");
    Chapter puzzle = lesson.chapters().get(1);
    assertThat(puzzle.hints()).hasSize(1);
    assertThat(PuzzleCheck.of(new Puzzle(requireNonNull(puzzle.goal()), () -> false)).sound())
        .isTrue();
  }

  @Test
  void thePlanHasTimingsAnswersAndWhatIsBroken() {
    Lesson lesson =
        Positions.unchecked(Positions.manualExample().replace("legal g4-g5", "stop g4-g5"));
    Plan plan = Plan.of(lesson, Job.PLAIN);
    assertThat(plan.sections())
        .map(section -> section.heading().toString())
        .contains("2. Home in two (minutes 10 to 15)");
    assertThat(plan.sections())
        .flatMap(Plan.Section::stops)
        .flatMap(Plan.Stop::entries)
        .map(entry -> entry.role() + " " + entry.text())
        .contains(
            "ANSWER It stops on f1, because that is the edge of the board.",
            "ANSWER e4-e10, d6-d1, e10-i10",
            "NOTE Let two or three pupils guess before you reveal.")
        .anyMatch(line -> line.startsWith("PROBLEM A question in \"The first slide\" cannot be"));
  }

  @Test
  void anyWordsSurviveInANote() {
    GameRecord record = GameRecord.of(TestGames.referee("outwit"));
    List<String> notes = List.of("Zoë asks [why] {not} \\ 100% \"so\"", "<html><b>Дмитрий");
    LessonCommand.NOTE.set(record.root(), notes);
    Chapter again = Positions.lesson(RecordWriter.write(record)).chapters().get(0);
    assertThat(LessonCommand.NOTE.at(again.record().root())).isEqualTo(notes);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "It slides. Why? Look! > It slides.|Why?|Look!",
        "It stops on f1. f2 is empty. > It stops on f1.|f2 is empty.",
        "Try 2. e4-e10 or 2... d6-d1. It wins. > Try 2. e4-e10 or 2... d6-d1.|It wins.",
        "Use a wall, e.g. Dark's chips. Then go. > Use a wall, e.g. Dark's chips.|Then go.",
        "Say \"stop.\" Then wait. > Say \"stop.\"|Then wait.",
        "Sag „Halt.“ Dann warte. > Sag „Halt.“|Dann warte.",
        "Dis « stop ! » Puis attends. > Dis « stop ! »|Puis attends.",
        "Play e4-e10! and win. > Play e4-e10! and win.",
        "Nimm z. B. Hell bzw. Dunkel. Im 3. Zug? > Nimm z. B. Hell bzw. Dunkel.|Im 3. Zug?",
        "Er sagt: »Halt.« Gut. »Nein!« > Er sagt: »Halt.«|Gut.|»Nein!«",
        "Es steht 9 zu 8. Hell gewinnt. > Es steht 9 zu 8.|Hell gewinnt.",
        "Il y en a. Voir p. 4 et p. ex. Clair. > Il y en a.|Voir p. 4 et p. ex. Clair.",
        "«\u00a0Où\u00a0?\u00a0» Ici\u00a0! Oui. > «\u00a0Où\u00a0?\u00a0»|Ici\u00a0!|Oui."
      })
  void commentsAreCutIntoSentences(String comment, String sentences) {
    assertThat(String.join("|", Sentences.of(comment))).isEqualTo(sentences);
  }
}
