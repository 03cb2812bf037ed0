package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.host.testing.LessonFiles;

/** What people wrote, as a class sees it. */
class AuthorsSlidesTest {
  private static List<String> everything(String text) {
    SessionFixture table = SessionFixture.open(text).presenting();
    List<String> seen = new ArrayList<>();
    for (; !table.slides().hasEnded() && seen.size() < 200; table.forward()) {
      seen.add(
          table.slides().heading()
              + " | "
              + table.slides().progress()
              + " | "
              + table.said()
              + " "
              + table.slide().points());
    }
    return seen;
  }

  @Test
  void noSlideHasANote() {
    assertThat(String.join("\n", everything(LessonFiles.text("hidden-notes"))))
        .contains("OPEN-START", "OPEN-TOPIC", "OPEN-LEAD", "Use an edge.")
        .doesNotContain("SECRET");
  }

  @Test
  void anIntroductionsArrowsStayWithItsSentence() {
    SessionFixture table =
        SessionFixture.open(
                "[Variant \"outwit\"] 1. f4-f1 ({Look at i1. [%cal Gi1d1]} 1. i1-d1 {Done.}) *")
            .presenting();
    List<String> drawn = new ArrayList<>();
    for (int press = 0; press < 20 && !table.slides().hasEnded(); press++, table.forward()) {
      if (table.slide().scene().toString().contains("GREEN")) {
        drawn.add(table.said());
      }
    }

    assertThat(drawn).singleElement().asString().endsWith("Look at i1.");
  }

  @Test
  void marksAreToldInWords() {
    assertThat(String.join("\n", everything(LessonFiles.text("position-marks-not-shown"))))
        .containsSubsequence(
            "1. 11-15 += | COMMENT Black plays 11-15. [+=  White is slightly better.]",
            "□  A forced move",
            "[?  A mistake., -+  Black is winning.]");
  }

  @Test
  void marksCostNoClickBesideAComment() {
    String game = "[Variant \"outwit\"] 1. f4-f1%s {Far.} *";

    assertThat(everything(game.formatted("!")))
        .hasSameSizeAs(everything(game.formatted("")))
        .last()
        .asString()
        .endsWith("Far. [!  A good move.]");
  }

  @Test
  void aLineThatMissesTheGoalIsNeverShownAsTheSolution() {
    String text = LessonFiles.text("wrong-solution").replace("a5-a10", "a5-a10 {WRONG}");

    assertThat(String.join("\n", everything(text)))
        .contains("SOLVED")
        .doesNotContain("WRONG", "Solution");
  }
}
