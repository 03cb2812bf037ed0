package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Move;

class ComputerSeatsTest {
  private final SessionFixture table = SessionFixture.of("outwit", "");
  private final Session session = table.session;

  @BeforeEach
  void lightHasMovedAgainstTheComputer() {
    session.computer().choose(Set.of(table.now().referee().board().seat("dark")));
    assertThat(table.now().awaitsComputer()).isFalse();
    assertThat(table.play("f4-f1").awaitsComputer()).isTrue();
  }

  @Test
  void aPersonIsToldWhoseTurnItIs() {
    assertThat(String.valueOf(table.click("g4").remark())).contains("computer", "Dark");
  }

  @Test
  void undoTakesBackTheReplyWithTheMove() {
    session.computer().submit(table.now().node(), table.legal("g4-i4"));
    assertThat(table.mainLine()).isEqualTo("f4-f1 g4-i4");
    session.editor().undo();
    assertThat(table.mainLine()).isEmpty();
    session.editor().redo();
    assertThat(table.mainLine()).isEqualTo("f4-f1 g4-i4");
  }

  @Test
  void aReplyThatComesAfterUndoIsDropped() {
    Node asked = table.now().node();
    Move reply = table.legal("g4-i4");
    session.editor().undo();
    session.computer().submit(asked, reply);
    assertThat(table.now().awaitsComputer()).isFalse();
    assertThat(asked.children()).isEmpty();
  }

  @Test
  void twoComputersWaitAfterUndoUntilResumed() {
    session.computer().choose(Set.copyOf(table.now().referee().board().seats()));
    session.computer().submit(table.now().node(), table.legal("g4-i4"));
    table.now();
    session.editor().undo();
    assertThat(table.mainLine()).isEqualTo("f4-f1");
    assertThat(table.now().awaitsComputer()).isFalse();
    session.computer().resume();
    assertThat(table.now().awaitsComputer()).isTrue();
  }

  @Test
  void lookingBackDoesNotMakeItMoveAgain() {
    session.computer().submit(table.now().node(), table.legal("g4-i4"));
    session.navigator().previousMove();
    assertThat(table.now().awaitsComputer()).isFalse();
  }

  @Test
  void itsMoveWaitsForTheAnimation() {
    Runnable release = session.computer().hold();
    session.computer().submit(table.now().node(), table.legal("g4-i4"));
    assertThat(table.mainLine()).isEqualTo("f4-f1");
    release.run();
    assertThat(table.mainLine()).isEqualTo("f4-f1 g4-i4");
  }
}
