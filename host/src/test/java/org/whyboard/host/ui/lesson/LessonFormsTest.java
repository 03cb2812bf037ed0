package org.whyboard.host.ui.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JLabel;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.ui.app.AppFixture;

/** Changing a lesson that exists, in the real window. */
class LessonFormsTest {
  private static final String LESSON =
      """
      [Lesson "Stuck"] [Event "Hemmed in"] [Variant "game44"] [FEN "red g1:R h2:y a3:r b4:r c5:y"]
      1. b4xd6 *
      """;

  @TempDir Path folder;

  private AppFixture open() throws IOException {
    AppFixture app = AppFixture.start(folder.resolve("data"));
    app.open(Files.writeString(folder.resolve("stuck.pdn"), LESSON));
    return app;
  }

  private static String written(AppFixture app) {
    app.settle();
    return AppFixture.ask(() -> RecordWriter.write(app.document().records())).replace('\n', ' ');
  }

  @Test
  void theFormsSetEverythingThatALessonStores() throws IOException {
    try (AppFixture app = open()) {
      app.menu("lesson.details");
      DialogFixture dialog = app.dialog("chapter");
      dialog.checkBox("field.activity").check();
      dialog.checkBox("field.pace").check();
      dialog.tabbedPane("chapter.tabs").selectTab(1);
      dialog.comboBox("field.detail").selectItem("Every step");
      dialog.checkBox("field.known.take-prisoner").check();
      dialog.textBox("field.recap").setText("Leave a move.\n\nCount first.");
      dialog.button("ok").click();
      AppFixture.run(() -> app.session().navigator().toEnd());
      app.menu("lesson.words");
      dialog = app.dialog("words");
      dialog.comboBox("field.move-detail").selectItem("Only the author's words");
      dialog.textBox("field.discussion").setText("Is it fair?");
      dialog.textBox("field.answer").setText("It gives hope.");
      dialog.button("button.words.more").click();
      dialog.textBox("field.discussion.1").setText("What else?");
      dialog.button("ok").click();
      app.await("the answer in the pane", () -> app.isShowing("It gives hope."));
      assertThat(written(app))
          .contains("[Kind \"activity\"]", "[Pace \"round\"]", "[Explain \"steps\"]")
          .contains("[Known \"take-prisoner\"]", "[%recap Leave a move.] [%recap Count first.]")
          .contains("[%discuss Is it fair?] [%answer It gives hope.] [%discuss What else?]")
          .contains("[%explain notes]");
    }
  }

  @Test
  void aChaptersPositionIsChangedAfterAWordAboutItsMoves() throws IOException {
    try (AppFixture app = open()) {
      String before = written(app);
      app.menu("lesson.position");
      DialogFixture editor = app.dialog("editor");
      editor.comboBox("editor.to-move").selectItem("Yellow");
      editor.button("change").click();
      DialogFixture warning = app.dialog("message");
      assertThat(app.isShowing("One move can no longer be played")).isTrue();
      warning.button("choice.0").click();
      app.await("the new start", () -> app.session().now().record().mainLine().isEmpty());
      assertThat(written(app)).contains("[FEN \"yellow ", "Hemmed in").doesNotContain("b4xd6");
      app.menu("edit.undo");
      assertThat(written(app)).isEqualTo(before);
    }
  }

  @Test
  void aNewLessonMayBeOnAnotherGame() throws IOException {
    try (AppFixture app = open()) {
      app.menu("lesson.new");
      DialogFixture dialog = app.dialog("new-chapter");
      dialog.comboBox("field.game").selectItem("Outwit");
      dialog.comboBox("field.origin").requireItemCount(2);
      dialog.button("ok").click();
      app.await("Outwit", () -> app.session().now().referee().gameId().equals("outwit"));
      assertThat(AppFixture.ask(app.document()::isOwnLesson)).isTrue();
    }
  }

  @Test
  void aBuiltInLessonIsEditedOnlyAsACopy() {
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "outwit")) {
      app.menu("view.home");
      app.click("button.home.outwit.teach");
      app.click("course.outwit/lessons/1-slide-and-stop.pdn#0");
      app.await("the offer", () -> app.showing("button.lesson.copy") != null);
      assertThat(app.showing("button.lesson.words")).isNull();
      assertThat(app.showing("button.lesson.add")).isNull();
      app.click("button.lesson.copy");
      app.chooseFile(folder.resolve("mine.pdn"));
      app.await("the buttons", () -> app.showing("button.lesson.words") != null);
      assertThat(app.showing("button.lesson.copy")).isNull();
    }
  }

  @Test
  void aComparisonGoesIntoTheLessonAndOntoTheProjector() throws IOException {
    try (AppFixture app = open()) {
      for (String use : new String[] {"store", "present"}) {
        app.menu("game.compare");
        DialogFixture compare = app.dialog("compare");
        compare.button("button.compare.right.options").click();
        DialogFixture options = app.dialog("compare.right.form");
        options.comboBox("option.layout").selectItem("In the corners");
        options.comboBox("option.hemmed").selectItem("Passes");
        options.button("close").click();
        app.await("the options", () -> app.isShowing("Passes") && !app.isShowing("Layout"));
        compare.button("button.compare." + use).click();
        app.await("the comparison in the lesson", () -> app.session().isDirty());
      }
      app.await("the slide", () -> app.showing("slide.compare.left.board") != null);
      assertThat((JLabel) app.showing("slide.compare.right.rules"))
          .returns("A hemmed-in player: Passes", JLabel::getText);
      assertThat(app.snapshot().isFullScreen()).isTrue();
      assertThat(app.showing("slide.board")).isNull();
      assertThat(written(app)).contains("[%compare b4xd6 hemmed=pass]");
    }
  }
}
