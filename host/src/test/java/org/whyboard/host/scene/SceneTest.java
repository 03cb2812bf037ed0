package org.whyboard.host.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whyboard.host.scene.Overlay.Barrier;
import org.whyboard.host.scene.Overlay.Mark;
import org.whyboard.host.scene.Overlay.Marked;
import org.whyboard.host.scene.Overlay.Trail;
import org.whyboard.host.scene.Overlay.Way;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Demonstration;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.State;

class SceneTest {
  private static State play(String game, String position, String move) {
    Referee referee = TestGames.referee(game);
    State start = referee.start(referee.board().position(position));
    return start.play(start.matching(referee.board().path(move)).get(0));
  }

  @Test
  void aStopShowsThePathTheBlockerAndTheBarrier() {
    State state = play("outwit", "light f4:l f8:d", "f4-f7");
    Board board = state.referee().board();
    assertThat(Scene.of(state.steps(), 1).overlays())
        .containsExactly(
            new Trail(Way.MOVE, board.path("f4-f7")),
            new Marked(Mark.BLOCKER, board.cell("f8")),
            new Barrier(board.cell("f7"), Direction.NORTH));
  }

  @Test
  void noRuleDiagramCropsAwayItsOwnAction() {
    int cropped = 0;
    for (String id : TestGames.ids()) {
      for (RuleCard.Entry entry : TestGames.referee(id).card().entries()) {
        Demonstration example = entry.demonstrate(TestGames.game(id));
        if (example != null) {
          Scene scene = Scene.of(example);
          View view = View.of(scene);
          cropped += view.grid().equals(view.wholeGrid()) ? 0 : 1;
          assertThat(scene.overlays())
              .allMatch(each -> each.cells().stream().allMatch(view::shows));
        }
      }
    }
    assertThat(cropped).isGreaterThan(20);
  }
}
