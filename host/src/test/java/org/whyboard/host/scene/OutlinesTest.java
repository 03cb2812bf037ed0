package org.whyboard.host.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;

/** The shapes that the painter makes for itself, since a browser has no Java 2D. */
class OutlinesTest {
  @Test
  void aBorderGoesRoundAnySquaresAndTheirHolesButNeverBetweenThem() {
    Board board = TestGames.referee("outwit").start().position().board();
    View view = View.whole(board, null);
    Random random = new Random(1);
    for (int round = 0; round < 50; round++) {
      List<Cell> cells = board.cells().stream().filter(cell -> random.nextInt(3) > 0).toList();
      Shape border = Border.around(cells, view);
      Area union = new Area();
      cells.forEach(cell -> union.add(new Area(view.square(cell))));
      assertThat(new Area(border).equals(union)).isTrue();
      Shape line = Shapes.pen(0.1).createStrokedShape(border);
      for (Cell cell : board.cells()) {
        Cell next = board.at(cell.file() + 1, cell.rank());
        assertThat(line.contains(view.point(cell.file() + 0.5, cell.rank())))
            .isEqualTo(cells.contains(cell) != (next != null && cells.contains(next)));
      }
    }
  }

  @Test
  void anArcKeepsToItsCircleAndTurnsAnticlockwise() {
    List<Point2D> points = Curves.points(Curves.arc(3, 4, 2, 90, 180));
    assertThat(points).allSatisfy(at -> assertThat(at.distance(3, 4)).isCloseTo(2, within(0.001)));
    assertThat(points.get(0).distance(3, 2)).isLessThan(1e-9);
    assertThat(points.get(points.size() / 2).distance(1, 4)).isLessThan(1e-9);
  }

  @Test
  void aPenCanFollowARingAllTheWayRound() {
    for (Shape ring : List.of(PileSprite.surround(Palette.LIGHT), Shapes.circle(0, 0, 1))) {
      List<Point2D> points = Curves.points(ring);
      assertThat(points.get(0).distance(points.get(points.size() - 1))).isLessThan(1e-9);
    }
  }

  @Test
  void theGlyphsThatTravelAreThoseOfTheFont() {
    assertThat(Glyphs.outlines().lines())
        .hasSize(63)
        .allSatisfy(
            line -> assertThat(line.substring(1)).isEqualTo(BoardFont.outline(line.charAt(0))));
  }
}
