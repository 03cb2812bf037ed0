package org.whyboard.host.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Area;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.scene.Overlay.Pen;
import org.whyboard.host.scene.Sprite.Placed;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;

class ArrowsTest {
  /** The first arrow is the last move's, and the others are an annotator's. */
  private static List<Placed> arrows(String game, String position, String paths) {
    Board board = TestGames.referee(game).board();
    Scene scene = Scene.of(board.position(position));
    String[] all = paths.split(" ", -1);
    for (int i = 0; i < all.length; i++) {
      List<Cell> cells = board.path(all[i]);
      Overlay.Way way = all[i].contains("x") ? Overlay.Way.JUMP : Overlay.Way.MOVE;
      scene =
          scene.with(
              i == 0
                  ? new Overlay.Trail(way, cells)
                  : new Overlay.Drawn(Pen.values()[i - 1], cells.get(0), cells.get(1)));
    }
    return new Picture(scene, Palette.LIGHT)
        .parts().stream().filter(part -> part.sprite() instanceof ArrowSprite).toList();
  }

  /** Returns what an arrow covers, without its white edge. */
  private static Area ink(Placed arrow) {
    Area ink = new Area();
    for (Figure.Layer layer : arrow.sprite().figure().layers()) {
      if (layer.colour().getRGB() != -1) {
        ink.add(
            new Area(
                layer.width() == 0
                    ? layer.shape()
                    : Shapes.pen(layer.width()).createStrokedShape(layer.shape())));
      }
    }
    return new Area(Shapes.placed(ink, arrow.x(), arrow.y(), 1));
  }

  @ParameterizedTest
  @CsvSource({
    "game44, black d4:b b6:R, d4-c5 b6-d4",
    "game44, black d4:b b6:R, b6-d4 d4-c5",
    "game44, black c3:b d4:r, c3xe5 e5-c3",
    "game44, black c3:b, c3-d4 c3-d4",
    "outwit, light a5:l, a5-i5 c5-e5 i5-b5 f5-g5",
    "outwit, light d1:l, d1-d9 d9-d1"
  })
  void arrowsOnOneLineDoNotTouch(String game, String position, String paths) {
    List<Placed> arrows = arrows(game, position, paths);
    assertThat(arrows).hasSameSizeAs(paths.split(" ", -1));
    for (int i = 0; i < arrows.size(); i++) {
      for (Placed other : arrows.subList(0, i)) {
        Area both = ink(arrows.get(i));
        both.intersect(ink(other));
        assertThat(both.isEmpty()).as("%s and %s", arrows.get(i), other).isTrue();
      }
    }
  }

  @Test
  void arrowsThatCrossOrFollowEachOtherKeepToTheMiddleWithTheShortestOnTop() {
    List<Placed> arrows = arrows("outwit", "light a5:l", "a5-c5 c5-i5 e3-e7");
    assertThat(arrows).allMatch(arrow -> arrow.x() % 1 == 0.5 && arrow.y() % 1 == 0.5);
    assertThat(arrows).extracting(Placed::x).containsExactly(2.5, 4.5, 0.5);
  }
}
