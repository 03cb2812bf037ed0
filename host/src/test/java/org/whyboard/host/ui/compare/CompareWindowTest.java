package org.whyboard.host.ui.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.install.PluginAdmin;
import org.whyboard.host.ui.app.AppFixture;

class CompareWindowTest {
  @TempDir Path data;

  @Test
  void aVariantsExtraMovesAreListedWithTheirRule() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      Games games = app.games();
      games.catalogue().stream()
          .filter(offer -> offer.id().equals("outwit-leap"))
          .forEach(games::install);
      app.menu("game.compare");
      DialogFixture compare = app.dialog("compare");
      app.await("the overview", () -> app.isShowing("15 moves of 42 are legal only here."));
      app.screenshot("compare-overview");
      assertThat(compare.list("compare.differences").contents())
          .hasSize(16)
          .contains("f4-f6 is legal only on the right. Rule: Leap an opposing chip");
      compare.list("compare.differences").selectItem("f4-f6.*");
      compare.textBox("compare.left.rule").requireText("Refused: A chip stops a chip");
      compare.textBox("compare.right.rule").requireText("Allowed: Leap an opposing chip");
      app.screenshot("compare-move");
    }
  }

  @Test
  void theOpenGameCanBeComparedAndEditedWithEveryGameSwitchedOff() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      Games games = app.games();
      games.all().forEach(game -> new PluginAdmin(games).switchOff(game.pluginId()));
      assertThat(games.all()).isEmpty();

      app.menu("game.compare");
      DialogFixture compare = app.dialog("compare");
      compare.comboBox("compare.left.game").requireSelection("Outwit");
      compare.button("close").click();
      app.menu("game.set-up");
      app.dialog("editor").button("cancel").click();
      app.menu("computer.experiments");
      app.dialog("experiments").button("experiment.start").requireEnabled();
    }
  }

  @Test
  void otherOptionsShowWhereTheRecordFirstGoesDifferently() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.play("f4-f1", "g4-i4", "f1-f4");
      app.menu("game.compare");
      DialogFixture compare = app.dialog("compare");
      app.await("agreement", () -> app.isShowing("All 3 moves of the game go the same way"));
      compare.button("button.compare.right.options").click();
      DialogFixture options = app.dialog("compare.right.form");
      options.spinner("option.draw-after").select(2);
      app.await(
          "a parting",
          () -> app.isShowing("After one move the game goes differently, with g4-i4."));
      options.button("close").click();
      assertThat(app.isShowing("Draw after: 2")).isTrue();
      compare.button("button.compare.to-parting").click();
      app.await("the rule", () -> app.isShowing("2 moves have gone by without progress"));
    }
  }
}
