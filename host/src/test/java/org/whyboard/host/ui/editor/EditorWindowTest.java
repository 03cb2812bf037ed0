package org.whyboard.host.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javax.swing.text.JTextComponent;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.board.BoardView;

class EditorWindowTest {
  @TempDir Path data;
  private AppFixture app;
  private DialogFixture editor;
  private BoardView board;

  private void openEditor(String game) {
    app = app == null ? AppFixture.withGame(data, game) : app;
    app.menu("game.set-up");
    editor = app.dialog("editor");
    board = app.robot().finder().findByName(editor.target(), "editor.board", BoardView.class);
  }

  @AfterEach
  void close() {
    app.close();
  }

  private void use(String tool, String... cells) {
    editor.toggleButton("editor.tool." + tool).click();
    for (String cell : cells) {
      app.robot()
          .click(board, AppFixture.ask(() -> board.pointOf(board.scene().board().cell(cell))));
    }
  }

  private void awaitPosition(String text) {
    app.await(text, () -> board.scene().position().toString().equals(text));
  }

  private void awaitVerdict(String part) {
    JTextComponent verdict = editor.textBox("editor.verdict").target();
    app.await(part, () -> verdict.getText().contains(part));
  }

  @Test
  void pilesAreBuiltReorderedAndCrownedAndAGameStartsFromThem() {
    openEditor("game44");
    editor.button("button.editor.clear").click();
    use("b", "c1", "e3");
    use("r", "c1", "a5");
    use("y", "c1");
    awaitPosition("black c1:yrb e3:b a5:r");
    editor.button("button.editor.pile.down").click();
    editor.button("button.editor.pile.crown").click();
    awaitPosition("black c1:rYb e3:b a5:r");
    app.screenshot("editor");
    use("move", "e3", "a5");
    editor.comboBox("editor.to-move").selectItem("Red");
    awaitVerdict("can start");
    editor.button("start").click();
    app.await(
        "the new game",
        () -> app.session().snapshot().position().toString().equals("red c1:rYb a5:br"));
  }

  @Test
  void reservesAreSetAndGiveUpThePiecesThatArePutOnTheBoard() {
    openEditor("morris");
    assertThat(app.showing("editor.tool.crown")).isNull();
    assertThat(app.showing("editor.tool.W")).isNull();
    use("w", "a1", "d1");
    awaitPosition("white a1:w d1:w reserve:w7,b9");
    editor.spinner("editor.reserve.white").increment();
    awaitVerdict("White has 10 pieces");
    editor.spinner("editor.reserve.white").select(2);
    awaitVerdict("can start");
    app.screenshot("editor-reserves");
    editor.button("button.editor.undo").click();
    awaitPosition("white a1:w d1:w reserve:w8,b9");
    editor.spinner("editor.reserve.white").requireValue(8);
  }

  @Test
  void zonesAreSetByClickingAndAnImpossiblePositionIsExplained() {
    openEditor("game44");
    use("crown", "c3");
    use("zones", "c3");
    awaitVerdict("The Red king on c3 is uncovered on a zone of death");
    editor.button("start").requireDisabled();
    editor.button("button.editor.undo").click();
    awaitVerdict("can start");
    use("zones", "a1");
    awaitVerdict("cannot be on a1");
  }

  @Test
  void editingLeavesTheOpenGameAloneAndASavedSetUpComesBack() {
    app = AppFixture.start(data, "outwit");
    app.play("f4-f1");
    String playing = app.snapshot().position().toString();
    openEditor("outwit");
    editor.button("button.editor.clear").click();
    use("l", "d9");
    use("D", "e6");
    editor.tabbedPane("editor.tabs").selectTab(2);
    editor.textBox("editor.name").setText("<html>Zoë / 1");
    editor.button("button.editor.save").click();
    app.await("the list", () -> editor.list("editor.saved").target().getModel().getSize() == 1);
    editor.button("cancel").click();
    assertThat(app.snapshot().position()).hasToString(playing);

    openEditor("outwit");
    editor.tabbedPane("editor.tabs").selectTab(2);
    app.await("the list", () -> editor.list("editor.saved").target().getModel().getSize() == 1);
    editor.list("editor.saved").selectItem(0);
    editor.button("button.editor.load").click();
    awaitPosition("dark e6:D d9:l");
    editor.textBox("editor.name").requireText("<html>Zoë / 1");

    editor.button("start").click();
    app.dialog("message").close();
    editor.requireVisible();
    assertThat(app.snapshot().position()).hasToString(playing);
  }
}
