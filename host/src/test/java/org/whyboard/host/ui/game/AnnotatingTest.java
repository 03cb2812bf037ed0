package org.whyboard.host.ui.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.whyboard.host.ui.kit.Motion;
import org.whyboard.rules.Reason;

class AnnotatingTest {
  private static final String GAME = "{Look.} f4-f1! {<html><b>Edge} f5-i5 (g4-i4? g3-d3) i1-g1";

  @Test
  void aTriedMoveIsAVariationAndEscapeReturns() {
    try (PanelFixture ui = new PanelFixture("outwit", GAME)) {
      ui.clickMove(1);
      assertThat(ui.window.textBox("comment.text").text()).isEqualTo("<html><b>Edge");
      ui.click("h3", "i3");
      assertThat(ui.moves())
          .map(AccessibleContext::getAccessibleName)
          .containsExactly(
              "Start",
              "1. f4-f1! A good move.",
              "1... f5-i5",
              "Variation: 1... g4-i4? A mistake.",
              "Variation: 2. g3-d3",
              "Variation: 1... h3-i3",
              "2. i1-g1");
      ui.window.button("banner.leave").requireVisible();
      ui.screenshot("variation");

      ui.press(KeyEvent.VK_ESCAPE);
      assertThat(ui.now().node()).hasToString("1. f4-f1!");
    }
  }

  @Test
  void commentsMarksArrowsAndTagsReachTheRecord() {
    try (PanelFixture ui = new PanelFixture("outwit", GAME)) {
      ui.press(KeyEvent.VK_END);
      ui.drag(MouseButton.RIGHT_BUTTON, "h2", "d2");
      ui.perform("pen.red");
      ui.drag(MouseButton.RIGHT_BUTTON, "e5", "e5");
      ui.perform("mark.5");
      ui.window.button("moves.comment").click();
      ui.window.textBox("comment.text").enterText("a plan");
      ui.press(KeyEvent.VK_LEFT);
      ui.perform("edit.tags");
      DialogFixture tags = ui.dialog("tags");
      tags.textBox("tag.Event").setText("Zoë's game");
      tags.textBox("tags.new-name").setText("fen");
      tags.button("ok").click();
      assertThat(tags.textBox("tags.error").text()).contains("belongs to the game");
      ui.screenshot("tags");
      tags.textBox("tags.new-name").setText("");
      tags.button("ok").click();

      assertThat(ui.now().currentStep()).isNull();
      assertThat(ask(ui.panel::record).replace('\n', ' '))
          .contains("[Event \"Zoë's game\"]", "i1-g1!?", "a plan", "[%cal Gh2d2]", "[%csl Re5]");
    }
  }

  @Test
  void findOffersTheRulesThatTheLineUses() {
    try (PanelFixture ui = new PanelFixture("outwit", GAME)) {
      ui.perform("go.find");
      DialogFixture find = ui.dialog("find");
      assertThat(find.list("find.rules").contents())
          .containsExactly(
              "Slide one chip (3)", "The edge stops a chip (2)", "A chip stops a chip (1)");
      find.list("find.rules").selectItem(1);
      ui.screenshot("find");
      find.button("ok").click();
      assertThat(ui.now().node().ply()).isEqualTo(1);
      ui.perform("go.find-again");
      assertThat(ui.now().node().ply()).isEqualTo(2);
      assertThat(ui.now().step()).isEqualTo(1);
    }
  }

  @Test
  void anIllegalMoveStaysInTheListAndSaysWhy() {
    try (PanelFixture ui = new PanelFixture("outwit", "f4-f1 g4-h4 i1-g1")) {
      assertThat(ui.moves().get(2).getAccessibleName()).contains("Cannot be played", "g4-h4");
      ui.clickMove(2);
      assertThat(ui.words("refusal.text")).contains("go on to i4");

      ui.press(KeyEvent.VK_HOME);
      ui.window.button("moves.problems").click();
      DialogFixture problems = ui.dialog("problems");
      ui.screenshot("problems");
      problems.button("button.problem.0").click();
      assertThat(ui.words("why.subject")).isEqualTo("g4-h4");
    }
  }

  @Test
  void playingThroughShowsEveryStepAndStops() {
    try (PanelFixture ui = new PanelFixture("outwit", GAME)) {
      Motion.choose(true, 100_000);
      List<String> seen = new CopyOnWriteArrayList<>();
      run(
          () ->
              ui.gamePanel
                  .session()
                  .listen(now -> seen.add(now.node().ply() + "/" + now.stepsDone())));
      ui.window.button("button.go.play").click();
      ui.await(() -> seen.contains("3/2"));
      assertThat(seen).containsExactly("1/1", "1/2", "2/1", "2/2", "3/1", "3/2");
      assertThat(ui.words("button.go.play")).isEqualTo("Play through");
    }
  }

  @Test
  void aStepLinksToItsRule() {
    try (PanelFixture ui = new PanelFixture("outwit", GAME)) {
      List<Reason> asked = new CopyOnWriteArrayList<>();
      run(() -> ui.gamePanel.onRule(asked::add));
      ui.press(KeyEvent.VK_DOWN);
      ui.window.button("step.2.rule").click();
      assertThat(asked).containsExactly(Reason.of("stop-edge"));
    }
  }

  @Test
  void theLongestLineScrollsToItsEnd() {
    String moves =
        "[FEN \"light d4:l d6:d\"] "
            + "d4-a4 d6-a6 "
            + "a4-i4 a6-i6 i4-a4 i6-a6 ".repeat(2499)
            + "a4-i4 a6-i6";
    try (PanelFixture ui = new PanelFixture("outwit", moves)) {
      ui.press(KeyEvent.VK_END);
      assertThat(ui.now().node().ply()).isEqualTo(10_000);
      JComponent list = (JComponent) ui.robot.finder().findByName("moves.list");
      Rectangle last =
          ask(
              () ->
                  list.getAccessibleContext()
                      .getAccessibleChild(10_000)
                      .getAccessibleContext()
                      .getAccessibleComponent()
                      .getBounds());
      ui.await(() -> list.getVisibleRect().contains(last));
    }
  }
}
