package org.whyboard.host.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Look;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

class GeometryTest {
  private static final Rectangle BOUNDS = new Rectangle(0, 0, 600, 480);

  private final Board morris = TestGames.referee("morris").board();
  private final Board reversi = TestGames.referee("reversi").board();

  private static Geometry of(Board board, int facing) {
    return Geometry.of(Scene.of(Position.empty(board)).turnedTo(board.seats().get(facing)), BOUNDS);
  }

  @Test
  void theFirstRankMayBeOnTopAndTheBoardStillTurns() {
    Cell corner = reversi.cell("a1");
    assertThat(of(reversi, 0).centre(corner)).matches(at -> at.getX() < 300 && at.getY() < 240);
    assertThat(of(reversi, 1).centre(corner)).matches(at -> at.getX() > 300 && at.getY() > 240);
    assertThat(of(reversi, 0).next(corner, Direction.SOUTH)).hasToString("a2");
    assertThat(of(reversi, 1).next(corner, Direction.WEST)).hasToString("b1");
  }

  @Test
  void aSeatHeadsUpThePictureWhicheverRankIsOnTop() {
    Board board =
        Board.builder(5, 7)
            .look(Look.of(0xFFFFFF, 0xFFFFFF, 0).withFirstRankOnTop())
            .seat("north", 0, Direction.NORTH, 1)
            .seat("east", 0, Direction.EAST, 1)
            .seat("south", 0, Direction.SOUTH, 1)
            .seat("west", 0, Direction.WEST, 1)
            .build();
    Cell from = board.cell("b3");
    for (Seat seat : board.seats()) {
      Geometry geometry = of(board, seat.index());
      Cell above = geometry.next(from, Direction.NORTH);
      assertThat(above).isSameAs(from.next(seat.forward()));
      assertThat(geometry.centre(above).getY()).isLessThan(geometry.centre(from).getY());
      assertThat(geometry.cellAt(geometry.centre(from))).isSameAs(from);
    }
  }

  @Test
  void aTapNearAPointHitsIt() {
    Geometry geometry = of(morris, 0);
    Point2D corner = geometry.centre(morris.cell("a1"));
    corner.setLocation(corner.getX() + 0.7 * geometry.cellSize(), corner.getY());
    assertThat(geometry.cellAt(corner)).hasToString("a1");
    assertThat(geometry.cellAt(geometry.centre(morris.cell("d4")))).isNull();
  }

  @Test
  void arrowKeysReachEveryPointAndNothingElse() {
    Geometry geometry = of(morris, 0);
    assertThat(geometry.next(morris.cell("a1"), Direction.EAST)).hasToString("d1");
    assertThat(geometry.next(morris.cell("c4"), Direction.EAST)).hasToString("e4");
    assertThat(geometry.next(morris.cell("a1"), Direction.SOUTH)).hasToString("a1");
    List<Cell> reached = new ArrayList<>(List.of(morris.cell("a1")));
    for (int i = 0; i < reached.size(); i++) {
      for (Direction key : Direction.STRAIGHT) {
        Cell next = geometry.next(reached.get(i), key);
        if (!reached.contains(next)) {
          reached.add(next);
        }
      }
    }
    assertThat(reached).containsExactlyInAnyOrderElementsOf(morris.cells());
  }

  @Test
  void reservesLieBesideTheBoardAndNeverShiftIt() {
    Geometry full = Geometry.of(Scene.of(morris.position("white reserve:w9,b9")), BOUNDS);
    assertThat(full.bounds(morris.cell("a1"))).isEqualTo(of(morris, 0).bounds(morris.cell("a1")));
    for (Seat seat : morris.seats()) {
      Point2D tray = new Point2D.Double(full.bounds(seat).getCenterX(), 240);
      assertThat(BOUNDS.contains(full.bounds(seat))).isTrue();
      assertThat(full.reserveAt(tray)).isSameAs(seat);
      assertThat(full.cellAt(tray)).isNull();
      assertThat(of(reversi, 0).reserveAt(tray)).isNull();
    }
  }

  @Test
  void aRuleDiagramShowsASmallPatternOfLinesWhole() {
    Scene scene = Scene.of(Position.empty(morris)).mark(Overlay.Mark.FOCUS, morris.cell("a1"));
    assertThat(View.of(scene.crop())).isEqualTo(View.of(scene));
  }

  @Test
  void aCroppedBoardOfLinesStaysInItsFrame() {
    Board large =
        Board.builder(13, 13)
            .only("a1 m1 a13 m13")
            .lines("a1 m1", "a1 a13", "a1 m13", "a13 m1")
            .seat("x", 0, Seat.Symbol.CROSS, 1)
            .seat("o", 0, Seat.Symbol.RING, 1)
            .build();
    View view =
        View.of(Scene.of(Position.empty(large)).mark(Overlay.Mark.FOCUS, large.cell("a1")).crop());
    assertThat(view.columns()).isEqualTo(5);
    assertThat(view.extent().contains(new BoardSprite(view, Palette.LIGHT).figure().bounds()))
        .isTrue();
  }
}
