package org.whyboard.host.testing;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Component;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import org.whyboard.host.homework.Pupil;
import org.whyboard.host.lesson.Positions;
import org.whyboard.host.play.Session;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.present.SlideFixture;

/** Walks through every screen and dialog, in any language, and shows each to a visitor. */
public final class Screens {
  private static final String PILES =
      """
      [Event "Piles"][Variant "game44"]
      {Four seats, and a jump for each.} 1. e3-d4 c3xe5 {Red had to jump.} d6xf4 f6xd4
      2. g3xe5 f4-g3 *
      """;
  private static final String FAULTY = "[Variant \"outwit\"]\n1. f4-f1 g4-i4 2. g3-g2 *\n";

  private final AppFixture app;
  private final Path folder;
  private final BiConsumer<String, Window> visitor;

  /** Prepares a walk through a new window on Outwit. It writes its files into the folder. */
  public Screens(AppFixture app, Path folder, BiConsumer<String, Window> visitor) {
    this.app = app;
    this.folder = folder;
    this.visitor = visitor;
  }

  public void visitAll() throws IOException {
    home();
    playing();
    dialogs();
    computer();
    review();
    records();
    variants();
    lesson();
    presentation();
  }

  private void home() {
    app.menu("view.home");
    window("home");
    press("button.home.game44.teach");
    window("course");
    app.menu("help.guide");
    window("guide");
    app.menu("view.focus-board");
  }

  private void playing() throws IOException {
    window("start");
    app.menu("view.library");
    window("library");
    app.menu("view.library");
    app.play("f4-f2");
    window("refusal");
    session(session -> session.input().choose(session.now().referee().board().cell("e5")));
    window("in-hand");
    app.play("f4-f1");
    dialog("unsaved", "game.restart", "message");
    open("piles.pdn", PILES);
    session(session -> session.navigator().toEnd());
    session(session -> session.navigator().previousMove());
    window("piles");
    session(session -> session.navigator().toStart());
    app.play("g3-f4");
    window("variation");
    session(session -> session.editor().undo());
    session(session -> session.navigator().toEnd());
  }

  private void dialogs() {
    app.menu("file.new");
    awaitPart("option.layout");
    leave("new-game", "new-game");
    app.menu("game.rules");
    awaitPart("section.published");
    leave("rules", "rules");
    dialog("settings", "file.settings", "settings");
    dialog("shortcuts", "help.shortcuts", "shortcuts");
    dialog("about", "help.about", "about");
    dialog("details", "edit.tags", "tags");
    dialog("type", "move.type", "type");
    dialog("find", "go.find", "find");
    app.menu("game.compare");
    app.await("the comparison", () -> rows("compare.differences") > 0);
    visit("compare", app.dialog("compare").target());
    press("button.compare.left.options");
    leave("compare-options", "compare.left.form");
    close("compare");
    app.menu("game.set-up");
    Window editor = app.dialog("editor").target();
    for (int tab : List.of(0, 1, 2)) {
      run(() -> part("editor.tabs", JTabbedPane.class).setSelectedIndex(tab));
      visit("editor-" + tab, editor);
    }
    close("editor");
    for (String product : List.of("steps", "game", "worksheet", "scoresheet", "web")) {
      app.menu("export." + product);
      app.dialog("export");
      app.await("the preview", () -> part("export.save", Component.class).isEnabled());
      leave("export-" + product, "export");
    }
    app.menu("file.open");
    awaitPart("chooser");
    visit("chooser", SwingUtilities.getWindowAncestor(part("chooser", JFileChooser.class)));
    run(() -> part("chooser", JFileChooser.class).cancelSelection());
  }

  private void computer() {
    app.menu("go.what-if");
    app.await("the reply", () -> app.session().now().reply() != null);
    window("what-if");
    session(session -> session.navigator().toMainLine());
    app.menu("computer.hint");
    awaitPart("advice.title");
    window("hint");
    app.menu("computer.against");
    press("allies.black.yellow");
    awaitPart("computer.allies");
    window("players");
    app.menu("computer.experiments");
    visit("experiment-empty", app.dialog("experiments").target());
    press("button.experiment.more");
    awaitPart("experiment.seed");
    run(() -> part("experiment.games", JSpinner.class).setValue(40));
    press("experiment.start");
    app.await(
        "the results",
        () ->
            app.showing("experiment.runs") != null
                && part("experiment.start", Component.class).isEnabled());
    leave("experiment", "experiments");
  }

  private void review() throws IOException {
    open("long.pdn", ReviewedGames.random("game44", 200));
    app.menu("review.start");
    awaitPart("review.graph");
    window("review-working");
    open("lost.pdn", ReviewedGames.LOST);
    app.menu("review.start");
    awaitPart("button.verdict.better");
    window("review");
    app.menu("review.print");
    app.dialog("export");
    app.await("the page", () -> part("export.save", Component.class).isEnabled());
    leave("review-page", "export");
    app.menu("review.copy");
    awaitPart("review.detour");
    window("review-copy");
  }

  private void records() throws IOException {
    Path faulty = open("faulty.pdn", FAULTY);
    window("problem");
    dialog("problems", "go.problems", "problems");
    Path club = open("club.pdn", PILES + "\n" + FAULTY + "\n" + PILES);
    awaitPart("collection.list");
    window("collection");
    Path untagged = Files.writeString(folder.resolve("untagged.pdn"), "1. f4-f1 f1-f4 *");
    app.drop(faulty, club, untagged);
    app.dialog("marking");
    app.await("the verdicts", () -> part("marking.table", JTable.class).getRowCount() > 0);
    leave("marking", "marking");
    app.drop(Files.writeString(folder.resolve("hand-in.pdn"), Pupil.patchy().handIn("Zoë")), club);
    awaitPart("marking.answers");
    leave("marking-answers", "marking");
    Path unknown = Files.writeString(folder.resolve("unknown.pdn"), "1. a1-a2 *");
    app.drop(unknown);
    leave("which-game", "which-game");
  }

  private void variants() throws IOException {
    app.menu("plugins.manage");
    press("plugin.lasca.install");
    awaitPart("plugin.lasca.play");
    leave("variants", "variants");
    app.menu("view.home");
    awaitPart("home.lasca");
    window("home-more");
    press("button.home.lasca.teach");
    awaitPart("course.write");
    window("course-empty");
    app.menu("view.focus-board");
    Path jar = ProbeJar.withId("mine").writeIn(folder);
    app.drop(jar);
    leave("consent", "consent");
  }

  private void lesson() throws IOException {
    open("lesson.pdn", Positions.manualExample());
    awaitPart("lesson.notes");
    window("lesson");
    dialog("plan", "lesson.plan", "plan");
    dialog("new-lesson", "lesson.new", "new-chapter");
    app.menu("lesson.details");
    visit("chapter", app.dialog("chapter").target());
    run(() -> part("chapter.tabs", JTabbedPane.class).setSelectedIndex(1));
    leave("whole-lesson", "chapter");
    dialog("chapter-position", "game.set-up", "editor");
    dialog("words", "lesson.words", "words");
    dialog("question", "lesson.question", "question");
    dialog("goal", "lesson.puzzle", "puzzle");
    dialog("display", "teach.display", "display");
    dialog("practice", "teach.practise", "practice");
    app.menu("teach.ask");
    SlideFixture.inWindow(app);
    window("ask");
    press("button.present.leave");
  }

  private void presentation() {
    app.menu("teach.present");
    SlideFixture slides = SlideFixture.in(app, "presentation");
    Window screen = slides.window().target();
    visit("slide-title", screen);
    for (int slide = 0; slide < 2; slide++) {
      turn(slides, () -> slides.press(KeyEvent.VK_PAGE_DOWN));
    }
    visit("slide-question", screen);
    turn(slides, () -> slides.click("f1"));
    turn(slides, () -> slides.press(KeyEvent.VK_PAGE_DOWN));
    visit("slide-choices", screen);
    turn(slides, () -> slides.press(KeyEvent.VK_N));
    visit("slide-puzzle", screen);
    press("button.present.leave");
    SlideFixture.inWindow(app);
    window("puzzle");
  }

  private void turn(SlideFixture slides, Runnable action) {
    String before = slides.allText();
    action.run();
    app.await("another slide", () -> !slides.allText().equals(before));
  }

  private Path open(String name, String text) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    session(session -> session.open(session.now().record().copy()));
    app.open(file);
    return file;
  }

  private void session(Consumer<Session> command) {
    run(() -> command.accept(app.session()));
    app.settle();
  }

  private void window(String screen) {
    visit(screen, app.frame());
  }

  private void dialog(String screen, String action, String name) {
    app.menu(action);
    leave(screen, name);
  }

  private void leave(String screen, String dialog) {
    visit(screen, app.dialog(dialog).target());
    close(dialog);
  }

  private void close(String dialog) {
    run(app.dialog(dialog).target()::dispose);
  }

  private void visit(String screen, Window window) {
    app.settle();
    visitor.accept(screen, window);
  }

  private void press(String name) {
    awaitPart(name);
    SwingUtilities.invokeLater(() -> part(name, AbstractButton.class).doClick(0));
    app.robot().waitForIdle();
  }

  private void awaitPart(String name) {
    app.await(name, () -> app.showing(name) != null);
  }

  private int rows(String list) {
    return Stream.ofNullable((JList<?>) app.showing(list))
        .mapToInt(found -> found.getModel().getSize())
        .sum();
  }

  private <T> T part(String name, Class<T> type) {
    return type.cast(ask(() -> requireNonNull(app.showing(name), name)));
  }
}
