package org.whyboard.host.ui.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JButton;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.lesson.Positions;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.kit.Theme;
import org.whyboard.host.ui.kit.Themes;
import org.whyboard.host.ui.present.SlideFixture;

/** A whole lesson in the real window, from its file to its answer key. */
class TeachingTest {
  @Test
  void aLessonIsPreparedPresentedAndPrinted(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("stops.pdn"), Positions.manualExample());
    try (AppFixture app = AppFixture.start(folder.resolve("data"))) {
      app.open(file);
      app.await("the notes", () -> app.isShowing("Let two or three pupils guess"));
      app.window().list("lesson.chapters").requireItemCount(2);
      app.screenshot("lesson-pane");
      app.window().button("button.lesson.plan").click();
      DialogFixture plan = app.dialog("plan");
      assertThat(app.isShowing("It stops on f1, because")).isTrue();
      assertThat(app.isShowing("Outwit: A race for two")).isTrue();
      app.screenshot("lesson-plan");
      plan.button("close").click();

      app.window().button("button.lesson.present").click();
      SlideFixture slides = SlideFixture.in(app, "presentation").says("How chips stop");
      slides.shows("slide.points", "Say where a chip will stop").screenshot("lesson-title");
      assertThat(app.isShowing("Let two or three pupils guess")).isFalse();
      predict(slides);
      solve(slides);
      slides.press(KeyEvent.VK_PAGE_DOWN).shows("slide.voice", "Remember");
      slides.window().button("button.present.leave").click();
      app.await("the window", () -> SlideFixture.showing("presentation") == null);
      app.window().list("lesson.chapters").requireSelection(1);
      assertThat(AppFixture.ask(app.session()::isDirty)).isFalse();
      exportKey(app, folder.resolve("key.pdf"));
    }
  }

  private static void exportKey(AppFixture app, Path file) throws IOException {
    app.window().button("button.lesson.print").click();
    DialogFixture dialog = app.dialog("export");
    dialog.radioButton("product.worksheet").requireSelected();
    dialog.comboBox("export.questions").selectItem(".*All the lesson's questions");
    dialog.radioButton("product.key").click();
    JButton save = dialog.button("export.save").target();
    app.await("the preview", save::isEnabled);
    dialog.button("export.save").click();
    app.chooseFile(file);
    app.await("the file", () -> app.isShowing("Saved key.pdf"));
    try (PDDocument key = Loader.loadPDF(file.toFile())) {
      assertThat(new PDFTextStripper().getText(key))
          .contains("It stops on f1", "Let two or three pupils", "e4-e10");
    }
  }

  private static void predict(SlideFixture slides) {
    slides.press(KeyEvent.VK_PAGE_DOWN, KeyEvent.VK_PAGE_DOWN);
    slides.says("Where will it stop?").screenshot("lesson-question");
    slides.click("f2").says("Nothing stops the chip on f2").screenshot("lesson-wrong");
    slides.click("f1").shows("slide.voice", "Right!").press(KeyEvent.VK_PAGE_DOWN);
    slides.says("Why does it stop on f1?").screenshot("lesson-why");
    slides.choose("stop-chip").shows("slide.voice", "Not quite").screenshot("lesson-why-wrong");
    slides.choose("stop-edge").says("the edge of the board");
    slides.press(KeyEvent.VK_Y).says("Light slides the chip from f4 to f1.");
  }

  private static void solve(SlideFixture slides) {
    slides.press(KeyEvent.VK_N).says("wants to go home").screenshot("lesson-puzzle");
    slides.click("e4", "i4").says("Dark plays d6-i6. You have one move left.");
    slides.choose("take-back").says("wants to go home");
    slides.choose("hint").says("An edge can line a chip up");
    slides.press(KeyEvent.VK_H).says("Move the Light chip on e4.");
    slides.click("e4", "e10").says("You have one move left.");
    slides.click("e10", "i10").shows("slide.voice", "Solved!").screenshot("lesson-solved");
  }

  @Test
  void choosingAPuzzleHidesItsSolutionAndNotes(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("stops.pdn"), Positions.manualExample());
    try (AppFixture app = AppFixture.start(folder.resolve("data"))) {
      app.open(file);
      app.await("the lesson", () -> app.isShowing("2 chapters, 15 minutes"));
      app.window().list("lesson.chapters").selectItem(1);
      SlideFixture slides = SlideFixture.inWindow(app).says("wants to go home");
      AppFixture.run(() -> Themes.apply(Theme.DARK, 100));
      slides.screenshot("puzzle-in-window-dark");
      AppFixture.run(() -> Themes.apply(Theme.LIGHT, 100));
      assertThat(slides.allText()).doesNotContain("e4-e10", "Ask how");
      app.window().button("button.computer.hint").requireDisabled();

      slides.window().button("button.present.leave").click();
      app.window().button("button.computer.hint").requireEnabled();
      app.await("the notes", () -> app.isShowing("Ask how"));
    }
  }

  @Test
  void aChapterThatCannotBeReadIsNamedAndSurvivesSaving(@TempDir Path folder) throws IOException {
    String foreign = "[Event \"Other\"]\n[Variant \"no-such-game\"]\n\n1. a1-a2 *\n";
    Path file =
        Files.writeString(folder.resolve("a.pdn"), Positions.manualExample() + "\n" + foreign);
    try (AppFixture app = AppFixture.start(folder.resolve("data"))) {
      app.open(file);
      app.awaitNotice("Chapter 3 cannot be read");
      app.play("g3-g1");
      app.menu("file.save");
      app.await("the save", () -> !app.session().isDirty());
      assertThat(Files.readString(file)).contains("g3-g1", foreign);
    }
  }
}
