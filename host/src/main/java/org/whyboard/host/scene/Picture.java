package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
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
  private final Arrows arrows = new Arrows();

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
    scene.overlays().forEach(this::collectArrows);
    arrows.placed(/* under= */ true).forEach(this::addArrow);
    List<Cell> piles =
        scene.board().cells().stream()
            .filter(cell -> !scene.position().isEmpty(cell) && view.shows(cell))
            .toList();
    piles.forEach(this::addPile);
    scene.overlays().forEach(this::addRing);
    Captures captures = new Captures(scene, view, palette, arrows);
    parts.addAll(captures.ghosts());
    arrows.placed(/* under= */ false).forEach(this::addArrow);
    parts.addAll(captures.ways());
    scene.overlays().forEach(this::addLines);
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

  private void addPile(Cell cell) {
    Pile pile = scene.position().pile(cell);
    Point2D at = view.centre(cell);
    int taken = taken(cell);
    if (taken > 0) {
      add(new PrisonersSprite(pile.height(), taken, /* behind= */ true, view, palette), at);
    }
    add(new PileSprite(pile, view, palette), at);
    if (taken > 0) {
      add(new PrisonersSprite(pile.height(), taken, /* behind= */ false, view, palette), at);
    }
  }

  /** Returns how many of a pile's pieces are new prisoners. */
  private int taken(Cell cell) {
    int taken = 0;
    for (Overlay overlay : scene.overlays()) {
      if (overlay instanceof Overlay.Prisoners prisoners && prisoners.cell() == cell) {
        taken = Math.max(taken, prisoners.count());
      }
    }
    return Math.min(taken, scene.position().pile(cell).height() - 1);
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
    double progress = moving.progress();
    Sprite pile = new PileSprite(moving.pile(), view, palette);
    Sprite sprite =
        switch (moving.act()) {
          case GLIDE -> pile;
          case JUMP -> {
            double height = Math.sin(Math.PI * progress);
            at.setLocation(at.getX(), at.getY() - 0.4 * height);
            yield new ScaledSprite(pile, 1 + 0.15 * height, 1);
          }
          case ARRIVE -> arriving(pile, moving, at);
          case TURN -> new ScaledSprite(pile, 1, Math.abs(Math.cos(Math.PI * progress)));
          case LEAVE -> {
            at.setLocation(at.getX(), at.getY() - 0.8 * progress);
            yield new ScaledSprite(pile, 1 - 0.95 * progress, 1);
          }
          case TUCK -> {
            Point2D from = view.centre(Objects.requireNonNull(moving.from()));
            double x = from.getX() - at.getX();
            yield new TuckSprite(
                moving.pile(), x, from.getY() - at.getY(), progress, view, palette);
          }
        };
    add(sprite, at);
    if (moving.act() != Scene.Act.TUCK) {
      addCount(moving.pile(), at);
    }
  }

  /** Returns a piece at the size that it has on its way in, and moves the point to where it is. */
  private Sprite arriving(Sprite piece, Scene.Moving moving, Point2D at) {
    double away = 1 - moving.progress();
    double startSize = 1.7;
    if (withTrays) {
      Trays trays = new Trays(view);
      Seat seat = moving.pile().top().seat();
      int count = Math.min(scene.position().reserve(seat) + 1, Trays.MOST_DRAWN);
      Point2D slot = trays.slot(seat, count - 1, count);
      at.setLocation(
          at.getX() + (slot.getX() - at.getX()) * away,
          at.getY() + (slot.getY() - at.getY()) * away);
      startSize = trays.pieceSize();
    }
    return new ScaledSprite(piece, 1 + (startSize - 1) * away, 1);
  }

  private void addCount(Pile pile, Point2D at) {
    if (CountSprite.isNeeded(pile.height(), palette)) {
      add(new CountSprite(pile.height(), view, palette), at);
    }
  }

  private void addMarks(boolean under) {
    for (Overlay overlay : scene.overlays()) {
      if (overlay instanceof Overlay.Marked marked
          && MarkSprite.liesUnder(marked.mark()) == under) {
        Cell cell = marked.cell();
        add(new MarkSprite(marked.mark(), scene.height(cell), view, palette), view.centre(cell));
        addNumber(cell);
      }
    }
  }

  private void addLines(Overlay overlay) {
    if (overlay instanceof Overlay.Placing placing) {
      Cell cell = placing.cell();
      add(
          new PlacingSprite(placing.way(), placing.piece(), scene.isOccupied(cell), view, palette),
          view.centre(cell));
    } else if (overlay instanceof Overlay.Row row) {
      addRow(row, false);
    } else if (overlay instanceof Overlay.Barrier barrier) {
      add(new BarrierSprite(view.shown(barrier.direction()), palette), view.centre(barrier.cell()));
    } else if (overlay instanceof Overlay.Ghost || overlay instanceof Overlay.Trail) {
      overlay.cells().stream().limit(1).forEach(this::addNumber);
    }
  }

  private void addRing(Overlay overlay) {
    if (overlay instanceof Overlay.Drawn drawn && drawn.from() == drawn.to()) {
      boolean onPile = scene.height(drawn.from()) > 1;
      Sprite ring = new RingSprite(drawn.pen(), palette.pen(drawn.pen()), onPile, palette);
      add(ring, view.centre(drawn.from()));
    }
  }

  private void collectArrows(Overlay overlay) {
    if (overlay instanceof Overlay.Trail trail && trail.way() != Overlay.Way.CARRY) {
      addTrail(trail);
    } else if (overlay instanceof Overlay.Drawn drawn && drawn.from() != drawn.to()) {
      Style style = highestBetween(drawn.from(), drawn.to()) > 0 ? Style.ARCHED : Style.STRAIGHT;
      ArrowSprite arrow =
          arrow(style, drawn.from(), drawn.to(), palette.pen(drawn.pen()), drawn.pen());
      arrows.add(arrow, view.centre(drawn.from()), /* under= */ false);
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
      // A move that is being asked about must not hide the pile that it jumps.
      boolean under =
          trail.way() == Overlay.Way.POSSIBLE && cells.get(0).distanceTo(cells.get(1)) > 1;
      Cell from = cells.get(hop - 1);
      if (from != cells.get(hop)) {
        arrows.add(arrow(style, from, cells.get(hop), colour, null), view.centre(from), under);
      }
    }
  }

  private ArrowSprite arrow(
      Style style, Cell from, Cell to, Color colour, Overlay.@Nullable Pen pen) {
    Point2D start = view.centre(from);
    Point2D end = view.centre(to);
    double x = end.getX() - start.getX();
    double y = end.getY() - start.getY();
    return new ArrowSprite(
        style, x, y, scene.height(from), highestBetween(from, to), scene.height(to), colour, pen);
  }

  /** Arrows go by the pieces, which on numbered squares stand off the middle. */
  private void addArrow(Placed arrow) {
    double shift = NumberSprite.shift(view, palette);
    Sprite sprite = shift == 0 ? arrow.sprite() : new ShiftedSprite(arrow.sprite(), shift);
    parts.add(new Placed(sprite, arrow.x(), arrow.y()));
  }

  private int highestBetween(Cell from, Cell to) {
    Direction way = from.directionTo(to);
    if (way == null) {
      return 0;
    }
    int highest = 0;
    for (Cell cell = from.next(way); cell != null && cell != to; cell = cell.next(way)) {
      highest = Math.max(highest, scene.height(cell));
    }
    return highest;
  }

  /** Writes a square's number again, over what has been drawn across it. */
  private void addNumber(Cell cell) {
    if (scene.board().isNumbered()) {
      add(new NumberSprite(cell.name(), view, palette), view.centre(cell));
    }
  }

  private void add(Sprite sprite, Point2D at) {
    parts.add(new Placed(sprite, at.getX(), at.getY()));
  }
}
