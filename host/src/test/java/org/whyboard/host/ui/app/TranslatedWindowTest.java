package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.translation.TranslatedFiles;

class TranslatedWindowTest {
  @TempDir Path data;
  @TempDir Path folder;

  private AppFixture inGerman() {
    return AppFixture.start(
        new LaunchRequest(
            DataFolder.of(data), null, "outwit", "", 0, 0, false, Locale.GERMAN, null));
  }

  private static void openFromLibrary(AppFixture app, String id, int place) {
    InstalledGame game = app.games().require(id);
    LibraryIndex.Item item = LibraryIndex.list(game).get(place);
    AtomicBoolean open = new AtomicBoolean();
    AppFixture.run(() -> app.parts().features().opener.open(game, item, () -> open.set(true)));
    app.await(item.title(), open::get);
  }

  @Test
  void aLibraryLessonFollowsTheWindowsLanguage() {
    try (AppFixture app = inGerman()) {
      InstalledGame outwit = app.games().require("outwit");
      int place =
          LibraryIndex.list(outwit).stream()
              .map(LibraryIndex.Item::title)
              .toList()
              .indexOf("Lektion 1: Gleiten und anhalten");
      openFromLibrary(app, "outwit", place);
      assertThat(app.document().title()).startsWith("Lektion 1");
      assertThat(app.notices()).noneMatch(notice -> notice.contains(".pdn"));
      app.screenshot("translated-lesson");
      AppFixture.run(() -> app.preferences().set(Setting.LANGUAGE, Setting.LanguageChoice.FR));
      app.await("French", () -> app.document().title().startsWith("Leçon 1"));
    }
  }

  @Test
  void aLibraryFileWithoutATranslationSaysSoOnce() throws IOException {
    String two = "[Event \"One\"]\n[Variant \"mine\"]\n*\n\n[Event \"Two\"]\n[Variant \"mine\"]\n*";
    ProbeJar.withId("mine")
        .with("library/mine/index.txt", "samples/a.pdn".getBytes(StandardCharsets.UTF_8))
        .with("library/mine/samples/a.pdn", two.getBytes(StandardCharsets.UTF_8))
        .writeIn(data.resolve("plugins"));
    try (AppFixture app = inGerman()) {
      openFromLibrary(app, "mine", 0);
      app.awaitNotice("nicht ins Deutsche übersetzt");
      openFromLibrary(app, "mine", 1);
      assertThat(app.notices()).noneMatch(notice -> notice.contains("übersetzt"));
    }
  }

  @Test
  void aTranslatedFileIsSavedWholeButNeverOverItsOriginal() throws IOException {
    Path lesson = TranslatedFiles.lesson(folder);
    TranslatedFiles.translate(folder, "de", Map.of("Stopping", "Anhalten", "Home.", "Daheim."));
    try (AppFixture app = inGerman()) {
      app.open(lesson);
      app.awaitNotice("13 von 15");
      app.screenshot("translated-file");
      app.menu("file.save");
      app.replaceFile(lesson);
      app.await("the refusal", () -> app.isShowing("ist das Original"));
      app.dialog("message").button("choice.0").click();
      app.chooseFile(folder.resolve("german.pdn"));
      app.await("the save", () -> app.document().file() != null);
    }
    assertThat(lesson).hasContent(TranslatedFiles.LESSON);
    assertThat(folder.resolve("german.pdn")).content().contains("Anhalten", "Daheim.", "e4-e10");
  }

  @Test
  void theOriginalOfATranslatedFileIsATapAway() throws IOException {
    Path lesson = TranslatedFiles.lesson(folder);
    TranslatedFiles.translate(folder, "de", Map.of("Stopping", "Anhalten"));
    try (AppFixture app = inGerman()) {
      app.open(lesson);
      app.awaitNotice("14 von 15");
      app.window().button(JButtonMatcher.withText("Original öffnen").andShowing()).click();
      app.await("the original", () -> lesson.equals(app.document().file()));
      assertThat(app.document().title()).isEqualTo("Stopping");
    }
  }
}
