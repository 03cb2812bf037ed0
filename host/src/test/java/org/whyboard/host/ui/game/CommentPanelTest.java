package org.whyboard.host.ui.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import javax.accessibility.AccessibleContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.ui.kit.PagedTextArea;

/** What people wrote, in the embedded panel. */
class CommentPanelTest {
  private static PagedTextArea box(PanelFixture panel) {
    return panel.robot.finder().findByName(panel.gamePanel, "comment.text", PagedTextArea.class);
  }

  @Test
  void marksShowTheirSignsAndTheirMeanings() {
    try (PanelFixture panel =
        new PanelFixture("outwit", "1. f4-f1! $14 {One.\n\nTwo.} g4-i4 $200")) {
      panel.clickMove(1);
      panel.screenshot("marks");

      assertThat(panel.words("comment.marks"))
          .isEqualTo("!  A good move.\n+=  Light is slightly better.");
      assertThat(ask(() -> box(panel).getText())).isEqualTo("One.\n\nTwo.");
      assertThat(panel.moves())
          .map(AccessibleContext::getAccessibleName)
          .containsExactly(
              "Start",
              "1. f4-f1! += A good move. Light is slightly better.",
              "1... g4-i4 ※ A mark that Whyboard does not know (number 200).");
    }
  }

  @Test
  void pupilsSeeNoNoteAndCannotTypeOneAway() {
    try (PanelFixture panel =
        new PanelFixture("outwit", "{Look. &#91;%note SECRET]} 1. f4-f3 {[%note SECRET]}")) {
      assertThat(ask(() -> box(panel).getText())).isEqualTo("Look.");
      assertThat(ask(box(panel)::isEditable)).isFalse();
      assertThat(panel.moves())
          .map(AccessibleContext::getAccessibleName)
          .containsExactly("Start", "Cannot be played: 1. f4-f3");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"w", "word "})
  void aHugeCommentIsShownAndEditedAPageAtATime(String part) {
    String comment = part.repeat(1_000_000 / part.length()) + "end";
    try (PanelFixture panel = new PanelFixture("outwit", "{" + comment + "}")) {
      PagedTextArea box = box(panel);
      assertThat(ask(() -> box.getText())).hasSize(PagedTextArea.PAGE);

      panel.window.button("button.text.next").click();
      run(() -> box.insert("X", 0));
      panel.screenshot("long-comment");

      assertThat(panel.now().node().comment())
          .isEqualTo(new StringBuilder(comment).insert(PagedTextArea.PAGE, "X").toString());
    }
  }

  @Test
  void aHugePasteIsKeptWholeAndCutIntoPages() {
    String pasted = "word ".repeat(200_000);
    try (PanelFixture panel = new PanelFixture("outwit", "{AB}")) {
      PagedTextArea box = box(panel);
      run(
          () -> {
            box.setCaretPosition(1);
            box.replaceSelection(pasted);
            box.replaceSelection("!");
          });

      assertThat(panel.now().node().comment()).isEqualTo("A" + pasted + "!B");
      assertThat(ask(() -> box.getText()).length()).isLessThan(2 * PagedTextArea.PAGE);
    }
  }
}
