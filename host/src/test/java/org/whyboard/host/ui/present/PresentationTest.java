package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Component;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.swing.JButton;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.app.LaunchRequest;
import org.whyboard.host.ui.kit.Motion;
import org.whyboard.host.ui.kit.Theme;
import org.whyboard.host.ui.kit.Themes;

class PresentationTest {
  private static final String PILES =
      """
      [Event "<html><b>Piles"]
      [Variant "game44"]
      [FEN "black c3:b d4:yrwR a7:r h8:y h2:w"]

      {[%note Only the top piece is taken.] [%ask owner]} 1. c3xe5 *
      """;

  private Path folder = Path.of("");

  @BeforeEach
  void useFolder(@TempDir Path temporary) {
    folder = temporary;
  }

  private AppFixture launch(String record, boolean present) throws IOException {
    return launch(record, present, Locale.ENGLISH);
  }

  private AppFixture launch(String record, boolean present, Locale language) throws IOException {
    Path file = Files.writeString(folder.resolve("record.pdn"), record);
    return AppFixture.start(
        new LaunchRequest(
            DataFolder.of(folder.resolve("data")), file, null, "", 0, 0, present, language, null));
  }

  @Test
  void aClickerRunsAPlainGameAndTheTeacherDrawsAndTriesAnIdea() throws IOException {
    try (AppFixture app = launch("[Variant \"outwit\"]\n1. f4-f1 g4-i4 *", true)) {
      SlideFixture slides = SlideFixture.in(app, "presentation").says("It is Light's turn.");
      slides.window().requireSize(Toolkit.getDefaultToolkit().getScreenSize());
      slides.press(KeyEvent.VK_PAGE_DOWN).says("from f4 to f1");
      slides.press(KeyEvent.VK_RIGHT, KeyEvent.VK_SPACE, KeyEvent.VK_PAGE_UP).says("the edge");

      slides.press(KeyEvent.VK_PERIOD);
      app.await("a blank screen", () -> slides.text("slide.sentence").isEmpty());
      assertThat(slides.picture().getRGB(300, 400)).isEqualTo(Color.BLACK.getRGB());
      slides.press(KeyEvent.VK_PAGE_DOWN).says("the edge");

      slides.press(KeyEvent.VK_D).click("b4", "e4", "h6", "h6").screenshot("present-drawing");
      assertThat(slides.scene().overlays()).filteredOn(Overlay.Drawn.class::isInstance).hasSize(2);
      slides.press(KeyEvent.VK_E).click("d7", "d10").says("Dark slides the chip from d7 to d10");
      assertThat(slides.scene().overlays()).noneMatch(Overlay.Drawn.class::isInstance);
      slides.screenshot("present-idea").press(KeyEvent.VK_ESCAPE).says("the edge");
      slides.press(KeyEvent.VK_F1).window().menuItem("present.ask").requireVisible();
      slides.press(KeyEvent.VK_ESCAPE).says("the edge");
      slides
          .press(KeyEvent.VK_F1)
          .screenshot("present-keys")
          .window()
          .menuItem("present.ask")
          .click();
      slides.shows("slide.voice", "Predict");
      slides.press(KeyEvent.VK_R).says("the edge").press(KeyEvent.VK_ESCAPE);

      app.await("the window", () -> SlideFixture.showing("presentation") == null);
      assertThat(app.snapshot().node().move()).hasToString("f4-f1");
      assertThat(RecordWriter.write(app.snapshot().record()))
          .contains("g4-i4 (1... d7-d10)")
          .doesNotContain("%c");

      // With no window manager, only a click gives the keyboard back to the window.
      Component board = app.robot().finder().findByName(app.frame(), "board");
      app.robot().click(board, new Point(1, 1));
      app.await("the focus", board::hasFocus);
      app.robot().pressAndReleaseKeys(KeyEvent.VK_F5);
      SlideFixture again = SlideFixture.in(app, "presentation").says("from f4 to f1");
      again
          .click("d7", "d10")
          .says("from d7 to d10")
          .press(KeyEvent.VK_K)
          .shows("slide.heading", "record")
          .shows("slide.progress", "1... d7-d10");
      assertThat(RecordWriter.write(app.snapshot().record())).contains("d7-d10 (1... g4-i4)");
    }
  }

  @Test
  void aClassPlaysThreeComputerSeatsAndTheGameIsSavedFromTheWindow() {
    Path file = folder.resolve("class.pdn");
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "game44")) {
      AppFixture.run(() -> Motion.choose(true, 2000));
      app.menu("teach.present");
      SlideFixture slides = SlideFixture.in(app, "presentation").says("It is Black's turn.");
      slides
          .press(KeyEvent.VK_C)
          .click("b4")
          .says("b4 holds just one piece: Red pawn.")
          .screenshot("class-pile");
      slides.click("g3", "g4").shows("slide.voice", "Not allowed").screenshot("class-refusal");
      slides
          .click("g3", "h4")
          .says("White ")
          .shows("slide.turn", "Black to move")
          .screenshot("class-reply");
      List<Node> game = app.snapshot().record().mainLine();
      assertThat(game).hasSize(4);

      slides.window().button("button.present.take-back").click();
      slides.shows("slide.points", "return with R").click("e3", "d4");
      app.await("the replies to the idea", () -> app.session().now().node().ply() == 4);
      slides.shows("slide.heading", "Trying an idea").screenshot("class-idea");
      slides.press(KeyEvent.VK_R).shows("slide.heading", "Game 44").press(KeyEvent.VK_ESCAPE);
      app.await("the window", () -> SlideFixture.showing("presentation") == null);
      assertThat(app.snapshot().node().path()).isEqualTo(game);
      app.screenshot("class-window");

      app.menu("file.save");
      app.chooseFile(file);
      app.await("the save", () -> !app.session().isDirty());
    }
    assertThat(file).content().contains("1. g3-h4 (1. e3-d4 ");
  }

  @Test
  void notesAndAnswersAreOnTheLaptopAndNeverOnTheProjector() throws IOException {
    try (AppFixture app = launch(PILES, false)) {
      app.await("the record", () -> app.document().title().contains("Piles"));
      List<Displays.Display> two =
          List.of(
              new Displays.Display("laptop", new Rectangle(0, 0, 1024, 640), null),
              new Displays.Display("projector", new Rectangle(0, 640, 1024, 768), null));
      app.useDisplays(two);
      app.menu("teach.display");
      DialogFixture displays = app.dialog("display");
      displays.radioButton("display.1").requireSelected();
      app.screenshot("present-displays");
      displays.button("ok").click();
      app.menu("teach.present");
      SlideFixture projector = SlideFixture.in(app, "presentation").says("<html><b>Piles");
      SlideFixture teacher =
          SlideFixture.in(app, "teacher").shows("teacher.upcoming", "Who will own d4");
      teacher.window().button("button.present.next").click();
      teacher.shows("teacher.key", "Red will own d4").shows("teacher.notes", "Only the top piece");
      teacher.screenshot("present-teacher");
      projector.says("Who will own d4").screenshot("present-owner");
      assertThat(projector.allText()).doesNotContain("Red will own", "Only the top piece");

      BigText sentence =
          app.robot()
              .finder()
              .findByName(projector.window().target(), "slide.sentence", BigText.class, true);
      assertThat(AppFixture.ask(sentence::fontSize)).isGreaterThan(32);

      teacher.choose("yellow");
      projector.says("Yellow loses the top piece").screenshot("present-owner-wrong");
      teacher
          .press(KeyEvent.VK_2)
          .says("Red will own d4")
          .press(KeyEvent.VK_SPACE, KeyEvent.VK_SPACE);
      AppFixture.run(() -> Themes.apply(Theme.DARK, 100));
      projector.says("taken prisoner").screenshot("present-pile-dark");
      AppFixture.run(() -> Themes.apply(Theme.LIGHT, 100));

      teacher.shows("teacher.notes", "Only the top piece");
      Frame laptop = requireNonNull(SlideFixture.showing("teacher"));
      AppFixture.run(
          () -> {
            laptop.setLocation(0, 400);
            // A real desktop reports the move, and the screen in memory does not.
            laptop.dispatchEvent(new ComponentEvent(laptop, ComponentEvent.COMPONENT_MOVED));
          });
      app.await("the notes to hide", () -> !teacher.allText().contains("Your notes"));

      JButton swap = teacher.window().button("button.present.swap").target();
      AppFixture.run(swap::doClick);
      SlideFixture swapped = SlideFixture.in(app, "presentation").says("taken prisoner");
      swapped.window().requireSize(two.get(0).bounds().getSize());
    }
  }

  @Test
  void aLessonOffersItsPlaceAndKeepsItsDetailAfterARestartInAnotherLanguage() throws IOException {
    String lesson =
        """
        [Lesson "Stops"][Event "One"][Variant "outwit"] 1. f4-f1 *

        [Lesson "Stops"][Event "Two"][Variant "outwit"] 1. g3-g1 *
        """;
    try (AppFixture app = launch(lesson, true)) {
      SlideFixture slides = SlideFixture.in(app, "presentation").says("Stops");
      slides.press(KeyEvent.VK_N).says("Two").press(KeyEvent.VK_L).screenshot("present-detail");
      slides.window().menuItem("teach.detail.notes").click();
      slides.press(KeyEvent.VK_PAGE_DOWN).says("Light plays g3-g1.");
      slides.press(KeyEvent.VK_PAGE_UP).says("Two");
    }
    try (AppFixture app = launch(lesson, false, Locale.GERMAN)) {
      app.await("the offer", () -> app.isShowing("in Kapitel 2 aufgehört"));
      assertThat(app.snapshot().chapter()).isZero();
      app.screenshot("resume-notice");
      app.window().button("button.resume.0").click();
      SlideFixture slides = SlideFixture.in(app, "presentation").says("Two");
      slides.press(KeyEvent.VK_PAGE_DOWN).shows("slide.voice", "Zug");
      assertThat(app.isShowing("in Kapitel 2 aufgehört")).isFalse();
    }
  }

  @Test
  void aQuestionIsAnsweredByKeyboardAloneAndPracticeGoesOn() throws IOException {
    try (AppFixture app =
        launch("[Variant \"outwit\"]\n[FEN \"light e4:l d6:d\"]\n1. e4-e1 *", false)) {
      app.await(
          "the record",
          () ->
              !app.document().records().isEmpty()
                  && app.document().records().get(0).root().next() != null);
      app.menu("teach.ask");
      SlideFixture slides = SlideFixture.inWindow(app).says("sets off towards e3");
      slides.press(KeyEvent.VK_ENTER);
      app.await("the cursor", () -> slides.board().hasFocus());
      slides.press(KeyEvent.VK_DOWN, KeyEvent.VK_DOWN, KeyEvent.VK_DOWN, KeyEvent.VK_ENTER);
      slides.shows("slide.voice", "Right").press(KeyEvent.VK_PAGE_DOWN).says("Why does it stop");
      slides.screenshot("ask-in-window").press(KeyEvent.VK_1).says("the edge of the board");
      assertThat(
              slides.window().panel("slides").target().getAccessibleContext().getAccessibleName())
          .contains("Right", "the edge of the board");

      app.menu("teach.practise");
      DialogFixture dialog = app.dialog("practice");
      dialog.list("practice.rules").selectItem("Slide all the way");
      app.screenshot("practice-dialog");
      dialog.button("ok").click();
      slides.shows("slide.heading", "Slide all the way").says("May ");
      slides.window().button("button.present.next").click();
      slides.shows("slide.voice", "The answer");
      slides.window().button("button.present.leave").click();
      app.await("the game", () -> slides.text("slide.sentence").isEmpty());
    }
  }
}
