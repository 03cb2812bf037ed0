package org.whyboard.host.ui.computer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.computer.Match;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.kit.Theme;
import org.whyboard.host.ui.kit.Themes;
import org.whyboard.rules.Referee;

class ComputerWindowTest {
  private final Path data;

  ComputerWindowTest(@TempDir Path data) {
    this.data = data;
  }

  private static Snapshot now(AppFixture app) {
    return app.session().now();
  }

  private static void setUp(AppFixture app, String position) {
    Referee referee = app.snapshot().referee();
    GameRecord record = GameRecord.of(referee, referee.board().position(position));
    AppFixture.run(() -> app.session().open(record));
    app.settle();
  }

  private static void screenshots(AppFixture app, String name) {
    app.screenshot(name + "-light");
    AppFixture.run(() -> Themes.apply(Theme.DARK, 100));
    app.screenshot(name + "-dark");
    AppFixture.run(() -> Themes.apply(Theme.LIGHT, 100));
  }

  @Test
  void theComputerRepliesGivesItsReasonsAndWaitsAfterUndo() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.window().button("button.computer.players").click();
      app.window().comboBox("player.dark").selectItem("Easy computer");
      app.play("f4-f1");
      app.await("the reply", () -> app.isShowing("Why Dark played"));
      assertThat(app.snapshot().node().ply()).isEqualTo(2);

      app.window().comboBox("player.light").selectItem("Hard computer");
      AppFixture.run(app.session().editor()::undo);
      int ply = app.snapshot().node().ply();
      app.window()
          .textBox("computer.status")
          .requireText(Pattern.compile("The computer is waiting.*"));

      app.window().button("button.computer.play-on").click();
      app.await("more moves", () -> now(app).node().ply() > ply);
      app.menu("computer.pause");
      app.window().button("button.computer.play-on").requireVisible();
    }
  }

  @Test
  void threeComputerSeatsPlayAndAnAllianceIsRecordedAndUndone() {
    try (AppFixture app = AppFixture.start(data, "game44")) {
      app.menu("computer.against");
      app.window().comboBox("player.white").requireSelection("Medium computer");
      app.window().checkBox("allies.black.yellow").check();
      assertThat(app.isShowing("Black and Yellow are now allies.")).isTrue();
      assertThat(RecordWriter.write(app.snapshot().record())).contains("[%allies black+yellow]");

      app.play("e3-d4");
      app.await("a whole round", () -> now(app).node().ply() == 4);
      screenshots(app, "computer-seats");
      app.window().checkBox("allies.black.yellow").uncheck();
      assertThat(app.isShowing("Black and Yellow are no longer allies.")).isTrue();
      AppFixture.run(app.session().editor()::undo);
      app.settle();
      app.window().checkBox("allies.black.yellow").requireSelected();

      GameRecord rematch = GameRecord.of(app.snapshot().referee());
      AppFixture.run(() -> app.session().open(rematch));
      app.await(
          "the same players",
          () -> now(app).record().equals(rematch) && now(app).computerSeats().size() == 3);
    }
  }

  @Test
  void aHintAndAForcedWinCanBeSteppedThroughOutsideTheRecord() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.menu("computer.hint");
      app.await("the hint", () -> app.isShowing("Hint for Light"));
      assertThat(app.snapshot().overlay()).hasSize(1);
      screenshots(app, "computer-hint");

      setUp(app, "light a4:l e9:d f9:d");
      assertThat(app.isShowing("Hint for Light")).isFalse();
      app.window().button("button.computer.solve").click();
      app.await("the proof", () -> app.isShowing("Light can force a win in 2 moves"));
      app.window().button("button.computer.line").click();
      app.await("the line", () -> now(app).preview() != null);
      app.screenshot("computer-solved");
      AppFixture.run(app.session().navigator()::toEnd);
      assertThat(app.snapshot().state().outcome()).isNotNull();
      assertThat(app.snapshot().record().root().children()).isEmpty();
    }
  }

  @Test
  void aStoppedSearchSaysHowFarItGot() {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      app.menu("computer.players");
      app.window().spinner("computer.depth").select(99);
      app.menu("computer.solve");
      app.await(
          "some progress",
          () -> IntStream.range(4, 99).anyMatch(n -> app.isShowing("every line of " + n)));
      app.window().button("button.computer.stop").click();
      assertThat(app.isShowing("Nobody can force a win in the next")).isTrue();
    }
  }

  @Test
  void anExperimentIsChartedSavedAndStopped() throws IOException {
    Path csv = data.resolve("results.csv");
    try (AppFixture app = AppFixture.start(data, "game44")) {
      app.menu("computer.experiments");
      DialogFixture window = app.dialog("experiments");
      app.screenshot("experiments-empty");
      JButton start = window.button("experiment.start").target();
      window.spinner("experiment.games").select(200);
      window.button("experiment.start").click();
      app.await("the results", () -> app.isShowing("200 games with seed 1") && start.isEnabled());
      assertThat(
              window.panel("chart.wins").target().getAccessibleContext().getAccessibleDescription())
          .contains("Black", "White", "%");
      screenshots(app, "experiments");

      SwingUtilities.invokeLater(window.button("experiment.save").target()::doClick);
      app.chooseFile(csv);
      app.await("the file", () -> Files.exists(csv));

      JTabbedPane runs = window.tabbedPane("experiment.runs").target();
      window.spinner("experiment.games").select(Match.MOST_GAMES);
      window.button("experiment.start").click();
      app.await("the second run", () -> runs.getTabCount() == 2);
      window.button("experiment.stop").click();
      window.label("experiment.count").requireText(Pattern.compile("Stopped after .*"));

      window.spinner("experiment.games").enterText("0");
      SwingUtilities.invokeLater(start::doClick);
      app.await(
          "the complaint",
          () -> app.isShowing("“Games” has to be a whole number from 1 to 100000."));
    }
    assertThat(Files.readAllLines(csv)).hasSize(201);
  }
}
