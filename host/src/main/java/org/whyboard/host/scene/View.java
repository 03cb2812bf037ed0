package org.whyboard.host.scene;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Seat;

/**
 * Which part of a board is shown, and which way up. Its coordinates are cells from the top left of
 * the turned board.
 *
 * @param turns quarter turns anticlockwise
 */
record View(Board board, int turns, int left, int top, int columns, int rows) {
  private static final int SMALLEST_CROP = 5;

  static View whole(Board board, @Nullable Seat facing) {
    int turns = facing == null ? 0 : turnsFor(board, facing);
    boolean sideways = turns % 2 == 1;
    int columns = sideways ? board.ranks() : board.files();
    return new View(board, turns, 0, 0, columns, sideways ? board.files() : board.ranks());
  }

  /** Seats that head nowhere sit round the board in turn order. */
  private static int turnsFor(Board board, Seat seat) {
    return seat.hasForward()
        ? unturned(board, seat.forward()).ordinal() / 2
        : seat.index() * 4 / board.seats().size();
  }

  /** Returns how a direction appears before the board is turned. It is its own reverse. */
  private static Direction unturned(Board board, Direction direction) {
    return board.look().hasFirstRankOnTop()
        ? Direction.ALL.get(Math.floorMod(4 - direction.ordinal(), 8))
        : direction;
  }

  static View of(Scene scene) {
    View whole = whole(scene.board(), scene.facing());
    if (!scene.cropped()) {
      return whole;
    }
    List<Cell> marked = scene.overlays().stream().flatMap(each -> each.cells().stream()).toList();
    Rectangle2D action =
        Stream.concat(
                marked.stream(),
                scene.board().cells().stream()
                    .filter(cell -> !scene.position().isEmpty(cell))
                    .filter(cell -> marked.stream().anyMatch(near -> near.distanceTo(cell) <= 2)))
            .map(whole::square)
            .reduce(Rectangle2D::createUnion)
            .orElse(whole.grid());
    int side = (int) Math.max(SMALLEST_CROP, Math.max(action.getWidth(), action.getHeight()));
    int shorter = Math.min(whole.columns, whole.rows);
    // Most of a pattern of lines is harder to recognise than all of it.
    if (side >= (whole.hasPoints() ? shorter * 2 / 3 : shorter - 1)) {
      return whole;
    }
    int left = start(action.getCenterX(), side, whole.columns);
    int top = start(action.getCenterY(), side, whole.rows);
    return new View(whole.board, whole.turns, left, top, side, side);
  }

  private static int start(double centre, int side, int length) {
    return Math.max(0, Math.min(length - side, (int) Math.round(centre - side / 2.0)));
  }

  /** Whether pieces stand on points that lines join, and not on squares. */
  boolean hasPoints() {
    return !board.lines().isEmpty();
  }

  boolean hasSymbol(Seat.Symbol symbol) {
    return board.seats().stream().anyMatch(seat -> seat.symbol() == symbol);
  }

  /** Returns the width of the frame. A large board has small cells, so its frame takes more. */
  double margin() {
    double plain = board.isNumbered() && !board.look().paintsFarSides() ? 0.26 : 0.54;
    if (Math.max(board.files(), board.ranks()) < SMALLEST_CROP) {
      return plain * 0.6;
    }
    return plain * Math.max(1, Math.max(columns, rows) / 16.0);
  }

  /** Returns the cells that are shown. */
  Rectangle2D grid() {
    return new Rectangle2D.Double(left, top, columns, rows);
  }

  /** Returns all the cells, shown or not. */
  Rectangle2D wholeGrid() {
    return turns % 2 == 0
        ? new Rectangle2D.Double(0, 0, board.files(), board.ranks())
        : new Rectangle2D.Double(0, 0, board.ranks(), board.files());
  }

  /** Returns the cells, the frame and the line around it. */
  Rectangle2D framed() {
    return Shapes.grown(grid(), margin() + 0.02);
  }

  /** Returns the whole picture, with any reserves. */
  Rectangle2D extent() {
    Rectangle2D framed = framed();
    double trays = new Trays(this).room();
    return new Rectangle2D.Double(
        framed.getX() - trays, framed.getY(), framed.getWidth() + 2 * trays, framed.getHeight());
  }

  Point2D centre(Cell cell) {
    return point(cell.file(), cell.rank());
  }

  Rectangle2D square(Cell cell) {
    Point2D centre = centre(cell);
    return new Rectangle2D.Double(centre.getX() - 0.5, centre.getY() - 0.5, 1, 1);
  }

  boolean shows(Cell cell) {
    return grid().contains(centre(cell));
  }

  Point2D point(double file, double rank) {
    double x = file + 0.5;
    double y = board.look().hasFirstRankOnTop() ? rank + 0.5 : board.ranks() - rank - 0.5;
    return switch (turns) {
      case 0 -> new Point2D.Double(x, y);
      case 1 -> new Point2D.Double(y, board.files() - x);
      case 2 -> new Point2D.Double(board.files() - x, board.ranks() - y);
      default -> new Point2D.Double(board.ranks() - y, x);
    };
  }

  /** The reverse of {@link #point}: returns the file as x and the rank as y. */
  Point2D place(double x, double y) {
    Point2D place =
        switch (turns) {
          case 0 -> new Point2D.Double(x - 0.5, board.ranks() - y - 0.5);
          case 1 -> new Point2D.Double(board.files() - y - 0.5, board.ranks() - x - 0.5);
          case 2 -> new Point2D.Double(board.files() - x - 0.5, y - 0.5);
          default -> new Point2D.Double(y - 0.5, x - 0.5);
        };
    return board.look().hasFirstRankOnTop()
        ? new Point2D.Double(place.getX(), board.ranks() - 1 - place.getY())
        : place;
  }

  /** The reverse of {@link #shown}. */
  Direction onBoard(Direction shown) {
    return unturned(board, Direction.ALL.get((shown.ordinal() + 2 * turns) % 8));
  }

  /** Returns how a direction on the board appears, with north at the top of the picture. */
  Direction shown(Direction direction) {
    return Direction.ALL.get(Math.floorMod(unturned(board, direction).ordinal() - 2 * turns, 8));
  }
}
