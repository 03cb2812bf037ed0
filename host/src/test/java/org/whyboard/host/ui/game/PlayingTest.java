package org.whyboard.host.ui.game;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Component;
import java.awt.Point;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.accessibility.AccessibleContext;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.whyboard.host.play.Scenes;
import org.whyboard.host.scene.Overlay.Mark;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.ui.kit.Motion;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.rules.Cell;

class PlayingTest {
  @Test
  void aChipIsPickedUpRefusedAndPlayed() {
    try (PanelFixture ui = PanelFixture.at("outwit", "light f4:l f8:d e2:d")) {
      ui.click("f4");
      assertThat(ui.marked(Mark.TARGET)).containsExactlyInAnyOrder("f7", "i4", "f1", "a4");
      assertThat(ui.marked(Mark.BLOCKER)).containsExactly("f8");
      assertThat(ui.words("stop.f7.text"))
          .isEqualTo("It stops on f7, because f8 holds a Dark chip.");

      ui.click("f9");
      assertThat(ui.words("why.heading")).isEqualTo("Why not?");
      assertThat(ui.words("refusal.text")).contains("f8 holds a Dark chip");
      assertThat(ui.marked(Mark.CULPRIT)).containsExactly("f8");

      ui.drag(MouseButton.LEFT_BUTTON, "f4", "f7");
      assertThat(ui.words("step.1")).isEqualTo("Step 1 of 2: Light slides the chip from f4 to f7.");
      assertThat(ui.words("banner.title")).isEqualTo("Dark to move");
      assertThat(ask(() -> ui.board.getAccessibleContext().getAccessibleDescription()))
          .contains("from f4 to f7", "because f8", "Dark to move");

      ui.window.button("button.edit.undo").click();
      assertThat(ui.now().record().mainLine()).isEmpty();
      ui.window.button("button.edit.redo").click();
      assertThat(ui.now().record().mainLine()).hasSize(1);
    }
  }

  @Test
  void aDoubleJumpGoesHopByHopAndItsPilesAreInspected() {
    try (PanelFixture ui = PanelFixture.at("game44", "red a3:y g3:Ry e5:wyb g7:w h8:RRrB")) {
      assertThat(ui.marked(Mark.MUST_MOVE)).containsExactly("h8");
      assertThat(ui.words("banner.details")).contains("You must jump");

      ui.click("h8", "f6");
      assertThat(ui.marked(Mark.TARGET)).containsExactly("d4");
      ui.drag(MouseButton.LEFT_BUTTON, "f6", "d4");
      assertThat(ui.words("pile.e5")).isEqualTo("e5: Was White's, now Yellow's");
      assertThat(ui.words("pile.e5.before"))
          .isEqualTo("From the top: White pawn, Yellow pawn and Black pawn");
      assertThat(ui.words("pile.e5.after")).isEqualTo("From the top: Yellow pawn and Black pawn");
      ui.screenshot("double-jump");

      ui.robot.click(ui.robot.finder().findByName("step.2.text"));
      assertThat(ui.now().position().pile(ui.cell("f6"))).hasToString("RRrBw");

      ui.click("f6");
      Component pile = ui.robot.finder().findByName("story.pile");
      ui.robot.click(pile, new Point(pile.getWidth() / 2, pile.getHeight() - 6));
      ui.await(
          () ->
              !ui.robot
                  .finder()
                  .findAll(
                      each ->
                          each instanceof PlainText text
                              && text.getText().startsWith("Is taken by Red on g7"))
                  .isEmpty());
      assertThat(ui.words("inspector.subject")).isEqualTo("White pawn on f6");
      ui.screenshot("history");
    }
  }

  @Test
  void theKeyboardMovesOnATurnedBoardAndThenStepsAgain() {
    try (PanelFixture ui = PanelFixture.at("outwit", "light f3:l f8:d")) {
      ui.window.button("button.view.turn").click();
      assertThat(ui.now().viewpoint()).hasToString("dark");

      ui.press(VK_ENTER, VK_ENTER, VK_UP, VK_UP);
      Cell cursor = Objects.requireNonNull(ask(ui.board::cursorCell));
      AccessibleContext cells = ui.board.getAccessibleContext();
      assertThat(
              ask(
                  () ->
                      cells
                          .getAccessibleChild(cursor.index())
                          .getAccessibleContext()
                          .getAccessibleName()))
          .isEqualTo("f1, empty, can be reached");
      ui.press(VK_ENTER);
      assertThat(ui.now().node()).hasToString("1. f3-f1");

      ui.press(VK_ESCAPE, VK_LEFT);
      assertThat(ui.now().step()).isZero();
      ui.press(VK_UP);
      assertThat(ui.now().node().ply()).isZero();
      ui.press(VK_RIGHT, VK_DOWN);
      assertThat(ui.now().stepsDone()).isEqualTo(2);
    }
  }

  @Test
  void typedMovesArePlayedOneAfterAnotherAndNonsenseIsExplained() {
    try (PanelFixture ui = new PanelFixture("outwit", "")) {
      ui.perform("move.type");
      DialogFixture dialog = ui.dialog("type");
      dialog.textBox("type.move").setText("f4-z9");
      dialog.button("ok").click();
      assertThat(dialog.textBox("type.answer").text()).contains("z9");
      dialog.textBox("type.move").setText(" F4 F1");
      dialog.button("ok").click();
      assertThat(ui.now().node()).hasToString("1. f4-f1");
      dialog.requireVisible().textBox("type.move").requireEmpty();
      dialog.textBox("type.answer").requireText("Played f4-f1. Dark to move");

      dialog.textBox("type.move").setText("g4-h4");
      dialog.button("ok").click();
      String refusal = ui.now().refusal().text().toString();
      dialog.textBox("type.answer").requireText(refusal);
      dialog.textBox("type.move").requireText("g4-h4").setText("g4-i4");
      dialog.button("ok").click();
      assertThat(ui.now().node().ply()).isEqualTo(2);
      dialog.button("close").click();
      dialog.requireNotVisible();
    }
  }

  @Test
  void theBannerTellsOfSkipsReturnsAndTheResult() {
    try (PanelFixture ui = PanelFixture.at("game44", "black c1:b d2:rw h6:b")) {
      ui.click("c1", "e3");
      assertThat(ui.words("banner.title")).isEqualTo("White to move");
      assertThat(ui.words("banner.details")).startsWith("Red and Yellow are skipped.");
      assertThat(ui.words("step.4")).contains("White is back in the game");
      ui.screenshot("banner");
    }
    try (PanelFixture ui = PanelFixture.at("outwit", "light g5:l f8:d")) {
      ui.click("g5", "g10");
      assertThat(ui.words("banner.title")).isEqualTo("Light wins");
      assertThat(ui.words("banner.details")).contains("in their corner");
    }
  }

  @Test
  void aMoveGlidesUnlessMotionIsReduced() {
    try (PanelFixture ui = new PanelFixture("outwit", "f4-f1 g4-i4")) {
      List<Boolean> glided = new CopyOnWriteArrayList<>();
      run(
          () ->
              ui.gamePanel
                  .session()
                  .listen(
                      now ->
                          glided.add(Objects.requireNonNull(ui.board.scene()).moving() != null)));
      ui.press(VK_DOWN);
      Motion.choose(false, 100);
      ui.press(VK_DOWN);
      assertThat(glided).containsExactly(false, true);

      Scene still = Scenes.of(ui.now());
      ui.await(() -> still.equals(ui.board.scene()));
    }
  }
}
