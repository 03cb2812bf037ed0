package org.whyboard.host.scene;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.host.scene.Overlay.Mark;
import org.whyboard.host.scene.Overlay.Marked;
import org.whyboard.host.scene.Overlay.Placing;
import org.whyboard.host.scene.Overlay.Row;
import org.whyboard.host.scene.Overlay.Trail;
import org.whyboard.host.scene.Overlay.Way;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Demonstration;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** What is drawn for moves that place, turn and choose pieces. */
class PlacingSceneTest {
  private static final String OPEN_MILL = "white a1:w d1:w b2:b d6:b reserve:w7,b7";
  private static final String SLIDING = "white a1:w d1:w g4:w c5:w b2:b b6:b d6:b f6:b";

  private State state;

  private void start(Referee referee, String position) {
    state = referee.start(referee.board().position(position));
  }

  private void start(String game, String position) {
    start(TestGames.referee(game), position);
  }

  private Board board() {
    return state.position().board();
  }

  private Cell at(String name) {
    return board().cell(name);
  }

  private Piece mover() {
    return state.position().toMove().plain();
  }

  private List<Step> steps(String move) {
    return state.attempt(board().path(move)).state().steps();
  }

  private List<Overlay> summary(String move) {
    return Scene.ofMove(state.position(), steps(move)).overlays();
  }

  private List<Overlay> refused(String attempt) {
    List<Cell> path = board().path(attempt);
    return Scene.of(state, path, requireNonNull(state.attempt(path).refusal())).overlays();
  }

  @Test
  void aPlacingAndItsChoiceGetNoArrow() {
    start("morris", OPEN_MILL);
    Marked choice = new Marked(Mark.CHOSEN, at("b2"));
    assertThat(Scene.of(state, board().path("g1xb2")).overlays())
        .containsExactly(new Placing(Way.POSSIBLE, mover(), at("g1")), choice);
    assertThat(
            Scene.of(state.position())
                .with(state.matching(board().path("g1xb2")).get(0))
                .overlays())
        .containsExactly(new Placing(Way.MOVE, mover(), at("g1")), choice);
  }

  @Test
  void aSlidesArrowEndsBeforeItsChoice() {
    start("morris", SLIDING);
    Trail slide = new Trail(Way.POSSIBLE, board().path("g4-g1"));
    assertThat(Scene.of(state, board().path("g4-g1xb2")).overlays())
        .containsExactly(slide, new Marked(Mark.CHOSEN, at("b2")));
    assertThat(refused("g4-g1xd6")).contains(slide, new Marked(Mark.CULPRIT, at("d6")));
    for (String attempt : List.of("g4-g1xe3", "g4-g7xb2", "g4-a7xb2")) {
      assertThat(refused(attempt))
          .filteredOn(Trail.class::isInstance)
          .singleElement()
          .extracting(Overlay::cells)
          .isEqualTo(board().path(attempt).subList(0, 2));
    }
  }

  @Test
  void aRefusedPlacingIsStruckOutWhereItWasTried() {
    start("reversi", "black d4:w e4:b d5:b e5:w");
    for (String cell : List.of("a1", "c3", "d4")) {
      assertThat(refused(cell))
          .contains(new Placing(Way.REFUSED, mover(), at(cell)))
          .noneMatch(Trail.class::isInstance);
    }
  }

  @Test
  void aTurnedDiscShowsTheRowThatClosedIt() {
    start("reversi", "black b1:w c1:w d1:b a2:w a3:b h8:w g8:b");
    List<Step> steps = steps("a1");
    int turn = steps.stream().map(Step::cells).toList().indexOf(List.of(at("b1")));
    assertThat(Scene.of(steps, turn).overlays())
        .contains(new Row(at("a1"), at("d1")), new Marked(Mark.TURNED, at("b1")))
        .doesNotContain(new Marked(Mark.TURNED, at("c1")));
    assertThat(summary("a1"))
        .containsExactlyInAnyOrder(
            new Marked(Mark.PLACED, at("a1")),
            new Marked(Mark.TURNED, at("b1")),
            new Marked(Mark.TURNED, at("c1")),
            new Marked(Mark.TURNED, at("a2")));
  }

  @Test
  void aRulesDiagramTurnsTheWholeRow() {
    Referee referee = TestGames.referee("reversi");
    RuleCard.Entry rule = requireNonNull(referee.card().entry(Reason.of("turn-over")));
    Demonstration example = requireNonNull(rule.demonstrate(referee));
    Position after = example.state().position();
    assertThat(Scene.of(example).position().withToMove(after.toMove())).isEqualTo(after);
  }

  @Test
  void aDiscChangesColourHalfWayThroughItsTurn() {
    start("reversi", "black d4:w e4:b d5:b e5:w");
    Scene.Moving early = requireNonNull(Scene.during(steps("d3"), 1, 0.4).moving());
    Scene.Moving late = requireNonNull(Scene.during(steps("d3"), 1, 0.6).moving());
    assertThat(early.pile() + " " + late.pile()).isEqualTo("w b");
    List<Sprite.Placed> parts =
        new Picture(Scene.during(steps("d3"), 1, 0.4), Palette.LIGHT).parts();
    assertThat(parts.get(parts.size() - 1).sprite().figure().bounds().getWidth()).isLessThan(0.5);
  }

  @Test
  void aMillShowsItsLineAndWhatItTook() {
    start("morris", OPEN_MILL);
    assertThat(summary("g1xb2"))
        .containsExactly(
            new Marked(Mark.PLACED, at("g1")),
            new Row(at("a1"), at("g1")),
            new Overlay.Ghost(board().seat("black").plain(), at("b2"), true));
  }

  @Test
  void aWinningLineIsShownToo() {
    start(Referee.of(new Noughts()), "x a3:x c1:x a1:o b1:o");
    assertThat(summary("b2")).contains(new Row(at("a3"), at("c1")));
  }

  @Test
  void aPlacedPieceSetsOutFromItsPlaceInTheReserve() {
    start("morris", OPEN_MILL);
    Scene leaving = Scene.during(steps("g7"), 0, 0);
    List<Sprite.Placed> parts = new Picture(leaving, Palette.LIGHT).parts();
    Sprite.Placed piece = parts.get(parts.size() - 1);
    assertThat(leaving.position().reserve(mover().seat())).isEqualTo(6);
    assertThat(leaving.position().isEmpty(at("g7"))).isTrue();
    assertThat(
            new Trays(View.of(leaving)).slot(mover().seat(), 6, 7).distance(piece.x(), piece.y()))
        .isLessThan(1e-6);
  }

  @Test
  void aJumpedPieceIsMarkedForAsLongAsItStays() {
    start("russian", "white a1:w b2:b d4:b h8:b");
    List<Step> steps = steps("a1xc3xe5");
    Marked captured = new Marked(Mark.CAPTURED, at("b2"));
    assertThat(Scene.of(steps, 1).overlays()).contains(captured);
    assertThat(Scene.of(steps, steps.size() - 1).overlays()).doesNotContain(captured);
  }
}
