package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Region;
import org.whyboard.rules.Seat;

/** Draws corners, danger zones and dots. */
record RegionArt(View view, Palette palette) {
  void draw(Figure figure, Region region) {
    List<Cell> shown = region.cells().stream().filter(view::shows).toList();
    for (Cell cell : shown) {
      Point2D centre = view.centre(cell);
      figure.add(cell(region), centre.getX(), centre.getY(), 1);
    }
    if (region.style() == Region.Style.AREA && !shown.isEmpty()) {
      figure.line(Border.around(shown, view), dark(), 0.075);
    } else if (region.style() == Region.Style.CORNER_DOTS) {
      drawCorners(figure, region);
    }
  }

  /** An outer corner is one that only one of the region's squares has. */
  private void drawCorners(Figure figure, Region region) {
    Map<Point2D, Integer> corners = new LinkedHashMap<>();
    for (Cell cell : region.cells()) {
      for (Direction way : Direction.DIAGONAL) {
        corners.merge(
            view.point(cell.file() + way.files() / 2.0, cell.rank() + way.ranks() / 2.0),
            1,
            Integer::sum);
      }
    }
    Rectangle2D inside = Shapes.grown(view.grid(), -0.1);
    corners.forEach(
        (at, squares) -> {
          if (squares == 1 && inside.contains(at)) {
            figure.fill(Shapes.circle(at.getX(), at.getY(), 0.075), dark());
          }
        });
  }

  /** Returns one of a region's cells on its own, for a legend. */
  Figure sample(Region region) {
    return new Figure()
        .fill(Shapes.square(0.5), ground())
        .add(cell(region), 0, 0, 1)
        .line(Shapes.square(0.5), dark(), region.style() == Region.Style.AREA ? 0.075 : 0.025);
  }

  private Figure cell(Region region) {
    Color dot = Colours.mix(ground(), Colours.inkOn(ground()), palette.isPlain() ? 0.7 : 0.55);
    return switch (region.style()) {
      case AREA -> area(region.seat());
      case HAZARD -> hazard();
      case DOT -> new Figure().fill(Shapes.circle(0, 0, 0.065), dot);
      case LARGE_DOT -> new Figure().fill(Shapes.circle(0, 0, 0.14), dot);
      case CORNER_DOTS -> new Figure();
    };
  }

  private Figure area(@Nullable Seat seat) {
    Color own = seat == null ? Colours.inkOn(ground()) : new Color(seat.colour());
    Color tint = Colours.mix(ground(), own, seat == null || palette.isPlain() ? 0.2 : 0.5);
    Color ink = Colours.mix(tint, Colours.inkOn(tint), palette.isPlain() ? 0.5 : 0.3);
    Figure figure = new Figure().fill(Shapes.square(0.5), tint);
    figure.line(Shapes.square(0.5), Colours.mix(tint, Palette.INK, 0.55), 0.024);
    return seat == null ? figure : figure.fill(Shapes.placed(Symbols.of(seat), 0, 0, 0.15), ink);
  }

  /** Stripes reach the corners, so that an occupied zone is still a zone, and no piece has any. */
  private Figure hazard() {
    Color tint = Colours.mix(ground(), palette.danger(), palette == Palette.PRINT ? 0 : 0.12);
    Color stripe =
        palette.isPlain()
            ? Colours.mix(tint, Palette.INK, 0.55)
            : Colours.mix(tint, palette.danger(), 0.3);
    Path2D stripes = new Path2D.Double();
    for (int i = -3; i <= 3; i++) {
      Point2D from = new Point2D.Double(i * 0.25 - 1, 1);
      Point2D to = new Point2D.Double(i * 0.25 + 1, -1);
      stripes.append(Shapes.clipped(from, to, Shapes.square(0.475)), false);
    }
    return new Figure()
        .fill(Shapes.square(0.5), tint)
        .line(stripes, stripe, palette.isPlain() ? 0.028 : 0.036)
        .line(
            Shapes.square(0.475),
            palette.isPlain() ? Colours.mix(tint, Palette.INK, 0.72) : stripe,
            0.05);
  }

  private Color ground() {
    return palette.ground(view.board());
  }

  private Color dark() {
    return Colours.mix(ground(), Palette.INK, palette.isPlain() ? 1 : 0.85);
  }
}
