package org.whyboard.host.ui.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.event.ActionEvent;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Motion;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Text;

@Tag("sweep")
class RandomUseTest {
  private static final Set<String> DIALOGS =
      Set.of("move.type", "edit.tags", "go.find", "go.problems", "go.play");

  /** The fixture fails the test if anything is thrown while showing or painting. */
  @ParameterizedTest
  @ValueSource(strings = {"outwit", "game44", "morris"})
  void burstsOfCommandsLeaveTheBoardOnAMoveOfTheRecord(String game) {
    Random random = new Random(3);
    try (PanelFixture ui = new PanelFixture(game, "")) {
      Motion.choose(false, 1000);
      Session session = ui.gamePanel.session();
      for (int burst = 0; burst < 80; burst++) {
        CompletableFuture<Snapshot> done = new CompletableFuture<>();
        run(
            () -> {
              for (int i = 0; i < 5; i++) {
                act(ui.gamePanel, random);
              }
              session.whenIdle(() -> done.complete(session.now()));
            });
        Snapshot now = done.orTimeout(1, TimeUnit.MINUTES).join();
        assertThat(ask(() -> now.record().nodes())).contains(now.node());
        if (now.preview() == null) {
          assertThat(now.state().position()).isEqualTo(now.node().replay().position());
        }
      }
    }
  }

  private static void act(GamePanel gamePanel, Random random) {
    Session session = gamePanel.session();
    Snapshot now = session.now();
    List<Cell> cells = now.referee().board().cells();
    Cell cell = cells.get(random.nextInt(cells.size()));
    List<Move> moves = now.state().moves();
    List<Act> acts =
        gamePanel.actions().all().stream()
            .filter(act -> act.isEnabled() && !DIALOGS.contains(act.id()))
            .toList();
    switch (moves.isEmpty() ? -1 : random.nextInt(14)) {
      case 0, 1, 2, 3, 4 ->
          moves.get(random.nextInt(moves.size())).cells().forEach(session.input()::choose);
      case 5 -> session.input().choose(cell);
      case 6 ->
          session
              .input()
              .attempt(
                  List.of(moves.get(0).from(), random.nextBoolean() ? cell : moves.get(0).from()));
      case 7 -> session.navigator().preview(Text.verbatim("Idea"), now.node(), List.of());
      case 8 -> session.navigator().goTo(now.node());
      default ->
          acts.get(random.nextInt(acts.size())).actionPerformed(new ActionEvent(gamePanel, 0, ""));
    }
  }
}
