package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.record.Shape;
import org.whyboard.rules.Cell;

class EditingTest {
  private final SessionFixture table =
      SessionFixture.of("outwit", "f4-f1 f5-i5 (g4-i4 g3-d3) i1-g1");
  private final Session session = table.session;
  private final Editor editor = session.editor();

  private String text() {
    return RecordWriter.write(table.now().record());
  }

  private void enterVariation() {
    session.navigator().goToPly(2, Slide.WHOLE_MOVE);
    session.navigator().nextAlternative();
    session.navigator().nextMove();
    table.now();
  }

  @Test
  void everyEditIsUndoneAndRedone() {
    Shape arrow = new Shape(Shape.Colour.GREEN, table.cell("a1"), table.cell("a4"));
    enterVariation();
    List<Runnable> edits =
        List.of(
            () -> editor.setComment(table.now().node(), "A plan"),
            () -> editor.toggleSign("!?"),
            () -> editor.toggleShape(arrow),
            editor::clearShapes,
            () -> editor.setTags(Map.of("Event", "Tuesday")),
            () -> table.play("h3-i3"),
            editor::promote,
            editor::deleteMove);
    List<String> versions = new ArrayList<>(List.of(text()));
    for (Runnable edit : edits) {
      edit.run();
      assertThat(text()).isNotEqualTo(versions.get(versions.size() - 1));
      versions.add(text());
    }
    for (int i = edits.size() - 1; i >= 0; i--) {
      assertThat(session.isDirty()).isTrue();
      session.editor().undo();
      assertThat(text()).isEqualTo(versions.get(i));
    }
    assertThat(session.isDirty()).isFalse();
    for (int i = 1; i <= edits.size(); i++) {
      session.editor().redo();
      assertThat(text()).isEqualTo(versions.get(i));
    }
  }

  @Test
  void deletingAVariationTakesAllOfItAndUndoReturnsThere() {
    enterVariation();
    editor.deleteVariation();
    assertThat(table.now().node().children()).hasToString("[1... f5-i5]");
    session.editor().undo();
    assertThat(table.place()).isEqualTo("g3-d3");
  }

  @Test
  void typingIsUndoneTogetherButNeverPastASave() {
    Node node = table.now().node();
    editor.setComment(node, "A");
    editor.setComment(node, "A p");
    table.beginSave().run();
    editor.setComment(node, "A pl");
    editor.setComment(node, "A plan");

    session.editor().undo();
    assertThat(table.now().node().comment()).isEqualTo("A p");
    assertThat(session.isDirty()).isFalse();
    session.editor().undo();
    assertThat(table.now().node().comment()).isEmpty();
    assertThat(session.isDirty()).isTrue();
  }

  @Test
  void anEditDuringASaveStaysUnsaved() {
    editor.setComment(table.now().node(), "A");
    Runnable saved = table.beginSave();
    editor.setComment(table.now().node(), "A plan");
    saved.run();
    assertThat(session.isDirty()).isTrue();
  }

  @Test
  void theSameShapeRubsOutAndAnotherColourRepaints() {
    Cell cell = table.cell("e5");
    Shape red = new Shape(Shape.Colour.RED, cell, cell);
    editor.toggleShape(new Shape(Shape.Colour.GREEN, cell, cell));
    editor.toggleShape(red);
    assertThat(table.now().node().shapes()).containsExactly(red);
    editor.toggleShape(red);
    assertThat(table.now().node().shapes()).isEmpty();
  }

  @Test
  void aReloadKeepsThePlaceTheSeatsAndUnsavedWork() {
    enterVariation();
    editor.toggleSign("!");
    session.turnTo(table.now().referee().board().seat("dark"));
    session.computer().choose(Set.of(table.now().referee().board().seat("light")));
    GameRecord reread = SessionFixture.read(text());

    session.replace(List.of(reread));

    Snapshot now = table.now();
    assertThat(now.record()).isSameAs(reread);
    assertThat(now.node()).hasToString("2. g3-d3!");
    assertThat(now.viewpoint()).isSameAs(reread.referee().board().seat("dark"));
    assertThat(now.computerSeats()).containsExactly(reread.referee().board().seat("light"));
    assertThat(session.isDirty()).isTrue();
  }
}
