package org.whyboard.host.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Seat;

/** What keeps boards calm, and pieces legible from the back of a room and on a copy. */
class LookTest {
  /** The side of a worksheet's diagram, in points. */
  private static final double DIAGRAM = 156;

  private final Board board = TestGames.referee("game44").board();
  private final View view = View.whole(board, null);

  private Pile pile(String pieces) {
    return board.position("red a1:" + pieces).pile(board.cell("a1"));
  }

  private static double contrast(Color one, Color other) {
    double ratio = (Colours.luminance(one) + 0.05) / (Colours.luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  private static List<Figure.Layer> fills(Figure figure) {
    return figure.layers().stream().filter(layer -> layer.width() == 0).toList();
  }

  @ParameterizedTest
  @EnumSource(Palette.class)
  void game44IsPlayedOnWhiteSquaresAmongGreyOnes(Palette palette) {
    assertThat(Colours.luminance(palette.square(board.look(), true))).isGreaterThan(0.75);
    assertThat(Colours.luminance(palette.square(board.look(), false))).isBetween(0.25, 0.7);
  }

  @Test
  void aPawnBearsOneSignAndPointsForwardHoweverTheBoardIsTurned() {
    for (Seat facing : board.seats()) {
      View turned = View.whole(board, facing);
      PieceArt art = new PieceArt(turned, Palette.PRINT);
      for (Seat seat : board.seats()) {
        Direction way = turned.shown(seat.forward());
        double x = way.files() * 0.46;
        double y = -way.ranks() * 0.46;
        List<Figure.Layer> pawn = art.flat(seat.plain()).layers();
        assertThat(pawn).as("an edge, a disc and a symbol").hasSize(3);
        assertThat(pawn.get(1).shape().contains(x, y)).isTrue();
        assertThat(pawn.get(1).shape().contains(-x, -y)).isFalse();
        assertThat(art.outline(seat.special(), PieceArt.RADIUS).contains(x, y)).isFalse();
      }
    }
  }

  @Test
  void aCrownShowsOnYellow() {
    List<Figure.Layer> king =
        fills(new PieceArt(view, Palette.LIGHT).flat(board.seat("yellow").special()));
    assertThat(contrast(king.get(0).colour(), king.get(1).colour())).isGreaterThan(7);
    assertThat(contrast(king.get(1).colour(), king.get(2).colour())).isGreaterThan(7);
  }

  @ParameterizedTest
  @EnumSource(Palette.class)
  void theCountCoversNoSymbolAndNoCrown(Palette palette) {
    for (int height = 2; height <= 12; height++) {
      Figure pile =
          new PileSprite(pile("RYWB".repeat(3).substring(0, height)), view, palette).figure();
      Area count =
          new Area(new CountSprite(height, view, palette).figure().layers().get(0).shape());
      // Discs, edges and bars are as wide as the pile.
      List<Rectangle2D> signs =
          fills(pile).stream()
              .map(layer -> layer.shape().getBounds2D())
              .filter(box -> box.getWidth() < 0.7)
              .toList();
      if (CountSprite.isNeeded(height, palette)) {
        assertThat(signs).as("%d high", height).isNotEmpty().noneMatch(count::intersects);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Palette.class)
  void aRingAroundAPileCutsThroughNoPrisoner(Palette palette) {
    Area outside = new Area();
    fills(new PileSprite(pile("rbyw"), view, palette).figure())
        .forEach(layer -> outside.add(new Area(layer.shape())));
    outside.subtract(new Area(PileSprite.surround(palette)));
    assertThat(outside.isEmpty()).isTrue();
  }

  @Test
  void onAWorksheetEachOfFourPiecesInAPileIsOverThreePointsThick() {
    double cell = DIAGRAM / view.extent().getWidth();
    assertThat(fills(new PileSprite(pile("rbyw"), view, Palette.PRINT).figure()))
        .extracting(layer -> layer.shape().getBounds2D())
        .filteredOn(box -> box.getWidth() > 0.7)
        .hasSize(4)
        .allMatch(bar -> bar.getHeight() * cell > 3);
  }

  @Test
  void onAWorksheetTheNumbersOfTenByTenAreSetInSixPoints() {
    View large = View.whole(TestGames.referee("international").board(), null);
    double cell = DIAGRAM / large.extent().getWidth();
    double sixPoints = Lettering.centred("48", 0, 0, 6).getBounds2D().getHeight();
    assertThat(
            new NumberSprite("48", large, Palette.PRINT).outline().getBounds2D().getHeight() * cell)
        .isGreaterThan(sixPoints);
  }

  @ParameterizedTest
  @EnumSource(Palette.class)
  void aZoneIsPaleAndStriped(Palette palette) {
    Figure zone = new Figures(board, null, palette).region(board.region("zones"));
    assertThat(fills(zone)).allMatch(layer -> Colours.luminance(layer.colour()) > 0.55);
    assertThat(zone.layers()).anyMatch(layer -> layer.width() > 0);
  }

  @ParameterizedTest
  @EnumSource(Palette.class)
  void anEmptyPileIsOnlyAFloorInTheRoomOfOnePiece(Palette palette) {
    Figures figures = new Figures(board, null, palette);
    Figure empty = figures.pile(Pile.EMPTY, 8);
    assertThat(empty.layers()).allMatch(layer -> layer.shape().getBounds2D().getHeight() == 0);
    assertThat(Shapes.grown(empty.bounds(), 0.01).contains(figures.pile(pile("w"), 8).bounds()))
        .isTrue();
  }
}
