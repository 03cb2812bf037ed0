package org.whyboard.host.ui.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.text.JTextComponent;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.testing.LessonFiles;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.present.SlideFixture;

class LessonProblemsWindowTest {
  private static long timesSaid(AppFixture app, String words) {
    return AppFixture.ask(
        () ->
            AppFixture.family(app.frame())
                .filter(
                    part ->
                        part.isShowing()
                            && part instanceof JTextComponent text
                            && text.getText().contains(words))
                .count());
  }

  @Test
  void aStaleQuestionIsExplainedOnceAndCanBeRemoved(@TempDir Path folder) {
    try (AppFixture app = AppFixture.start(folder)) {
      app.open(LessonFiles.path("stale-ask"));
      app.await("the question", () -> app.isShowing("Something is wrong with \"stop f4-f3\""));
      app.screenshot("lesson-stale");

      assertThat(timesSaid(app, "needs a legal move")).isEqualTo(1);
      app.window().button("button.lesson.remove.1").click();
      app.await("it to go", () -> !app.isShowing("Something is wrong"));
    }
  }

  @Test
  void theExportDialogGoesOnWithoutAStaleGoalAndSaysSo(@TempDir Path folder) {
    try (AppFixture app = AppFixture.start(folder)) {
      app.open(LessonFiles.path("stale-goal"));
      app.menu("export.worksheet");
      DialogFixture dialog = app.dialog("export");
      app.await("the preview", dialog.button("export.save").target()::isEnabled);
      app.screenshot("export-stale");

      assertThat(dialog.textBox("export.problems").text())
          .startsWith("The goal of \"Bad\" cannot be used.");
      dialog.button("close").click();
    }
  }

  @Test
  void theProjectorShortensAnEndlessQuestion(@TempDir Path folder) throws IOException {
    String text = "[Variant \"outwit\"] {[%discuss " + "why ".repeat(250_000) + "]} *";
    try (AppFixture app = AppFixture.start(folder.resolve("data"))) {
      app.open(Files.writeString(folder.resolve("long.pdn"), text));
      AppFixture.run(() -> app.session().presenter().present());

      assertThat(SlideFixture.in(app, "presentation").text("slide.sentence"))
          .startsWith("why why")
          .endsWith("…")
          .hasSizeLessThan(3000);
    }
  }
}
