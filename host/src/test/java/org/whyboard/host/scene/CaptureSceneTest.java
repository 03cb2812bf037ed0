package org.whyboard.host.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.scene.Overlay.Ghost;
import org.whyboard.host.scene.Overlay.Prisoners;
import org.whyboard.host.scene.Overlay.Trail;
import org.whyboard.host.scene.Overlay.Way;
import org.whyboard.host.scene.Sprite.Placed;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Movement;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** What is drawn when pieces are captured, and how long it takes. */
class CaptureSceneTest {
  private final Referee referee = TestGames.referee("game44");
  private final Board board = referee.board();
  private final State triple = play(start("red a3:r b4:yw d6:b f6:Yw b8:y"), "a3xc5xe7xg5");

  private State start(String position) {
    return referee.start(board.position(position));
  }

  private State play(State state, String move) {
    return state.attempt(board.path(move)).state();
  }

  private Ghost ghost(String seat, boolean king, String cell) {
    Seat owner = board.seat(seat);
    return new Ghost(king ? owner.special() : owner.plain(), board.cell(cell), false);
  }

  private static List<Placed> parts(Scene scene, Class<? extends Sprite> kind) {
    return new Picture(scene, Palette.LIGHT)
        .parts().stream().filter(part -> kind.isInstance(part.sprite())).toList();
  }

  private static TuckSprite tuck(List<Step> steps, double progress) {
    return (TuckSprite) parts(Scene.during(steps, 1, progress), TuckSprite.class).get(0).sprite();
  }

  @Test
  void aWholeMoveShowsWhereEachPrisonerStoodAndWhereItIsNow() {
    assertThat(Scene.ofMove(triple.position(), triple.steps()).overlays())
        .contains(
            ghost("yellow", false, "b4"),
            ghost("black", false, "d6"),
            ghost("yellow", true, "f6"),
            new Trail(Way.CARRY, board.path("b4-c5")),
            new Trail(Way.CARRY, board.path("f6-g5")))
        .filteredOn(Prisoners.class::isInstance)
        .containsExactly(new Prisoners(board.cell("g5"), 3));
  }

  @Test
  void aStepShowsItsOwnPrisonersWayAndTheEarlierGhosts() {
    assertThat(Scene.of(triple.steps(), 4).overlays())
        .containsExactlyInAnyOrder(
            new Trail(Way.JUMP, board.path("a3-c5")),
            ghost("yellow", false, "b4"),
            new Trail(Way.JUMP, board.path("c5-e7")),
            ghost("black", false, "d6"),
            new Trail(Way.CARRY, board.path("d6-e7")),
            new Prisoners(board.cell("e7"), 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"game44", "lasca", "bashni", "english", "international", "morris"})
  void everyCapturedPieceLeavesAGhostForTheRestOfItsMove(String game) {
    Random random = new Random(4);
    State state = TestGames.referee(game).start();
    int captures = 0;
    for (int ply = 0; ply < 80 && state.outcome() == null; ply++) {
      state = state.play(random.nextInt(state.moves().size()));
      List<Step> steps = state.steps();
      List<Ghost> ghosts = new ArrayList<>();
      for (int index = 0; index < steps.size(); index++) {
        Step step = steps.get(index);
        if (step.kind() == Step.Kind.TUCK || step.kind() == Step.Kind.REMOVE) {
          Movement taken = step.movements().get(0);
          ghosts.add(new Ghost(taken.piece(), step.cells().get(0), taken.to() == null));
        }
        assertThat(Scene.of(steps, index).overlays()).containsAll(ghosts);
        assertThat(new Picture(Scene.during(steps, index, 0.5), Palette.DARK).parts())
            .allMatch(part -> !part.sprite().figure().layers().isEmpty());
      }
      assertThat(Scene.ofMove(state.position(), steps).overlays()).containsAll(ghosts);
      captures += ghosts.size();
    }
    assertThat(captures).isPositive();
  }

  @Test
  void aGhostTakesAnEmptySquareAndKeepsOffThePileThatStays() {
    Scene scene = Scene.ofMove(triple.position(), triple.steps());
    View view = View.of(scene);
    List<Placed> ghosts = parts(scene, GhostSprite.class);
    assertThat(view.centre(board.cell("b4")).distance(ghosts.get(0).x(), ghosts.get(0).y()))
        .isGreaterThan(0.55);
    assertThat(view.centre(board.cell("d6")).distance(ghosts.get(1).x(), ghosts.get(1).y()))
        .isZero();
  }

  @Test
  void thePileIsUpWhileItsPrisonerSlidesUnder() {
    List<Step> steps = triple.steps();
    assertThat(Scene.during(steps, 1, 0.5).position()).hasToString("red b4:w d6:b f6:Yw b8:y");
    assertThat(tuck(steps, 0).lift()).isZero();
    assertThat(tuck(steps, 0).prisoner()).isEqualTo(new Point2D.Double(-1, 1));
    assertThat(tuck(steps, 0.5).lift()).isGreaterThan(0.5);
    assertThat(tuck(steps, 0.8).lift()).isGreaterThan(0.5);
    assertThat(tuck(steps, 0.8).prisoner().distance(0, 0)).isCloseTo(0, within(1e-9));
    assertThat(tuck(steps, 0.999).lift()).isCloseTo(0, within(0.01));
    assertThat(Scene.during(steps, 1, 1)).isEqualTo(Scene.of(steps, 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"b2xd4", "d4xb2", "d2xb4", "b4xd2"})
  void aJumpsArrowCrossesItsVictimAndSparesItsSymbol(String jump) {
    Scene scene = Scene.of(board.position("red c3:y")).with(new Trail(Way.JUMP, board.path(jump)));
    Placed arrow = parts(scene, ArrowSprite.class).get(0);
    Point2D victim = View.of(scene).centre(board.cell("c3"));
    Shape shaft =
        Shapes.placed(arrow.sprite().figure().layers().get(0).shape(), arrow.x(), arrow.y(), 1);
    assertThat(Shapes.pen(2 * 0.3).createStrokedShape(shaft).contains(victim)).isTrue();
    assertThat(Shapes.pen(2 * 0.22).createStrokedShape(shaft).contains(victim)).isFalse();
  }

  @Test
  void aPrisonersWayEndsAtTheBottomOfThePile() {
    for (int x = -1; x <= 1; x += 2) {
      for (int y = -1; y <= 1; y += 2) {
        List<Figure.Layer> layers =
            new CarrySprite(x, y, 0.36, true, Palette.PRINT).figure().layers();
        Rectangle2D head = layers.get(layers.size() - 1).shape().getBounds2D();
        assertThat(head.getCenterY()).isGreaterThan(0.2);
        assertThat(Math.hypot(head.getCenterX(), head.getCenterY())).isLessThan(0.7);
      }
    }
  }

  @Test
  void aRoundRestsAfterEachMoveAndShowsOneAtATime() {
    State first = play(referee.start(), "g3-h4");
    State second = play(first, "b4-c5");
    List<Step> round = new ArrayList<>(first.steps());
    round.addAll(second.steps());
    int one = new Timeline(first.steps(), 0, 1).millis();
    Timeline timeline = new Timeline(round, 0, round.size());

    assertThat(timeline.millis()).isGreaterThanOrEqualTo(2 * one + 500);
    assertThat(timeline.at(one + 400)).isEqualTo(Scene.of(first.steps(), 0));
    assertThat(timeline.at(timeline.millis() - 1).overlays())
        .containsExactly(new Trail(Way.MOVE, board.path("b4-c5")));
  }

  @Test
  void aSeatThatMovesAgainAfterAPassStartsAFreshMove() {
    Referee reversi = TestGames.referee("reversi");
    State state = reversi.start(reversi.board().position("black a1:b b1:w a8:b b8:w"));
    State first = state.attempt(reversi.board().path("c1")).state();
    State second = first.attempt(reversi.board().path("c8")).state();
    List<Step> both = new ArrayList<>(first.steps());
    both.addAll(second.steps());

    assertThat(Scene.of(both, first.steps().size())).isEqualTo(Scene.of(second.steps(), 0));
  }

  @Test
  void takingAPrisonerIsTheSlowestPartOfAJumpAndANoteAloneIsNotPlayed() {
    List<Step> steps = triple.steps();
    assertThat(new Timeline(steps, 1, 2).millis())
        .isGreaterThan(2 * new Timeline(steps, 0, 1).millis());
    assertThat(new Timeline(steps, 2, 3).millis()).isZero();
  }
}
