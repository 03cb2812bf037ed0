package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

class MovingTest {
  private static final String DOUBLE_JUMP =
      "red b2:Yw a3:y c3:wyyw g3:Ry e5:wrbB g7:w f8:BRw h8:RRrB";

  @Test
  void pickingUpShowsTargetsAndWhatEndsEachSlide() {
    SessionFixture table = SessionFixture.at("outwit", "light f4:l f8:d e2:d");
    Selection held = Objects.requireNonNull(table.click("f4").selection());

    assertThat(held.targets()).map(Cell::name).containsExactlyInAnyOrder("f7", "i4", "f1", "a4");
    assertThat(held.stops()).map(Step::toString).contains("stop-chip [f7, f8]", "stop-edge [a4]");
  }

  @Test
  void clicksPutBackSwitchAndMove() {
    SessionFixture table = SessionFixture.of("outwit", "");

    assertThat(table.click("f4", "f4").selection()).isNull();
    assertThat(table.click("f4", "g3").attempt()).map(Cell::name).containsExactly("g3");
    assertThat(table.click("g1").cause()).isEqualTo(Cause.PLAYED);
    assertThat(table.mainLine()).isEqualTo("g3-g1");
  }

  @Test
  void draggingOntoAnOwnPieceIsRefusedWithTheCulprit() {
    SessionFixture table = SessionFixture.at("outwit", "light f4:l f6:l e2:d");
    table.session.input().lift(table.cell("f4"));
    table.session.input().drop(table.cell("f6"));

    Refusal refusal = Objects.requireNonNull(table.now().refusal());
    assertThat(refusal.reason().id()).isEqualTo("stop-chip");
    assertThat(refusal.culprits()).containsExactly(table.cell("f6"));
  }

  @Test
  void jumpsAreEnteredHopByHopAndEachStepIsFreshOnce() {
    SessionFixture table = SessionFixture.at("game44", DOUBLE_JUMP);

    Snapshot half = table.click("h8", "f6");
    assertThat(half.position().pile(table.cell("f6"))).hasToString("RRrBw");
    assertThat(half.freshSteps()).hasSize(2);
    assertThat(table.mainLine()).isEmpty();

    Snapshot whole = table.click("d4");
    assertThat(table.mainLine()).isEqualTo("h8xf6xd4");
    assertThat(whole.freshSteps()).isEqualTo(whole.steps().subList(2, whole.steps().size()));
  }

  @Test
  void stoppingHalfWayAndIgnoringAJumpAreExplained() {
    SessionFixture table = SessionFixture.at("game44", DOUBLE_JUMP);

    assertThat(String.valueOf(table.click("h8", "f6", "f6").refusal())).startsWith("keep-jumping");
    assertThat(String.valueOf(table.click("g3").refusal())).startsWith("must-jump");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"outwit", "outwit-leap", "game44", "game44-teams", "english", "lasca", "bashni"})
  void everyLegalMoveCanBeClickedAndNoAttemptMeetsSilence(String game) {
    SessionFixture table = new SessionFixture(GameRecord.of(TestGames.referee(game)));
    Random random = new Random(7);
    List<Cell> cells = table.now().referee().board().cells();
    for (int ply = 0; ply < 60 && table.now().state().outcome() == null; ply++) {
      State state = table.now().state();
      List<Cell> guess =
          List.of(cells.get(random.nextInt(cells.size())), cells.get(random.nextInt(cells.size())));
      if (state.matching(guess).size() != 1) {
        table.session.input().attempt(guess);
        assertThat(table.now().refusal()).as("%s in %s", guess, state).isNotNull();
      }
      Move move = state.move(random.nextInt(state.moveCount()));
      move.cells().forEach(table.session.input()::choose);
      assertThat(table.now().state().position()).isEqualTo(state.play(move).position());
    }
  }

  @Test
  void theMiddleOfAMoveCanBeInspectedButNotPlayedFrom() {
    SessionFixture table = SessionFixture.at("game44", DOUBLE_JUMP);
    table.play("h8xf6xd4");
    table.session.navigator().showStep(0);

    Snapshot now = table.click("f6");
    assertThat(now.chosen()).isEqualTo(table.cell("f6"));
    assertThat(String.valueOf(now.remark())).contains("middle of a move");
    assertThat(now.step()).isZero();
  }

  @Test
  void aCapturedPieceThatStaysInTheWayIsMarkedUntilTheMoveEnds() {
    SessionFixture table = SessionFixture.at("russian", "white a1:W c3:b g7:b a7:b");

    assertThat(table.click("a1", "f6").selection().captured()).containsExactly(table.cell("c3"));
    assertThat(table.now().position().pile(table.cell("f6"))).hasToString("W");
    table.click("h8");
    assertThat(table.mainLine()).isEqualTo("a1xd4xh8");
  }
}
