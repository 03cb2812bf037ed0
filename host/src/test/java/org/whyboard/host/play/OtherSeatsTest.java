package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Move;

class OtherSeatsTest {
  private final Table table = Table.of("outwit", "");
  private final Session session = table.session;

  @BeforeEach
  void lightHasMovedAgainstTheComputer() {
    session.setPlayedElsewhere(Set.of(table.now().referee().board().seat("dark")));
    assertThat(table.now().awaitsOthers()).isFalse();
    assertThat(table.play("f4-f1").awaitsOthers()).isTrue();
  }

  @Test
  void aPersonIsToldWhoseTurnItIs() {
    assertThat(String.valueOf(table.click("g4").remark())).contains("computer", "Dark");
  }

  @Test
  void undoTakesBackTheReplyWithTheMove() {
    session.submit(table.now().node(), table.legal("g4-i4"));
    assertThat(table.mainLine()).isEqualTo("f4-f1 g4-i4");
    session.undo();
    assertThat(table.mainLine()).isEmpty();
    session.redo();
    assertThat(table.mainLine()).isEqualTo("f4-f1 g4-i4");
  }

  @Test
  void aReplyThatComesAfterUndoIsDropped() {
    Node asked = table.now().node();
    Move reply = table.legal("g4-i4");
    session.undo();
    session.submit(asked, reply);
    assertThat(table.now().awaitsOthers()).isFalse();
    assertThat(asked.children()).isEmpty();
  }

  @Test
  void twoComputersWaitAfterUndoUntilResumed() {
    session.setPlayedElsewhere(Set.copyOf(table.now().referee().board().seats()));
    session.submit(table.now().node(), table.legal("g4-i4"));
    table.now();
    session.undo();
    assertThat(table.mainLine()).isEqualTo("f4-f1");
    assertThat(table.now().awaitsOthers()).isFalse();
    session.resume();
    assertThat(table.now().awaitsOthers()).isTrue();
  }

  @Test
  void lookingBackDoesNotMakeItMoveAgain() {
    session.submit(table.now().node(), table.legal("g4-i4"));
    session.previousMove();
    assertThat(table.now().awaitsOthers()).isFalse();
  }

  @Test
  void itsMoveWaitsForTheAnimation() {
    Runnable release = session.holdOthers();
    session.submit(table.now().node(), table.legal("g4-i4"));
    assertThat(table.mainLine()).isEqualTo("f4-f1");
    release.run();
    assertThat(table.mainLine()).isEqualTo("f4-f1 g4-i4");
  }
}
