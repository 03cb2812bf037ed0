package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Region;

/** The empty board: frame, squares or lines, regions and coordinates. */
record BoardSprite(View view, Palette palette) implements Sprite {
  @Override
  public Figure figure() {
    Figure figure = new Figure();
    new FrameArt(view, palette).draw(figure);
    figure.fill(view.grid(), ground());
    if (view.hasPoints()) {
      drawPoints(figure);
    } else {
      drawSquares(figure);
    }
    // On paper the frame is white, and its inner edge would pass for one of the board's lines.
    if (!view.hasPoints() || palette != Palette.PRINT) {
      figure.line(view.grid(), Palette.INK, 0.025);
    }
    for (Region region : view.board().regions()) {
      new RegionArt(view, palette).draw(figure, region);
    }
    if (view.board().isNumbered()) {
      drawNumbers(figure);
    }
    return figure;
  }

  private Color ground() {
    return palette.ground(view.board());
  }

  private void drawPoints(Figure figure) {
    Path2D lines = new Path2D.Double();
    Path2D points = new Path2D.Double();
    for (Cell cell : view.board().cells()) {
      Point2D from = view.centre(cell);
      for (Direction way : Direction.ALL.subList(0, 4)) {
        Cell next = cell.next(way);
        if (next != null) {
          lines.append(Shapes.clipped(from, view.centre(next), view.grid()), false);
        }
      }
      if (view.shows(cell)) {
        points.append(Shapes.circle(from.getX(), from.getY(), 0.13), false);
      }
    }
    Color ink = Colours.mix(ground(), Colours.inkOn(ground()), palette.isPlain() ? 1 : 0.82);
    // In a black-and-white copy, an arrow has to stand out from the line that it runs along.
    boolean faint = palette == Palette.PRINT;
    figure.line(lines, faint ? Colours.mix(ground(), ink, 0.65) : ink, faint ? 0.04 : 0.06);
    figure.fill(points, ink);
  }

  private void drawSquares(Figure figure) {
    Board board = view.board();
    List<Cell> unplayed = new ArrayList<>();
    for (int rank = 0; rank < board.ranks(); rank++) {
      for (int file = 0; file < board.files(); file++) {
        Cell cell = board.at(file, rank);
        if (cell != null && !cell.isPlayable() && view.shows(cell)) {
          unplayed.add(cell);
        }
      }
    }
    Shape outside = Border.around(unplayed, view);
    boolean checkered = Palette.isCheckered(board);
    // Dark lines show on all but the darkest cloth, if they are stronger there.
    double light = Colours.luminance(ground());
    Color ink = light > 0.08 ? Palette.INK : Color.WHITE;
    Color line = Colours.mix(ground(), ink, palette.isPlain() || light < 0.3 ? 0.8 : 0.5);
    if (checkered) {
      figure.fill(outside, palette.square(board.look(), false));
    }
    if (!checkered || palette.isPlain()) {
      figure.line(gridLines(), line, checkered ? 0.012 : 0.024);
    }
    if (!checkered && !unplayed.isEmpty()) {
      figure.fill(outside, palette.outside(board.look())).line(outside, Palette.INK, 0.035);
    }
  }

  private Shape gridLines() {
    Rectangle2D grid = view.grid();
    Path2D lines = new Path2D.Double();
    for (int x = view.left() + 1; x < grid.getMaxX(); x++) {
      lines.append(Shapes.polyline(x, grid.getMinY(), x, grid.getMaxY()), false);
    }
    for (int y = view.top() + 1; y < grid.getMaxY(); y++) {
      lines.append(Shapes.polyline(grid.getMinX(), y, grid.getMaxX(), y), false);
    }
    return lines;
  }

  private void drawNumbers(Figure figure) {
    Path2D numbers = new Path2D.Double();
    for (Cell cell : view.board().cells()) {
      if (view.shows(cell)) {
        Point2D at = view.centre(cell);
        Shape number = new NumberSprite(cell.name(), view, palette).outline();
        numbers.append(Shapes.placed(number, at.getX(), at.getY(), 1), false);
      }
    }
    figure.fill(numbers, Colours.inkOn(ground()));
  }
}
