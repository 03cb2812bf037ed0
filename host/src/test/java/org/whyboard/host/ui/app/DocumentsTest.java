package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.assertj.swing.fixture.DialogFixture;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.ui.kit.Clipboards;

/** Opening, saving and replacing records in the real window. */
class DocumentsTest {
  private static final String FIRST =
      "[Event \"First\"]\n[Variant \"outwit\"]\n\n1. f4-f1 {Edge.} e6-b3 *\n";
  private static final String SECOND = "[Event  \"Second\"]\n[Variant \"outwit\"]\n1.f4f1   *\n";

  @TempDir Path folder;

  private AppFixture start() {
    return AppFixture.start(folder.resolve("data"), "outwit");
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static void awaitSaved(AppFixture app) {
    app.await("the save", () -> !app.session().isDirty());
  }

  private static String message(DialogFixture dialog) {
    return dialog.textBox("message.title").text() + " " + dialog.textBox("message.text").text();
  }

  private static void requestClose(AppFixture app) {
    JFrame frame = app.frame();
    SwingUtilities.invokeLater(
        () -> frame.dispatchEvent(new WindowEvent(frame, WindowEvent.WINDOW_CLOSING)));
  }

  @Test
  void savesAGameWithItsTagsAndReopensItFromRecentWork() {
    try (AppFixture app = start()) {
      app.play("f4-f1", "e6-b3");
      app.menu("edit.tags");
      DialogFixture tags = app.dialog("tags");
      tags.textBox("tag.Event").setText("<html><b>Zoë's game");
      tags.button("ok").click();
      assertThat(app.window().target().getTitle())
          .isEqualTo("<html><b>Zoë's game (unsaved) – Whyboard");
      app.menu("file.save");
      app.chooseFile(folder.resolve("mine"));
      awaitSaved(app);
    }
    assertThat(folder.resolve("mine.pdn"))
        .content(StandardCharsets.UTF_8)
        .contains("1. f4-f1 e6-b3");
    try (AppFixture app = start()) {
      app.menu("view.home");
      app.click("home.recent.mine.pdn");
      app.await("the file", () -> file(app) != null);
      assertThat(app.snapshot().record().mainLine()).hasSize(2);
      app.window().label("title").requireText("<html><b>Zoë's game");
      assertThat(app.window().label("title").target().getClientProperty("html")).isNull();
    }
  }

  @Test
  void aSampleIsOneClickAwayAndIsSavedOnlyUnderANewName() {
    try (AppFixture app = AppFixture.atHome(folder.resolve("data"))) {
      app.click("button.home.game44.watch");
      app.await("the sample", () -> app.document().source() != null);
      assertThat(app.snapshot().record().nodes()).anyMatch(node -> !node.comment().isEmpty());
      String title = AppFixture.ask(() -> app.document().title());

      AppFixture.run(() -> app.session().editor().setTags(Map.of("Site", "Room 4")));
      app.menu("file.save");
      app.chooseFile(folder.resolve("copy.pdn"));
      awaitSaved(app);
      assertThat(folder.resolve("copy.pdn")).content(StandardCharsets.UTF_8).contains("Room 4");

      app.library().replaceSeparator("\t").clickPath("Game 44\tSamples\t" + title);
      app.await("the sample again", () -> file(app) == null);
      assertThat(app.snapshot().record().tag("Site")).isNotEqualTo("Room 4");
      app.robot().pressAndReleaseKey(KeyEvent.VK_DOWN);
      app.await("the first move", () -> app.session().now().node().ply() == 1);
    }
  }

  @Test
  void aDroppedFileOpens() throws IOException {
    List<File> files = List.of(file("dropped.pdn", FIRST).toFile());
    Transferable dropped =
        new Transferable() {
          @Override
          public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.javaFileListFlavor};
          }

          @Override
          public boolean isDataFlavorSupported(DataFlavor flavor) {
            return flavor.isFlavorJavaFileListType();
          }

          @Override
          public Object getTransferData(DataFlavor flavor) {
            return files;
          }
        };
    try (AppFixture app = start()) {
      JFrame frame = app.frame();
      AppFixture.run(
          () ->
              frame
                  .getTransferHandler()
                  .importData(new TransferHandler.TransferSupport(frame, dropped)));
      app.await("the file", () -> app.document().title().equals("First"));
    }
  }

  @Test
  void closingAsksAndCancelKeepsTheGame() {
    try (AppFixture app = start()) {
      app.play("f4-f1");
      requestClose(app);
      app.dialog("message").button("cancel").click();
      assertThat(app.hasExited()).isFalse();
      assertThat(app.snapshot().node().ply()).isEqualTo(1);

      requestClose(app);
      app.dialog("message").button("choice.0").click();
      app.chooseFile(folder.resolve("last.pdn"));
      app.await("the end", app::hasExited);
      assertThat(folder.resolve("last.pdn")).content().contains("f4-f1");
    }
  }

  @Test
  void replacingUnsavedWorkAsks() throws IOException {
    Path other = file("other.pdn", FIRST);
    try (AppFixture app = start()) {
      app.play("f4-f1");
      app.menu("file.open");
      app.chooseFile(other);
      DialogFixture question = app.dialog("message");
      assertThat(message(question)).contains("Save “Outwit”?");
      question.button("choice.1").click();
      app.await("the other game", () -> app.document().title().equals("First"));
    }
  }

  @Test
  void unsavedWorkComesBackAfterAKillAndNotAfterItWasGivenUp() {
    Path recovery = folder.resolve("data/recovery");
    try (AppFixture app = start()) {
      app.play("f4-f1", "e6-b3");
      app.await(
          "the safety copy",
          () -> safetyCopies(recovery).stream().anyMatch(text -> text.contains("e6-b3")));
    }
    try (AppFixture app = start()) {
      app.awaitNotice("closed unexpectedly");
      app.window().button("button.recovery.restore").click();
      app.await("the work", () -> app.session().isDirty());
      assertThat(app.snapshot().node().ply()).isEqualTo(2);
      requestClose(app);
      app.dialog("message").button("choice.1").click();
      app.await("the end", app::hasExited);
    }
    assertThat(safetyCopies(recovery)).isEmpty();
  }

  @Test
  void aRestoredLessonIsSavedWithAllItsChapters() throws IOException {
    String tag = "[Lesson \"Slides\"]\n";
    Path file = file("lesson.pdn", tag + FIRST + "\n" + tag + SECOND);
    Path recovery = folder.resolve("data/recovery");
    try (AppFixture app = start()) {
      app.open(file);
      app.await("the chapters", () -> app.document().records().size() == 2);
      app.play("g3-g1");
      app.await("the safety copy", () -> !safetyCopies(recovery).isEmpty());
    }
    try (AppFixture app = start()) {
      app.awaitNotice("Slides");
      app.window().button("button.recovery.restore").click();
      app.await("the chapters", () -> app.document().records().size() == 2);
      assertThat(AppFixture.ask(() -> app.session().isDirty())).isTrue();
      app.menu("file.save");
      app.chooseFile(folder.resolve("restored.pdn"));
      awaitSaved(app);
      assertThat(folder.resolve("restored.pdn")).content().contains("g3-g1", "Second");
    }
  }

  private static List<String> safetyCopies(Path recovery) {
    List<String> texts = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(recovery, "*.pdn")) {
      for (Path file : files) {
        texts.add(Files.readString(file));
      }
    } catch (IOException notYet) {
      return List.of();
    }
    return texts;
  }

  @Test
  void aFileChangedBySomebodyElseKeepsBothVersions() throws IOException {
    Path file = file("shared.pdn", FIRST);
    try (AppFixture app = start()) {
      app.open(file);
      app.play("g3-g1");
      Files.writeString(file, SECOND);
      app.menu("file.save");
      DialogFixture both = app.dialog("message");
      assertThat(message(both)).contains("changed by someone else");
      both.button("ok").click();
      assertThat(file).hasContent(SECOND);
      assertThat(AppFixture.ask(() -> String.valueOf(file(app))))
          .endsWith("shared (my version).pdn");
      assertThat(folder.resolve("shared (my version).pdn")).content().contains("g3-g1");
    }
  }

  @Test
  void aFailedSaveKeepsTheWindowOpenAndOffersAnotherPlace() throws IOException {
    Path stick = Files.createDirectory(folder.resolve("stick"));
    Path file = file("stick/game.pdn", FIRST);
    try (AppFixture app = start()) {
      app.open(file);
      app.play("g3-g1");
      Files.delete(file);
      Files.delete(stick);
      requestClose(app);
      app.dialog("message").button("choice.0").click();
      app.await("the failure", () -> app.isShowing("Could not save game.pdn"));
      assertThat(app.hasExited()).isFalse();
      app.dialog("message").button("choice.0").click();
      app.chooseFile(folder.resolve("rescued.pdn"));
      app.await("the end", app::hasExited);
      assertThat(folder.resolve("rescued.pdn")).content().contains("g3-g1");
    }
  }

  @Test
  void gamesOfOneCollectionAreSavedInTurnWithoutFalseAlarms() throws IOException {
    Path file = file("class.pdn", FIRST + "\n" + SECOND);
    try (AppFixture app = start()) {
      app.open(file);

      app.play("g3-g1");
      app.menu("file.save");
      awaitSaved(app);
      assertThat(file).content().contains("g3-g1").endsWith(SECOND);

      app.window().list("collection.list").clickItem(1);
      app.await("the second game", () -> app.document().title().equals("Second"));
      app.play("h2-h1");
      app.menu("file.save");
      awaitSaved(app);
      assertThat(file).content().contains("g3-g1", "h2-h1");
    }
  }

  @Test
  void showsProblemsWithLinePlyAndRule() throws IOException {
    try (AppFixture app = start()) {
      app.open(file("typed.pdn", "[Variant \"outwit\"]\n\n1. f4-f3 e6-b3 *"));
      app.awaitNotice("Line 3, ply 1: f4-f3 breaks the rule");
      app.window().button("button.problems.show").click();
      app.dialog("problems").button("button.problem.0").click();
      app.await("the refusal", () -> app.session().now().refusal() != null);
    }
  }

  @Test
  void asksWhichGameAFileIs() throws IOException {
    Path file = file("bare.pdn", "1. f4-f1 e6-b3");
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "game44")) {
      app.drop(file);
      DialogFixture which = app.dialog("which-game");
      which.comboBox("which.game").requireSelection("Outwit");
      which.button("ok").click();
      app.await("the file", () -> file(app) != null);
      assertThat(app.snapshot().record().mainLine()).hasSize(2);
    }
  }

  @Test
  void aGameThatIsOnlyGuessedMayBeAnother() throws IOException {
    Path file = file("russian.pdn", "1. c3-d4 f6-e5 *");
    try (AppFixture app = start()) {
      app.drop(file);
      DialogFixture offer = app.dialog("message");
      assertThat(message(offer)).contains("looks like a game of Russian draughts");
      offer.button("choice.1").click();
      app.dialog("which-game").button("cancel").click();
      assertThat(app.games().find("russian")).isEmpty();
    }
  }

  @Test
  void offersACatalogueGameAndInstallsNothingByItself() throws IOException {
    Path file = file("draughts.pdn", "1. 11-15 23-19 *");
    try (AppFixture app = start()) {
      app.drop(file);
      DialogFixture offer = app.dialog("message");
      assertThat(message(offer)).contains("English draughts is not installed");
      offer.button("cancel").click();
      assertThat(app.games().find("english")).isEmpty();

      app.drop(file);
      app.dialog("message").button("choice.0").click();
      app.await("the file", () -> file(app) != null);
      assertThat(app.snapshot().referee().game().id()).isEqualTo("english");
    }
  }

  @Test
  void copiesAndPastesAPositionOrARecord() {
    try (AppFixture app = start()) {
      app.play("f4-f1");
      String position = app.snapshot().state().position().toString();
      app.menu("edit.copy-position");
      app.awaitNotice("position is on the clipboard");
      assertThat(Clipboards.text()).isEqualTo(position);
      app.menu("edit.paste");
      app.dialog("message").button("choice.1").click();
      app.await("the position", () -> !app.session().isDirty());
      assertThat(app.snapshot().record().start().position()).hasToString(position);

      Clipboards.copy(null, FIRST);
      app.menu("edit.paste");
      app.await("the record", () -> app.document().title().equals("First"));
      app.menu("edit.copy-record");
      app.awaitNotice("game is on the clipboard");
      assertThat(Clipboards.text()).contains("{Edge.}");
    }
  }

  @Test
  void opensTheRecordAndPlyThatTheCommandLineNames() throws IOException {
    Path file = file("two.pdn", SECOND + "\n" + FIRST);
    DataFolder data = DataFolder.of(folder.resolve("data"));
    try (AppFixture app =
        AppFixture.start(
            new LaunchRequest(
                data, file, null, "draw-after=60", 2, 1, false, Locale.ENGLISH, null))) {
      app.await("the record", () -> app.document().title().equals("First"));
      assertThat(app.snapshot().node().ply()).isEqualTo(1);
      assertThat(app.snapshot().referee().settings()).hasToString("draw-after=60");
    }
  }

  private static @Nullable Path file(AppFixture app) {
    RecordFile source = app.document().source();
    return source == null ? null : source.path();
  }
}
