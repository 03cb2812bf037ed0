package org.whyboard.host.scene;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Seat;

/** Where a board's cells fall when it is painted into a rectangle. */
public final class Geometry {
  /** How many cells away a tap still hits a point. */
  private static final double REACH = 0.8;

  private final View view;
  private final double cellSize;
  private final double originX;
  private final double originY;

  private Geometry(View view, Rectangle2D bounds) {
    this.view = view;
    Rectangle2D extent = view.extent();
    double fit =
        Math.min(bounds.getWidth() / extent.getWidth(), bounds.getHeight() / extent.getHeight());
    double fitted = Math.max(fit, 0.01);
    // An even size puts the edges and centres of cells on whole pixels, which keeps them sharp.
    // It would cost a small diagram too much of its size.
    boolean snaps = fitted >= 32;
    cellSize = snaps ? 2 * Math.floor(fitted / 2 + 1e-9) : fitted;
    double x = bounds.getCenterX() - extent.getCenterX() * cellSize;
    double y = bounds.getCenterY() - extent.getCenterY() * cellSize;
    originX = snaps ? Math.rint(x) : x;
    originY = snaps ? Math.rint(y) : y;
  }

  public static Geometry of(Scene scene, Rectangle2D bounds) {
    return new Geometry(View.of(scene), bounds);
  }

  double cellSize() {
    return cellSize;
  }

  /** Returns the board with its frame and any reserves. */
  public Rectangle2D bounds() {
    return scaled(view.extent());
  }

  public Rectangle2D bounds(Cell cell) {
    return scaled(view.square(cell));
  }

  public Point2D centre(Cell cell) {
    Point2D centre = view.centre(cell);
    return new Point2D.Double(x(centre.getX()), y(centre.getY()));
  }

  /** Returns where a seat's reserve lies, on a board that has reserves. */
  public Rectangle2D bounds(Seat seat) {
    return scaled(new Trays(view).of(seat));
  }

  /** Returns the seat whose reserve lies under a point, or null. */
  public @Nullable Seat reserveAt(Point2D point) {
    return view.board().seats().stream()
        .filter(seat -> view.board().hasReserves() && bounds(seat).contains(point))
        .findFirst()
        .orElse(null);
  }

  /**
   * Returns the cell under a point, playable or not, or null if the point is off the grid. On a
   * board of lines it is the nearest playing point, or null if none is near.
   */
  public @Nullable Cell cellAt(Point2D point) {
    Point2D place = place(point);
    if (view.hasPoints()) {
      return view.board().cells().stream()
          .filter(cell -> view.shows(cell) && place.distance(cell.file(), cell.rank()) < REACH)
          .min(Comparator.comparingDouble(cell -> place.distance(cell.file(), cell.rank())))
          .orElse(null);
    }
    Cell cell = view.board().at((int) Math.round(place.getX()), (int) Math.round(place.getY()));
    return cell != null && view.shows(cell) ? cell : null;
  }

  /** Returns the file (x) and rank (y) under a point, with fractions, for {@link Scene#lifting}. */
  public Point2D place(Point2D point) {
    return view.place((point.getX() - originX) / cellSize, (point.getY() - originY) / cellSize);
  }

  /** Returns the direction on the board that appears as the given one, for the arrow keys. */
  Direction onBoard(Direction onScreen) {
    return view.onBoard(onScreen);
  }

  /** Returns where an arrow key leads: to the next square or point that way, or nowhere. */
  public Cell next(Cell from, Direction onScreen) {
    Direction way = onBoard(onScreen);
    if (!view.hasPoints()) {
      Cell next = view.board().at(from.file() + way.files(), from.rank() + way.ranks());
      return next == null ? from : next;
    }
    ToIntFunction<Cell> ahead =
        cell ->
            (cell.file() - from.file()) * way.files() + (cell.rank() - from.rank()) * way.ranks();
    ToIntFunction<Cell> aside =
        cell ->
            Math.abs(
                (cell.file() - from.file()) * way.ranks()
                    - (cell.rank() - from.rank()) * way.files());
    // Off the straight line, the nearest is best: no point of a slanting pattern is then skipped.
    return view.board().cells().stream()
        .filter(cell -> ahead.applyAsInt(cell) > 0)
        .min(
            Comparator.<Cell>comparingInt(cell -> cell == from.next(way) ? 0 : 1)
                .thenComparingInt(cell -> ahead.applyAsInt(cell) + 2 * aside.applyAsInt(cell)))
        .orElse(from);
  }

  double x(double cells) {
    return originX + cells * cellSize;
  }

  double y(double cells) {
    return originY + cells * cellSize;
  }

  private Rectangle2D scaled(Rectangle2D box) {
    return new Rectangle2D.Double(
        x(box.getX()), y(box.getY()), box.getWidth() * cellSize, box.getHeight() * cellSize);
  }
}
