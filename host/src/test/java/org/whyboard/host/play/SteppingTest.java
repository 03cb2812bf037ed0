package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.Shape;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Text;

class SteppingTest {
  private final SessionFixture table =
      SessionFixture.of("outwit", "f4-f1 f5-i5 (g4-i4 g3-d3) i1-g1");
  private final Session session = table.session;

  @Test
  void stepsRunAcrossMovesInBothDirections() {
    List<String> places = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      session.navigator().nextStep();
      places.add(table.place());
    }
    for (int i = 0; i < 4; i++) {
      session.navigator().previousStep();
      places.add(table.place());
    }
    assertThat(places)
        .containsExactly("f4-f1/1", "f4-f1/2", "f5-i5/1", "f4-f1/2", "f4-f1/1", "null", "null");
  }

  @Test
  void quickKeyPressesAllCount() {
    session.navigator().nextStep();
    session.navigator().nextMove();
    session.navigator().nextMove();
    session.navigator().nextMove();
    session.navigator().previousMove();
    assertThat(table.place()).isEqualTo("f5-i5");
  }

  @Test
  void anotherMoveStartsAVariationAndOneCommandLeavesIt() {
    session.navigator().goToPly(1, Slide.WHOLE_MOVE);
    assertThat(table.play("h3-i3", "g3-g1").node().isMainLine()).isFalse();
    assertThat(table.mainLine()).isEqualTo("f4-f1 f5-i5 i1-g1");

    session.navigator().toMainLine();
    assertThat(table.place()).isEqualTo("f4-f1");
    assertThat(table.now().node().children()).hasSize(3);
  }

  @Test
  void replayingTheRecordsOwnMoveChangesNothing() {
    table.play("f4-f1");
    assertThat(session.isDirty()).isFalse();
    assertThat(session.editor().undoName()).isNull();
  }

  @Test
  void alternativesComeRoundInTurn() {
    session.navigator().goToPly(2, Slide.WHOLE_MOVE);
    session.navigator().nextAlternative();
    assertThat(table.place()).isEqualTo("g4-i4");
    session.navigator().nextAlternative();
    assertThat(table.place()).isEqualTo("f5-i5");
  }

  @Test
  void findGoesToTheStepWrapsAndOwnsUpToNothing() {
    session.navigator().find(Reason.of("stop-chip"));
    assertThat(table.place()).isEqualTo("i1-g1/2");

    session.navigator().find(Reason.of("stop-edge"));
    assertThat(table.place()).isEqualTo("f4-f1/2");
    assertThat(String.valueOf(table.now().remark())).startsWith("No later move");

    session.navigator().find(Reason.of("win"));
    assertThat(table.place()).isEqualTo("f4-f1/2");
    assertThat(String.valueOf(table.now().remark())).startsWith("No move of this line");
  }

  @Test
  void aPreviewLeavesTheRecordAloneUntilItIsKept() {
    session
        .navigator()
        .preview(Text.verbatim("Hint"), table.now().node(), List.of(table.legal("g3-g1")));
    table.play("h3-i3");
    session.navigator().previousMove();
    assertThat(table.place()).isEqualTo("g3-g1");
    assertThat(session.isDirty()).isFalse();

    session.editor().keepPreview();
    assertThat(table.now().preview()).isNull();
    assertThat(table.now().node().end().path()).hasToString("[1. g3-g1, 1... h3-i3]");
    session.editor().undo();
    assertThat(table.now().record().root().children()).hasSize(1);
  }

  @Test
  void aPreviewFromElsewhereReturnsAndOverlaysLastOneMove() {
    Move other = table.legal("g3-g1");
    session.navigator().toEnd();
    session.overlay(List.of(new Shape(Shape.Colour.RED, other.from(), other.to())));
    assertThat(table.now().overlay()).hasSize(1);

    session
        .navigator()
        .preview(Text.verbatim("Instead"), table.now().record().root(), List.of(other));
    assertThat(table.now().overlay()).isEmpty();
    session.navigator().toMainLine();
    assertThat(table.place()).isEqualTo("i1-g1");
  }

  @Test
  void aProblemIsShownWhereItsMoveWasTried() {
    Reading reading =
        new RecordReader(TestGames.games()).read("[Variant \"outwit\"] f4-f1 g4-h4 *").get(0);
    session.open(reading.require());
    session.navigator().showProblem(reading.problems().get(0));

    assertThat(table.place()).isEqualTo("f4-f1");
    assertThat(table.now().attempt()).hasToString("[g4, h4]");
    assertThat(String.valueOf(table.now().refusal())).startsWith("slide-all-the-way");
  }
}
