package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.swing.JTable;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.store.DataFolder;

/** Files whose encoding the window has to guess. */
class EncodingWindowTest {
  private static final Charset CYRILLIC = Charset.forName("windows-1251");

  /** Names alone are too little to tell Cyrillic by. */
  private static final String FIRST = "[Event \"Иванова\"]\n[Variant \"outwit\"]\n1. f4-f1 *\n\n";

  private static final String SECOND = "[Event \"Ѓурѓа\"]\n[Variant \"outwit\"]\n1.f4f1   *\n";

  @TempDir Path folder;
  @TempDir Path data;

  private Path collection() throws IOException {
    return Files.writeString(folder.resolve("class.pdn"), FIRST + SECOND, CYRILLIC);
  }

  private static void chooseCyrillic(AppFixture app, String screenshot) {
    DialogFixture dialog = app.dialog("encoding");
    assertThat(dialog.textBox("encoding.sample").text()).contains("Èâàíîâà");
    dialog.comboBox("encoding.choice").selectItem(Pattern.compile(".*windows-1251.*"));
    assertThat(dialog.textBox("encoding.sample").text()).contains("Иванова");
    app.screenshot(screenshot);
    dialog.button("ok").click();
  }

  private static void commentAndSave(AppFixture app, String text) {
    AppFixture.run(() -> app.session().editor().setComment(app.session().now().node(), text));
    app.settle();
    app.menu("file.save");
  }

  @Test
  void namesTheEncodingAndReadsTheFileAgainInAnother() throws IOException {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.open(collection());
      app.awaitNotice("class.pdn is not Unicode, and was read as windows-1252.");
      app.window().button("button.encoding.offer").click();
      chooseCyrillic(app, "encoding");
      app.await("the name", () -> app.document().title().equals("Иванова"));
      assertThat(app.notices()).singleElement().asString().contains("windows-1251");
    }
  }

  @Test
  void aCyrillicWordAddedToAMisreadCollectionGarblesNothing() throws IOException {
    Path file = collection();
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.open(file);
      commentAndSave(app, "Молодец");
      chooseCyrillic(app, "encoding-convert");
      app.await("the name", () -> app.document().title().equals("Иванова"));
      assertThat(app.snapshot().record().root().comment()).isEqualTo("Молодец");
    }
    assertThat(Files.readString(file, CYRILLIC)).contains("Иванова", "Молодец").endsWith(SECOND);
  }

  @Test
  void theCommandLineNamesTheEncodingAndTheFileKeepsIt() throws IOException {
    Path file = collection();
    LaunchRequest request =
        new LaunchRequest(
            DataFolder.of(data), file, null, "", 0, 0, false, Locale.ENGLISH, CYRILLIC);
    try (AppFixture app = AppFixture.start(request)) {
      app.await("the name", () -> app.document().title().equals("Иванова"));
      commentAndSave(app, "Молодец");
      app.await("the save", () -> !app.session().isDirty());
      assertThat(Files.readString(file, CYRILLIC)).contains("Молодец").endsWith(SECOND);
      commentAndSave(app, "Größe");
      app.dialog("encoding").button("ok").click();
      app.await("the save", () -> !app.session().isDirty());
      assertThat(app.notices()).isEmpty();
    }
    assertThat(Files.readString(file)).contains("Иванова", "Größe").endsWith(SECOND);
  }

  @Test
  void markingNamesTheEncodingAndTakesAnotherToTheBoard() throws IOException {
    Path empty = Files.writeString(folder.resolve("empty.pdn"), "[Variant \"outwit\"]\n*\n");
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.drop(collection(), empty);
      DialogFixture marking = app.dialog("marking");
      JTable table = marking.table("marking.table").target();
      app.await("the verdicts", () -> table.getRowCount() == 3);
      assertThat(ask(() -> table.getValueAt(0, 0))).asString().contains("windows-1252");
      marking.table("marking.table").selectRows(0);
      app.screenshot("marking-encoding");
      marking.button("button.marking.encoding").click();
      chooseCyrillic(app, "marking-encoding-choice");
      app.await("the name", () -> table.getValueAt(0, 1).equals("Иванова"));
      assertThat(ask(table::getSelectedRow)).isZero();
      marking.button("marking.open").click();
      app.await("the game", () -> app.document().title().equals("Иванова"));
    }
  }
}
