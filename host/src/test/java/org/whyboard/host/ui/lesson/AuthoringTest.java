package org.whyboard.host.ui.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.text.JTextComponent;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Positions;
import org.whyboard.host.store.Key;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.present.SlideFixture;

/** Writing a lesson from nothing in the real window. */
class AuthoringTest {
  @Test
  void aLessonIsWrittenSavedAndOpenedAgain(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("mine.pdn");
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "outwit")) {
      writeFirstChapter(app);
      app.play("f4-f1", "g4-i4");
      addChapter(app, "Home run");
      setPuzzle(app);
      addChapter(app, "Spare");
      app.window().button("button.lesson.up").click();
      app.await("the new order", () -> titles(app).equals(List.of("Sliding", "Spare", "Home run")));
      app.window().button("button.lesson.delete").click();
      app.dialog("message").button("choice.0").click();
      app.awaitNotice("“Spare” has been deleted");
      app.menu("lesson.previous");
      app.await("the first chapter", () -> app.isShowing("Have the box at hand."));
      assertThat(AppFixture.ask(app.session()::isDirty)).isTrue();
      app.menu("file.save");
      app.chooseFile(file);
      app.await("the save", () -> !app.session().isDirty());
    }
    Lesson saved = Positions.lesson(Files.readString(file));
    assertThat(saved.title()).isEqualTo("Zoë's [first] lesson");
    assertThat(saved.minutes()).isEqualTo(17);
    assertThat(saved.aims()).containsExactly("Slide a chip.", "Say why it stops.");
    assertThat(saved.chapters().get(0).record().mainLine()).hasSize(2);
    assertThat(saved.chapters().get(1).goal()).hasToString("enter-corner moves=1");
    assertThat(saved.chapters().get(1).record().mainLine()).hasToString("[1. g3-g10]");
    try (AppFixture app = AppFixture.start(folder.resolve("data"))) {
      app.open(file);
      app.await("the question", () -> app.isShowing("May Light play f4-f2?"));
      assertThat(titles(app)).containsExactly("Sliding", "Home run");
      assertThat(app.isShowing("What stops a train?")).isTrue();
      app.menu("lesson.next");
      SlideFixture.inWindow(app).says("home.").choose("hint").says("Use an edge.");
    }
  }

  @Test
  void unsavedChaptersSurviveAChangeOfLanguageAndADeletedOneComesBack(@TempDir Path folder)
      throws IOException {
    String flawed = Positions.manualExample().replace("2. e10-i10", "2. e10-g10");
    try (AppFixture app = AppFixture.start(folder.resolve("data"))) {
      app.open(Files.writeString(folder.resolve("stops.pdn"), flawed));
      app.awaitNotice("Chapter 2 has a problem");
      addChapter(app, "Extra");
      app.window().button("button.lesson.delete").click();
      app.dialog("message").button("choice.0").click();
      app.awaitNotice("has been deleted");
      app.window().button("button.lesson.restore").click();
      app.await("the chapter", () -> app.isShowing("3 chapters"));

      JFrame before = app.frame();
      AppFixture.run(() -> app.preferences().set(Key.text("language", ""), "de"));
      app.await(
          "a new window", () -> !app.frame().equals(before) && app.isShowing("How chips stop"));
      assertThat(titles(app)).containsExactly("The first slide", "Extra", "Home in two");
      app.window().list("lesson.chapters").requireSelection(1);
      assertThat(AppFixture.ask(app.session()::isDirty)).isTrue();
    }
  }

  private static List<String> titles(AppFixture app) {
    return AppFixture.ask(
        () -> Lesson.of(app.document().records()).chapters().stream().map(Chapter::title).toList());
  }

  private static void writeFirstChapter(AppFixture app) {
    app.menu("lesson.new");
    DialogFixture dialog = app.dialog("new-chapter");
    dialog.textBox("field.lesson").setText("Zoë's [first] lesson");
    app.screenshot("author-new");
    dialog.button("ok").click();

    app.menu("lesson.details");
    dialog = app.dialog("chapter");
    dialog.textBox("field.chapter").setText("Sliding");
    dialog.spinner("field.minutes").select(12);
    dialog.textBox("field.aims").setText("Slide a chip.\n\nSay why it stops.");
    app.screenshot("author-chapter");
    dialog.button("ok").click();

    app.window().button("button.lesson.words").click();
    dialog = app.dialog("words");
    dialog.textBox("field.text").setText("Chips slide. Watch this one.");
    dialog.textBox("field.discussion").setText("What stops a train?");
    dialog.textBox("field.notes").setText("Have the box at hand.");
    app.screenshot("author-words");
    dialog.button("ok").click();

    app.menu("lesson.question");
    dialog = app.dialog("question");
    JTextComponent move =
        (JTextComponent) dialog.comboBox("field.move").target().getEditor().getEditorComponent();
    AppFixture.run(() -> move.setText("f4-z9"));
    app.await("the complaint", () -> app.isShowing("z9"));
    dialog.button("ok").requireDisabled();
    AppFixture.run(() -> move.setText("f4 f2"));
    app.await("the answer", () -> app.isShowing("No, f4-f2 is not allowed."));
    app.screenshot("author-question");
    dialog.button("ok").click();
  }

  private static void addChapter(AppFixture app, String title) {
    app.window().button("button.lesson.add").click();
    DialogFixture dialog = app.dialog("new-chapter");
    dialog.textBox("field.chapter").setText(title);
    dialog.button("ok").click();
    app.await(title, () -> title.equals(app.session().now().record().tag("Event")));
  }

  private static void setPuzzle(AppFixture app) {
    app.menu("lesson.puzzle");
    DialogFixture dialog = app.dialog("puzzle");
    app.await("the verdict", () -> app.isShowing("Not solvable"));
    dialog.comboBox("field.goal").selectItem("Coming home");
    app.await("the warning", () -> app.isShowing("one move is enough"));
    dialog.spinner("field.moves").decrement();
    app.await(
        "the proof", () -> app.isShowing("Solvable in one move. The first move can be g3-g10"));
    dialog.textBox("field.hints").setText("Use an edge.");
    app.screenshot("author-puzzle");
    dialog.button("ok").click();
  }
}
