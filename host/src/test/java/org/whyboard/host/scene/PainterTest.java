package org.whyboard.host.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.scene.Overlay.Mark;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.BoardBuilder;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

class PainterTest {
  private static final Rectangle BOUNDS = new Rectangle(0, 0, 480, 480);

  static List<String> games() {
    return TestGames.ids();
  }

  private static BufferedImage paint(Painter painter, Scene scene, int scale) {
    BufferedImage image = new BufferedImage(480 * scale, 480 * scale, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.scale(scale, scale);
    painter.paint(graphics, scene, BOUNDS);
    graphics.dispose();
    return image;
  }

  private static int grey(int rgb) {
    return ((rgb >> 16 & 255) * 3 + (rgb >> 8 & 255) * 6 + (rgb & 255)) / 10;
  }

  /** Counts the pixels that would still differ clearly in black and white. */
  private static int differences(BufferedImage one, BufferedImage other) {
    int count = 0;
    for (int y = 0; y < one.getHeight(); y++) {
      for (int x = 0; x < one.getWidth(); x++) {
        count += Math.abs(grey(one.getRGB(x, y)) - grey(other.getRGB(x, y))) > 90 ? 1 : 0;
      }
    }
    return count;
  }

  private static void assertAllDiffer(List<Scene> scenes, Palette palette, int pixels) {
    List<BufferedImage> images =
        scenes.stream().map(s -> paint(Painter.of(palette), s, 1)).toList();
    for (int i = 0; i < images.size(); i++) {
      for (int j = 0; j < i; j++) {
        assertThat(differences(images.get(i), images.get(j)))
            .as("%s against %s", scenes.get(i), scenes.get(j))
            .isGreaterThan(pixels);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("games")
  void theScreenShowsWhatFilesShowAtAnyResolution(String id) {
    State state = TestGames.referee(id).start().play(0);
    Scene scene = Scene.ofMove(state.position(), state.steps());
    Painter screen = Painter.forScreen(Palette.LIGHT);
    for (int scale = 1; scale <= 2; scale++) {
      BufferedImage vector = paint(Painter.of(Palette.LIGHT), scene, scale);
      assertThat(differences(vector, paint(screen, scene, scale))).isZero();
    }
  }

  @ParameterizedTest
  @EnumSource(Palette.class)
  void onePieceMoreInAReserveShowsWithoutColour(Palette palette) {
    Board board = TestGames.referee("morris").board();
    List<Scene> scenes =
        Stream.of("w9,b9", "w8,b9", "w9,b8", "w1,b9", "b9")
            .map(counts -> Scene.of(board.position("white reserve:" + counts)))
            .toList();
    assertAllDiffer(scenes, palette, 60);
  }

  @ParameterizedTest
  @EnumSource(Palette.class)
  void placedTurnedAndChosenDiscsDifferWithoutColour(Palette palette) {
    Board board = TestGames.referee("reversi").board();
    List<Scene> scenes = new ArrayList<>();
    for (String disc : List.of("b", "w")) {
      Scene plain = Scene.of(board.position("black d4:" + disc));
      scenes.add(plain);
      Stream.of(Overlay.Mark.PLACED, Overlay.Mark.TURNED, Overlay.Mark.CHOSEN)
          .forEach(mark -> scenes.add(plain.mark(mark, board.cell("d4"))));
    }
    assertAllDiffer(scenes, palette, 60);
  }

  @Test
  void aRingDoesNotHideThePilesCount() {
    Position position = TestGames.referee("game44").board().position("black c3:brr");
    Cell cell = position.board().cell("c3");
    Scene plain = Scene.of(position);
    Scene ringed = plain.with(new Overlay.Drawn(Overlay.Pen.GREEN, cell, cell));
    Rectangle square = Geometry.of(plain, BOUNDS).bounds(cell).getBounds();
    int x = square.x + square.width * 88 / 100;
    int y = square.y + square.height * 47 / 100;
    int side = square.width * 14 / 100;

    assertThat(
            differences(
                paint(Painter.of(Palette.LIGHT), plain, 1).getSubimage(x, y, side, side),
                paint(Painter.of(Palette.LIGHT), ringed, 1).getSubimage(x, y, side, side)))
        .isZero();
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyCellIsFoundWhereItIsDrawnFromEverySeat(String id) {
    Position start = TestGames.referee(id).start().position();
    for (Seat seat : start.board().seats()) {
      Geometry geometry = Geometry.of(Scene.of(start).turnedTo(seat), BOUNDS);
      if (seat.hasForward()) {
        assertThat(seat.forward().leads(geometry.onBoard(Direction.NORTH))).isTrue();
      }
      assertThat(geometry.cellAt(new Point(1, 1))).isNull();
      for (Cell cell : start.board().cells()) {
        assertThat(geometry.cellAt(geometry.centre(cell))).isSameAs(cell);
        assertThat(BOUNDS.contains(geometry.bounds(cell))).isTrue();
        Cell above = cell.next(geometry.onBoard(Direction.NORTH));
        if (above != null) {
          assertThat(geometry.centre(above).getY()).isLessThan(geometry.centre(cell).getY());
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Palette.class)
  void everyPieceAndAnEmptySquareDifferWithoutColour(Palette palette) {
    Board board = TestGames.referee("game44").board();
    List<Scene> scenes = new ArrayList<>(List.of(Scene.of(Position.empty(board))));
    "bBrRyYwW".chars().forEach(c -> scenes.add(Scene.of(board.position("red a1:" + (char) c))));
    assertAllDiffer(scenes, palette, 15);
  }

  @Test
  void aPileShowsTheOwnerAndRankOfItsPrisoners() {
    Board board = TestGames.referee("game44").board();
    assertAllDiffer(
        Stream.of("wy", "wY", "ww", "wb", "wbr", "wrb", "wrB")
            .map(pile -> Scene.of(board.position("red a1:" + pile)))
            .toList(),
        Palette.PRINT,
        3);
  }

  @Test
  void everyMarkDiffersWithoutColour() {
    Position empty = Position.empty(TestGames.referee("outwit").board());
    List<Scene> scenes = new ArrayList<>(List.of(Scene.of(empty)));
    for (Mark mark : Mark.values()) {
      scenes.add(Scene.of(empty).mark(mark, empty.board().cell("e3")));
    }
    assertAllDiffer(scenes, Palette.LIGHT, 15);
  }

  @Test
  void drawsTheLargestBoardWithManySeatsAndTheTallestPile() {
    BoardBuilder builder = Board.builder(26, 26).stacking();
    for (int i = 0; i < 8; i++) {
      builder.seat(String.valueOf((char) ('a' + i)), 0x203040 * i, Direction.ALL.get(i), 64);
    }
    Board board = builder.build();
    Position position = board.position("a z26:" + "aBcDeFgH".repeat(8) + " a1:h");
    assertAllDiffer(
        List.of(Scene.of(Position.empty(board)), Scene.of(position)), Palette.PRINT, 20);
    Figure column =
        new Figures(board, null, Palette.LIGHT).pile(position.pile(board.cell("z26")), 16);
    assertThat(column.bounds().getHeight()).isCloseTo(16 * 0.3, within(0.05));
    assertThat(column.bounds().getWidth()).isGreaterThan(4);
  }

  @Test
  void theCacheStaysWithinItsBudget() {
    SpriteCache cache = new SpriteCache();
    Graphics2D graphics = new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB).createGraphics();
    View view = View.whole(TestGames.referee("lasca").board(), null);
    cache.paint(graphics, new BoardSprite(view, Palette.LIGHT), 0, 0, 10);
    long board = cache.pixels();
    for (int rgb = 0; rgb < 500; rgb++) {
      cache.paint(
          graphics,
          new RingSprite(Overlay.Pen.GREEN, new Color(rgb), false, Palette.LIGHT),
          0,
          0,
          10);
    }
    assertThat(cache.pixels()).isBetween(3 * board, 4 * board);
  }
}
