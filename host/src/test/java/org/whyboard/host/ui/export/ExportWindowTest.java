package org.whyboard.host.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JButton;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.export.Samples;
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
}
