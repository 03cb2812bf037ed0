package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.ArrowSprite.Style;
import org.whyboard.host.scene.Sprite.Placed;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/** A scene laid out as sprites, from back to front. Every output draws exactly this list. */
public final class Picture {
  private final Scene scene;
  private final View view;
  private final Palette palette;
  private final boolean withTrays;
  private final List<Placed> parts = new ArrayList<>();

  public Picture(Scene scene, Palette palette) {
    this(scene, palette, scene.board().hasReserves());
  }

  private Picture(Scene scene, Palette palette, boolean withTrays) {
    this.withTrays = withTrays;
    this.scene = scene;
    this.view = View.of(scene);
    this.palette = palette;
    parts.add(new Placed(new BoardSprite(view, palette), 0, 0));
    if (withTrays) {
      scene.board().seats().forEach(this::addReserve);
    }
    for (Overlay overlay : scene.overlays()) {
      if (overlay instanceof Overlay.Row row && !palette.isPlain()) {
        addRow(row, true);
      }
    }
    addMarks(true);
    scene.overlays().stream().filter(Picture::passesUnder).forEach(this::addLines);
    List<Cell> piles =
        scene.board().cells().stream()
            .filter(cell -> isOccupied(cell) && view.shows(cell))
            .toList();
    for (Cell cell : piles) {
      add(new PileSprite(scene.position().pile(cell), view, palette), view.centre(cell));
    }
    scene.overlays().stream().filter(each -> !passesUnder(each)).forEach(this::addLines);
    addMarks(false);
    piles.forEach(cell -> addCount(scene.position().pile(cell), view.centre(cell)));
    Scene.Moving moving = scene.moving();
    if (moving != null) {
      addMoving(moving);
    }
  }

  /** Returns an empty board to play on, with all the room that reserves would take. */
  public static Picture ofBoard(Board board, Palette palette) {
    return new Picture(Scene.of(Position.empty(board)), palette, false);
  }

  /** Returns the rectangle, in cells, that holds the board, its frame and any reserves. */
  public Rectangle2D extent() {
    return withTrays ? view.extent() : view.framed();
  }

  /** Returns where a cell lies in the {@link #extent}. */
  public Rectangle2D square(Cell cell) {
    return view.square(cell);
  }

  public List<Placed> parts() {
    return Collections.unmodifiableList(parts);
  }

  /** A move that is being asked about must not hide the pile that it jumps. */
  private static boolean passesUnder(Overlay overlay) {
    List<Cell> cells = overlay.cells();
    return overlay instanceof Overlay.Trail trail
        && trail.way() == Overlay.Way.POSSIBLE
        && cells.size() > 1
        && cells.get(0).distanceTo(cells.get(1)) > 1;
  }

  private void addRow(Overlay.Row row, boolean band) {
    Point2D start = view.centre(row.first());
    Point2D end = view.centre(row.last());
    add(new RowSprite(end.getX() - start.getX(), end.getY() - start.getY(), band, palette), start);
  }

  private void addReserve(Seat seat) {
    parts.add(
        new Placed(new TraySprite(seat, scene.position().reserve(seat), view, palette), 0, 0));
  }

  private void addMoving(Scene.Moving moving) {
    Point2D at = view.point(moving.file(), moving.rank());
    double away = moving.away();
    double startSize = 1.7;
    if (away > 0 && withTrays) {
      Trays trays = new Trays(view);
      Seat seat = moving.pile().top().seat();
      int count = Math.min(scene.position().reserve(seat) + 1, Trays.MOST_DRAWN);
      Point2D slot = trays.slot(seat, count - 1, count);
      at.setLocation(
          at.getX() + (slot.getX() - at.getX()) * away,
          at.getY() + (slot.getY() - at.getY()) * away);
      startSize = trays.pieceSize();
    }
    Sprite pile = new PileSprite(moving.pile(), view, palette);
    boolean plain = away == 0 && moving.width() == 1;
    add(plain ? pile : new ScaledSprite(pile, 1 + (startSize - 1) * away, moving.width()), at);
    addCount(moving.pile(), at);
  }

  private void addCount(Pile pile, Point2D at) {
    if (pile.height() > 1) {
      add(new CountSprite(pile.height(), view), at);
    }
  }

  private void addMarks(boolean under) {
    for (Overlay overlay : scene.overlays()) {
      if (overlay instanceof Overlay.Marked marked
          && MarkSprite.liesUnder(marked.mark()) == under) {
        Cell cell = marked.cell();
        add(new MarkSprite(marked.mark(), isOccupied(cell), view, palette), view.centre(cell));
        if (scene.board().isNumbered()) {
          add(new NumberSprite(cell.name()), view.centre(cell));
        }
      }
    }
  }

  private void addLines(Overlay overlay) {
    if (overlay instanceof Overlay.Trail trail) {
      addTrail(trail);
    } else if (overlay instanceof Overlay.Placing placing) {
      Cell cell = placing.cell();
      add(
          new PlacingSprite(placing.way(), placing.piece(), isOccupied(cell), view, palette),
          view.centre(cell));
    } else if (overlay instanceof Overlay.Row row) {
      addRow(row, false);
    } else if (overlay instanceof Overlay.Barrier barrier) {
      add(new BarrierSprite(view.shown(barrier.direction()), palette), view.centre(barrier.cell()));
    } else if (overlay instanceof Overlay.Removed removed) {
      Cell cell = removed.cell();
      add(new RemovedSprite(removed.piece(), isOccupied(cell), view, palette), view.centre(cell));
    } else if (overlay instanceof Overlay.Drawn drawn) {
      Color colour = palette.pen(drawn.pen());
      if (drawn.from() == drawn.to()) {
        add(new RingSprite(drawn.pen(), colour), view.centre(drawn.from()));
      } else {
        Style style = crossesAPiece(drawn.from(), drawn.to()) ? Style.ARCHED : Style.STRAIGHT;
        addArrow(style, drawn.from(), drawn.to(), colour, drawn.pen());
      }
    }
  }

  private void addTrail(Overlay.Trail trail) {
    List<Cell> cells = trail.cells();
    Color colour = trail.way() == Overlay.Way.REFUSED ? palette.danger() : palette.path();
    for (int hop = 1; hop < cells.size(); hop++) {
      Style style =
          switch (trail.way()) {
            case MOVE -> Style.STRAIGHT;
            case JUMP -> Style.ARCHED;
            case CARRY, POSSIBLE -> Style.DASHED;
            case REFUSED -> hop == cells.size() - 1 ? Style.BARRED : Style.DASHED;
          };
      if (cells.get(hop - 1) != cells.get(hop)) {
        addArrow(style, cells.get(hop - 1), cells.get(hop), colour, null);
      }
    }
  }

  private void addArrow(Style style, Cell from, Cell to, Color colour, Overlay.@Nullable Pen pen) {
    Point2D start = view.centre(from);
    Point2D end = view.centre(to);
    double x = end.getX() - start.getX();
    double y = end.getY() - start.getY();
    add(new ArrowSprite(style, x, y, isOccupied(from), isOccupied(to), colour, pen), start);
  }

  private boolean crossesAPiece(Cell from, Cell to) {
    Direction way = from.directionTo(to);
    if (way == null) {
      return false;
    }
    for (Cell cell = from.next(way); cell != null && cell != to; cell = cell.next(way)) {
      if (isOccupied(cell)) {
        return true;
      }
    }
    return false;
  }

  private boolean isOccupied(Cell cell) {
    return !scene.position().isEmpty(cell);
  }

  private void add(Sprite sprite, Point2D at) {
    parts.add(new Placed(sprite, at.getX(), at.getY()));
  }
}
