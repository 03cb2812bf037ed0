package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.lesson.Discussion;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.LessonCheck;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.MovedChapter;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Referee;

/** The edits behind the lesson's forms. */
class WritingLessonsTest {
  private static final String LESSON =
      """
      [Lesson "Stops"] [Event "One"] [Variant "outwit"] [FEN "light f4:l d7:d"]
      [Explain "notes"] [Known "slide"]
      {Watch. [%ask stop f4-f1] [%recap Chips slide.]} 1. f4-f1 {Edge.} (1. f4-i4 {Sideways.}) d7-d10 *

      [Event "Two"] [Variant "outwit"] *
      """;

  private static MovedChapter moved(GameRecord record, String position) {
    Referee referee = record.referee();
    return MovedChapter.of(record, referee, referee.board().position(position), Job.PLAIN);
  }

  private static Lesson lesson(SessionFixture table) {
    return table.now().document().lesson();
  }

  @Test
  void aNewPositionKeepsEveryMoveAndWordThatFits() {
    GameRecord old = SessionFixture.read(LESSON);
    MovedChapter moved = moved(old, "light f4:l d7:d a5:d");
    assertThat(moved.losses()).isEmpty();
    assertThat(RecordWriter.write(moved.record()))
        .isEqualTo(RecordWriter.write(old).replace("f4:l d7:d", "f4:l a5:d d7:d"));
  }

  @Test
  void itSaysWhichMovesAndQuestionsNoLongerFitAndCanBeUndone() {
    SessionFixture table = SessionFixture.open(LESSON);
    GameRecord old = table.now().record();
    MovedChapter moved = moved(old, "light f4:l f2:d d7:d");
    assertThat(moved.losses().toString())
        .contains("2 moves can no longer be played", "1. f4-f1", "f2", "A question in \"One\"");
    table.session.editor().replaceChapter(old, moved.record());
    assertThat(table.mainLine()).isEqualTo("f4-i4");
    assertThat(lesson(table).chapters()).hasSize(2);
    table.session.editor().undo();
    assertThat(table.mainLine()).isEqualTo("f4-f1 d7-d10");
    assertThat(table.session.isDirty()).isFalse();
  }

  @Test
  void theUsualStartNeedsNoSetUpTag() {
    GameRecord old = SessionFixture.read(LESSON);
    assertThat(moved(old, old.referee().start().position().toString()).record().tag("FEN"))
        .isNull();
  }

  @Test
  void whatBelongsToTheLessonOutlivesTheChapterThatHeldIt() {
    SessionFixture table = SessionFixture.open(LESSON);
    table.session.editor().deleteChapter();
    GameRecord stranger =
        SessionFixture.read("[Variant \"outwit\"] [Explain \"steps\"] [Known \"win\"] *");
    table.session.editor().addChapter(0, stranger);
    table.session.editor().addChapter(2, GameRecord.of(TestGames.referee("game44")));
    table.session.editor().moveChapter(-1);
    Lesson lesson = lesson(table);
    assertThat(List.of(lesson.title(), lesson.detail(), lesson.known(), lesson.recap()))
        .containsExactly("Stops", Detail.NOTES, Set.of("slide"), List.of("Chips slide."));
    assertThat(lesson.chapters())
        .map(chapter -> chapter.record().tag(Lesson.KNOWN))
        .containsExactly("slide", null, "slide");
  }

  @Test
  void eachDiscussionKeepsItsOwnAnswerAndNotesThroughSaving() {
    GameRecord record =
        SessionFixture.read(
            "[Variant \"outwit\"] {Hello. [%note Early.] [%discuss Old?] [%note Late.]} *");
    List<Discussion> wanted =
        List.of(
            new Discussion("Open?", List.of(), List.of()),
            new Discussion("Why?", List.of("Because."), List.of("Late.")),
            new Discussion("Last?", List.of(), List.of()));
    Discussion.set(record.root(), wanted);
    Node saved = SessionFixture.read(RecordWriter.write(record)).root();
    assertThat(Discussion.at(saved)).isEqualTo(wanted);
    assertThat(LessonCommand.NOTE.at(saved)).containsExactly("Early.", "Late.");
    assertThat(saved.comment()).isEqualTo("Hello.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[Explain \"all\"] | steps, new or notes",
        "[Known \"slide stop-egde\"] | stop-edge",
        "[Kind \"quiz\"] | activity",
        "[Pace \"fast\"] | round",
        "1. f4-f1 {[%explain more]} | steps, new or notes"
      })
  void aSettingThatMeansNothingIsToldToTheTeacherButIsNoFaultOfTheFile(
      String written, String valid) {
    RecordReader reader = new RecordReader(TestGames.games());
    String record = "[Variant \"outwit\"] " + written + " *";
    Reading lesson = reader.read("[Lesson \"L\"] " + record).get(0);
    assertThat(lesson.problems()).isEmpty();
    assertThat(LessonCheck.at(lesson.require().root().end(), Job.PLAIN))
        .singleElement()
        .matches(claim -> claim.cause().toString().contains(valid), valid);
    assertThat(LessonCheck.at(reader.read(record).get(0).require().root().end(), Job.PLAIN))
        .isEmpty();
  }
}
