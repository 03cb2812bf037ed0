package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JList;
import javax.swing.SwingUtilities;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.cli.CliRun;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Limits;
import org.whyboard.host.record.Recovery;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.testing.TestFiles;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.rules.Text;

/** Ways in which the window could lose what somebody has written. */
class LostWorkTest {
  @TempDir Path folder;
  @TempDir Path data;

  private AppFixture start() {
    return AppFixture.start(data, "outwit");
  }

  private static void comment(AppFixture app, int chapter, String text) {
    GameRecord record = app.document().records().get(chapter);
    AppFixture.run(() -> app.session().navigator().goTo(record.root()));
    app.settle();
    AppFixture.run(() -> app.session().editor().setComment(record.root(), text));
    app.settle();
  }

  private void awaitSafetyCopy(AppFixture app, String words) {
    app.await("the safety copy", () -> safetyCopies().contains(words));
  }

  private String safetyCopies() {
    try (Stream<Path> files = Files.list(DataFolder.of(data).recovery())) {
      StringBuilder texts = new StringBuilder();
      for (Path file : files.filter(each -> each.toString().endsWith(".pdn")).toList()) {
        texts.append(Files.readString(file));
      }
      return texts.toString();
    } catch (IOException notYet) {
      return "";
    }
  }

  private static void restore(AppFixture app) {
    app.awaitNotice("closed unexpectedly");
    app.window().button("button.recovery.restore").click();
    app.await("the work", () -> app.session().isDirty());
  }

  private static void awaitSaved(AppFixture app) {
    app.await("the save", () -> !app.session().isDirty());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aRestoredLessonKeepsTheChapterThatCannotBeReadNow(int lastEdited) throws IOException {
    CliRun.of(data, "plugin", "install", "lasca");
    try (AppFixture app = start()) {
      app.open(TestFiles.copy("mixed-lesson.pdn", folder));
      comment(app, 0, "New A");
      comment(app, 3 - lastEdited, "New other");
      comment(app, lastEdited, "New last");
      awaitSafetyCopy(app, "New last");
    }
    CliRun.of(data, "plugin", "off", "lasca");
    try (AppFixture app = start()) {
      restore(app);
      app.play("g3-g1");
      awaitSafetyCopy(app, "g3-g1");
    }
    Path saved = folder.resolve("restored.pdn");
    try (AppFixture app = start()) {
      restore(app);
      app.menu("file.save");
      app.chooseFile(saved);
      awaitSaved(app);
    }
    assertThat(Files.readString(saved))
        .containsSubsequence("[Event \"A\"]", "New A", "\"lasca\"", "[Event \"C\"]")
        .contains("New other", "New last", "g3-g1");
  }

  @Test
  void aSpreadsheetIsNeverSavedOver() throws IOException {
    String table = "[Variant \"outwit\"]\nFrom,To\nf4,f1\n";
    Path sheet = Files.writeString(folder.resolve("Ana.CSV"), table);
    try (AppFixture app = start()) {
      app.open(sheet);
      comment(app, 0, "Well done");
      app.menu("file.save");
      app.chooseFile(folder.resolve("Ana.pdn"));
      awaitSaved(app);
    }
    assertThat(sheet).hasContent(table);
    assertThat(Files.readString(folder.resolve("Ana.pdn"))).contains("Well done", "f4-f1");
  }

  @Test
  void aLessonSavedUnderAnotherNameTakesItsUnreadableChapterAlong() throws IOException {
    Path lesson = TestFiles.copy("mixed-lesson.pdn", folder);
    String text = Files.readString(lesson);
    try (AppFixture app = start()) {
      app.open(lesson);
      comment(app, 0, "New A");
      app.menu("file.save-as");
      app.chooseFile(folder.resolve("copy.pdn"));
      awaitSaved(app);
    }
    assertThat(Files.readString(folder.resolve("copy.pdn")))
        .contains("New A")
        .endsWith(text.substring(text.indexOf("[Event \"B\"]")));
  }

  @Test
  void anExportNeverReplacesTheOpenFile() throws IOException {
    Path file = TestFiles.copy("three.pdn", folder);
    String text = Files.readString(file);
    try (AppFixture app = start()) {
      app.open(file);
      app.menu("export.record");
      DialogFixture export = app.dialog("export");
      JButton save = export.button("export.save").target();
      app.await("the preview", save::isEnabled);
      export.button("export.save").click();
      for (Path name : List.of(file, folder.resolve("./three"), link(file))) {
        if (Files.exists(name)) {
          app.replaceFile(name);
        } else {
          app.chooseFile(name);
        }
        DialogFixture refusal = app.dialog("message");
        assertThat(app.isShowing("is the file that is open")).isTrue();
        refusal.button("ok").click();
      }
      app.chooseFile(folder.resolve("one.pdn"));
      app.await("the export", () -> app.isShowing("Saved one.pdn"));
    }
    assertThat(Files.readString(file)).isEqualTo(text);
  }

  private Path link(Path file) throws IOException {
    return Files.createLink(folder.resolve("link.pdn"), file);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theWindowGoesOnInTheFileThatItSaved(boolean savesFirst) throws IOException {
    Path file = TestFiles.copy("three.pdn", folder);
    String theirs = Files.readString(file).replace("Three", "Theirs");
    try (AppFixture app = start()) {
      app.open(file);
      comment(app, 0, "Mine");
      Files.writeString(file, theirs);
      if (savesFirst) {
        app.menu("file.save");
      } else {
        clickGame(app, 1);
        app.dialog("message").button("choice.0").click();
      }
      app.await("the conflict", () -> app.isShowing("changed by someone else"));
      app.dialog("message").button("ok").click();
      clickGame(app, 1);
      app.await("game two", () -> app.document().title().equals("Two"));
      clickGame(app, 0);
      app.await("game one", () -> app.document().title().equals("One"));
      assertThat(app.snapshot().record().root().comment()).isEqualTo("Mine");
      JList<?> list = app.window().list("collection.list").target();
      assertThat(ask(() -> list.getAccessibleContext().getAccessibleName()))
          .contains("three (my version).pdn");
      comment(app, 0, "Mine again");
      app.menu("file.save");
      awaitSaved(app);
    }
    assertThat(folder.toFile().list()).containsOnly("three.pdn", "three (my version).pdn");
    assertThat(Files.readString(file)).isEqualTo(theirs);
    assertThat(folder.resolve("three (my version).pdn")).content().contains("Mine again", "Three");
  }

  private static void clickGame(AppFixture app, int row) {
    app.await("the list", () -> app.showing("collection.list") != null);
    app.robot().waitForIdle();
    app.window().list("collection.list").clickItem(row);
  }

  @Test
  void everySafetyCopyIsOfferedNewestFirstWhateverElseIsSaid() throws IOException {
    Path recovery = Files.createDirectories(DataFolder.of(data).recovery());
    List<String> titles = List.of("Oldest", "Twin", "Twin", "Newest");
    for (int i = 0; i < titles.size(); i++) {
      String text = "[Event \"" + titles.get(i) + "\"]\n[Variant \"outwit\"]\n1. f4-f1 *\n";
      Path copy = Files.writeString(recovery.resolve(i + ".pdn"), text);
      Files.setLastModifiedTime(copy, FileTime.fromMillis(1_700_000_000_000L + 2000L * i));
    }
    try (AppFixture app = start()) {
      app.await("the offers", () -> app.isShowing("One more notice waits"));
      for (String warning : List.of("First warning", "Second warning")) {
        AppFixture.run(() -> app.noticeBar().show(Notice.warning(Text.verbatim(warning))));
      }
      assertThat(String.join("\n", app.notices()))
          .containsSubsequence("Newest", "Twin", "Twin", "First warning", "Second warning");
      app.screenshot("safety-copies");
      JButton first =
          ask(
              () ->
                  (JButton)
                      AppFixture.family(app.frame())
                          .filter(part -> "button.recovery.restore".equals(part.getName()))
                          .findFirst()
                          .orElseThrow());
      app.robot().click(first);
      app.await("the newest", () -> app.document().title().equals("Newest"));
      app.awaitNotice("Oldest");
    }
    try (Recovery left = new Recovery(DataFolder.of(data))) {
      assertThat(left.lost()).hasSize(4);
    }
  }

  @Test
  @Tag("sweep")
  void aFileThatWouldBecomeTooLargeToOpenIsNotSavedUnasked() throws IOException {
    String game = "[Variant \"outwit\"]\n1. f4-f1 {" + "word ".repeat(20_000) + "} *\n\n";
    String games = game.repeat(Limits.BYTES / game.length());
    Path file = folder.resolve("full.pdn");
    Files.writeString(
        file,
        "[Variant \"outwit\"]\n*\n\n" + games + " ".repeat(Limits.BYTES - games.length() - 25));
    long size = Files.size(file);
    try (AppFixture app = start()) {
      app.open(file);
      app.play("f4-f1");
      app.menu("file.save");
      app.await("the warning", () -> app.isShowing("larger than 100 MB"));
      app.screenshot("too-large");
      // A pointer's click can be lost while the progress dialog is still going away.
      JButton elsewhere = app.dialog("message").button("choice.0").target();
      SwingUtilities.invokeLater(elsewhere::doClick);
      app.chooseFile(folder.resolve("own.pdn"));
      awaitSaved(app);
    }
    assertThat(file).hasSize(size);
    assertThat(folder.resolve("own.pdn")).content().contains("f4-f1").hasSizeLessThan(200);
  }
}
