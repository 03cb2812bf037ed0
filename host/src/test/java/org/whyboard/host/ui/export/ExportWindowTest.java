package org.whyboard.host.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import javax.swing.JButton;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import javax.swing.MenuSelectionManager;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.export.Samples;
import org.whyboard.host.export.UnpackedPage;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.ui.app.AppFixture;

class ExportWindowTest {
  private static void awaitPreview(AppFixture app, DialogFixture dialog) {
    JButton save = dialog.button("export.save").target();
    app.await("the preview", save::isEnabled);
  }

  private static void save(AppFixture app, DialogFixture dialog, Path file) {
    awaitPreview(app, dialog);
    dialog.button("export.save").click();
    app.chooseFile(file);
    app.await("the file", () -> app.isShowing("Saved " + file.getFileName()));
  }

  @Test
  void savesALessonsWorksheetAndThenItsKey(@TempDir Path folder) throws IOException {
    try (AppFixture app = AppFixture.start(folder.resolve("data"))) {
      app.open(Files.writeString(folder.resolve("lesson.pdn"), Samples.LESSON));
      app.menu("export.worksheet");
      DialogFixture dialog = app.dialog("export");
      dialog.comboBox("export.questions").selectItem(".*A few of the lesson's questions");
      save(app, dialog, folder.resolve("sheet.pdf"));
      app.screenshot("export-worksheet");
      dialog.radioButton("product.key").click();
      save(app, dialog, folder.resolve("key.pdf"));
      dialog.button("close").click();
    }
    assertThat(Samples.words(Files.readAllBytes(folder.resolve("sheet.pdf"))))
        .contains("Where will it stop?")
        .doesNotContain("NOTE-ONE");
    assertThat(Samples.words(Files.readAllBytes(folder.resolve("key.pdf")))).contains("NOTE-ONE");
  }

  private static String saved(AppFixture app, DialogFixture dialog, Path file) throws IOException {
    save(app, dialog, file);
    return Samples.words(Files.readAllBytes(file));
  }

  @Test
  void aLessonGetsNewQuestionsUnlessChaptersAreChosen(@TempDir Path folder) throws IOException {
    try (AppFixture app = AppFixture.start(folder.resolve("data"))) {
      app.open(Files.writeString(folder.resolve("lesson.pdn"), Samples.LESSON));
      app.menu("export.worksheet");
      DialogFixture dialog = app.dialog("export");
      dialog.spinner("export.seed").select(7);
      assertThat(saved(app, dialog, folder.resolve("new.pdf"))).contains("6 new questions, set 7");
      dialog.radioButton("product.key").click();
      assertThat(saved(app, dialog, folder.resolve("key.pdf"))).contains("6 new questions, set 7");

      dialog.comboBox("export.questions").selectItem(".*All the lesson's questions");
      dialog.checkBox("export.chapters").click();
      app.await("the reason", () -> app.isShowing("Tick at least one chapter"));
      dialog.button("export.save").requireDisabled();
      dialog.checkBox("export.chapter.2").click();
      assertThat(saved(app, dialog, folder.resolve("one.pdf")))
          .contains("Question 1: puzzle")
          .doesNotContain("Question 2", "NOTE-ONE");
      dialog.button("close").click();
    }
  }

  @Test
  void thePlanIsPrintedFromItsDialog(@TempDir Path folder) throws IOException {
    try (AppFixture app = AppFixture.start(folder.resolve("data"))) {
      app.open(Files.writeString(folder.resolve("lesson.pdn"), Samples.LESSON));
      app.menu("lesson.plan");
      app.dialog("plan").button("plan.print").click();
      DialogFixture dialog = app.dialog("export");
      assertThat(saved(app, dialog, folder.resolve("plan.pdf")))
          .contains("Lesson plan", "HINT-ONE");
      dialog.radioButton("product.scoresheet").click();
      assertThat(saved(app, dialog, folder.resolve("moves.pdf"))).contains("Game: Outwit");
      dialog.button("close").click();
    }
  }

  @Test
  void aWebPageIsExplainedAndSavedInEachForm(@TempDir Path folder) throws IOException {
    try (AppFixture app = AppFixture.start(folder.resolve("data"))) {
      app.open(Files.writeString(folder.resolve("lesson.pdn"), Samples.LESSON));
      AppFixture.run(() -> app.session().navigator().toEnd());
      app.menu("export.web");
      DialogFixture dialog = app.dialog("export");
      save(app, dialog, folder.resolve("lesson.html"));
      assertThat(app.isShowing("To hand in")).isTrue();
      app.screenshot("export-web");
      dialog.checkBox("export.web.position").click();
      save(app, dialog, folder.resolve("play.html"));
      dialog.comboBox("export.web.format").selectItem(".*SCORM.*");
      save(app, dialog, folder.resolve("play.zip"));
      assertThat(app.isShowing("without unpacking")).isTrue();
      dialog.button("close").click();
    }
    UnpackedPage lesson = UnpackedPage.of(folder.resolve("lesson.html"));
    assertThat(lesson.setup().get("ply").getAsInt()).isZero();
    assertThat(lesson.records())
        .contains("The first slide", "Home in two")
        .doesNotContain("NOTE-ONE");
    assertThat(UnpackedPage.of(folder.resolve("play.html")).records())
        .contains("f1:l", "i4:d")
        .doesNotContain("f4-f1");
    try (ZipFile zip = new ZipFile(folder.resolve("play.zip").toFile())) {
      assertThat(zip.getEntry("imsmanifest.xml")).isNotNull();
    }
  }

  @Test
  void saysWhatAStrangersPageLacksBeforeItIsSaved(@TempDir Path folder) throws IOException {
    ProbeJar.withId("mine").writeIn(folder.resolve("plugins"));
    try (AppFixture app = AppFixture.start(folder)) {
      app.open(Files.writeString(folder.resolve("game.pdn"), "[Variant \"mine\"]\n1. f4-f1 *"));
      app.menu("export.web");
      DialogFixture dialog = app.dialog("export");
      awaitPreview(app, dialog);
      assertThat(app.isShowing("they cannot hand in")).isTrue();
      assertThat(app.isShowing("To hand in")).isFalse();
      app.screenshot("export-web-stored");
      dialog.checkBox("export.web.position").click();
      app.await("the reason", () -> app.isShowing("nobody could play"));
      dialog.button("export.save").requireDisabled();
      dialog.button("close").click();
    }
  }

  @Test
  void saysWhyThereIsNoStripAndCopiesADiagram(@TempDir Path folder) {
    try (AppFixture app = AppFixture.start(folder, "game44")) {
      app.menu("export.steps");
      DialogFixture dialog = app.dialog("export");
      app.await("the reason", () -> app.isShowing("Go to a move first"));
      dialog.button("export.save").requireDisabled();
      dialog.radioButton("product.diagram").click();
      awaitPreview(app, dialog);
      dialog.button("export.copy").click();
      app.await("the copy", () -> app.isShowing("on the clipboard"));
      app.screenshot("export-diagram");
      assertThat(Toolkit.getDefaultToolkit().getSystemClipboard().getAvailableDataFlavors())
          .contains(DataFlavor.imageFlavor);
      dialog.button("close").click();
    }
  }

  @Test
  void homeworkIsSetFromBesideTheLesson(@TempDir Path folder) throws IOException {
    try (AppFixture app = AppFixture.start(folder.resolve("data"))) {
      app.open(Files.writeString(folder.resolve("lesson.pdn"), Samples.LESSON));
      app.click("button.lesson.homework");
      DialogFixture dialog = app.dialog("export");
      save(app, dialog, folder.resolve("homework.html"));
      dialog.button("close").click();
    }
    assertThat(folder.resolve("homework.html")).content().containsIgnoringCase("<!doctype html");
  }

  /** Under another queue, the dialog that an item opened took no keys. */
  @Test
  void theSubmenuLeavesTheEventQueueAlone(@TempDir Path folder) {
    try (AppFixture app = AppFixture.start(folder)) {
      EventQueue usual = Toolkit.getDefaultToolkit().getSystemEventQueue();
      JPopupMenu products = (JPopupMenu) app.menuItem("export.web").getParent();
      JMenu export = (JMenu) products.getInvoker();
      app.robot().click(((JPopupMenu) export.getParent()).getInvoker());
      app.robot().click(export);
      app.await("the submenu", products::isShowing);
      app.robot().waitForIdle();
      assertThat(Toolkit.getDefaultToolkit().getSystemEventQueue()).isSameAs(usual);
      AppFixture.run(MenuSelectionManager.defaultManager()::clearSelectedPath);
    }
  }
}
