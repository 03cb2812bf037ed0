package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A few moves tried in a sample are not work to be saved. Everything else is. */
class TrialMovesTest {
  private final SessionFixture table = SessionFixture.of("outwit", "1. f4-f1 g4-i4");
  private final Session session = table.session;

  private void tryAMoveInASample() {
    session.document().markSample();
    table.play("g3-g1");
    assertThat(session.isDirty()).isTrue();
    assertThat(session.hasUnsavedWork()).isFalse();
  }

  @Test
  void aMoveInAnyOtherRecordIsWork() {
    table.play("g3-g1");
    assertThat(session.hasUnsavedWork()).isTrue();
  }

  @Test
  void theSeventhMoveIsWork() {
    tryAMoveInASample();
    for (int moves = 2; moves <= 7; moves++) {
      table.play(table.now().state().moves().get(0).toString());
      assertThat(session.hasUnsavedWork()).as("after %d moves", moves).isEqualTo(moves == 7);
    }
  }

  @Test
  void aCommentIsWorkUntilItIsUndone() {
    tryAMoveInASample();
    session.editor().setComment(table.now().node(), "Mine.");
    table.play("g4-i4");
    assertThat(session.hasUnsavedWork()).isTrue();
    session.editor().undo();
    session.editor().undo();
    table.now();
    assertThat(session.hasUnsavedWork()).isFalse();
  }

  @Test
  void soIsEveryOtherEdit() {
    tryAMoveInASample();
    Editor editor = session.editor();
    List<Runnable> edits =
        List.of(
            editor::makeMainLine,
            editor::deleteMove,
            () -> editor.toggleSign("!"),
            () -> editor.setTags(Map.of("Site", "Room 4")),
            () -> editor.addChapter(1, SessionFixture.read("[Variant \"outwit\"] *")));
    for (Runnable edit : edits) {
      edit.run();
      table.now();
      assertThat(session.hasUnsavedWork()).isTrue();
      editor.undo();
      table.now();
      assertThat(session.hasUnsavedWork()).isFalse();
    }
  }

  @Test
  void recoveredMovesAreWork() {
    tryAMoveInASample();
    session.document().markRecovered();
    assertThat(session.hasUnsavedWork()).isTrue();
  }
}
