package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Positions;
import org.whyboard.host.record.UnsavedWork;

/** A lesson is one document, whichever chapter is on the board. */
class DocumentTest {
  private final SessionFixture table = SessionFixture.open(Positions.manualExample());
  private final Editor editor = table.session.editor();

  private List<String> titles() {
    return table.now().document().lesson().chapters().stream().map(Chapter::title).toList();
  }

  @Test
  void undoSurvivesTurningAChapterAndGoesBackThere() {
    String before = table.written();
    table.play("g3-g1");
    table.session.presenter().openChapter(1);
    editor.setComment(table.now().node(), "Changed.");
    String after = table.written();
    editor.undo();
    editor.undo();
    assertThat(table.written()).isEqualTo(before);
    assertThat(table.now().chapter()).isZero();
    assertThat(table.session.isDirty()).isFalse();
    editor.redo();
    editor.redo();
    assertThat(table.written()).isEqualTo(after);
    assertThat(table.now().chapter()).isEqualTo(1);
  }

  @Test
  void undoSurvivesAPresentationOfTheWholeLesson() {
    table.play("g3-g1");
    table.session.navigator().toStart();
    table.presenting().clickThrough();
    table.session.presenter().close();
    editor.undo();
    assertThat(table.written()).doesNotContain("g3-g1");
  }

  @Test
  void addingMovingAndDeletingChaptersCanBeUndone() {
    String before = table.written();
    editor.addChapter(1, SessionFixture.read("[Event \"Extra\"][Variant \"game44\"] *"));
    editor.moveChapter(-1);
    assertThat(titles()).containsExactly("Extra", "The first slide", "Home in two");
    table.session.presenter().openChapter(1);
    editor.deleteChapter();
    assertThat(titles()).containsExactly("Extra", "Home in two");
    assertThat(table.now().document().title()).isEqualTo("How chips stop");
    editor.undo();
    assertThat(table.now().record().tag("Event")).isEqualTo("The first slide");
    editor.undo();
    editor.undo();
    assertThat(table.written()).isEqualTo(before);
    assertThat(table.session.isDirty()).isFalse();
  }

  @Test
  void aSafetyCopyHoldsEveryChapterAndThePlace() {
    table.play("g3-g1");
    table.session.presenter().openChapter(1);
    table.session.navigator().nextMove();
    UnsavedWork draft = table.session.document().draft(table.now().node()).get();
    assertThat(draft.text()).isEqualTo(table.written()).contains("g3-g1", "Home in two");
    assertThat(List.of(draft.index(), draft.ply())).containsExactly(1, 1);
  }
}
