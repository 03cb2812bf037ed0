package org.whyboard.host.scene;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.whyboard.host.scene.Sprite.Placed;
import org.whyboard.rules.Cell;

/** Lays out what a scene's captures leave behind: the ghosts, and each prisoner's way from one. */
final class Captures {
  private static final double CORNER = 0.43;

  private record Spot(Point2D at, double radius) {}

  private final Scene scene;
  private final View view;
  private final Palette palette;
  private final List<Placed> ghosts = new ArrayList<>();
  private final Map<Cell, List<Spot>> spots = new HashMap<>();

  Captures(Scene scene, View view, Palette palette, Arrows arrows) {
    this.scene = scene;
    this.view = view;
    this.palette = palette;
    for (Overlay overlay : scene.overlays()) {
      if (overlay instanceof Overlay.Ghost ghost) {
        add(ghost, arrows);
      }
    }
  }

  List<Placed> ghosts() {
    return ghosts;
  }

  List<Placed> ways() {
    List<Placed> ways = new ArrayList<>();
    for (Overlay overlay : scene.overlays()) {
      if (overlay instanceof Overlay.Trail trail && trail.way() == Overlay.Way.CARRY) {
        Cell to = trail.cells().get(1);
        Point2D end = view.centre(to);
        Spot from = nearest(trail.cells().get(0), end);
        double x = from.at.getX() - end.getX();
        double y = from.at.getY() - end.getY();
        Sprite way = new CarrySprite(x, y, from.radius, scene.isOccupied(to), palette);
        ways.add(new Placed(way, end.getX(), end.getY()));
      }
    }
    return ways;
  }

  private Spot nearest(Cell cell, Point2D to) {
    return spots.getOrDefault(cell, List.of()).stream()
        .min(Comparator.comparingDouble(spot -> spot.at.distance(to)))
        .orElseGet(() -> new Spot(view.centre(cell), PieceArt.RADIUS));
  }

  private void add(Overlay.Ghost ghost, Arrows arrows) {
    Cell cell = ghost.cell();
    List<Spot> taken = spots.computeIfAbsent(cell, key -> new ArrayList<>());
    boolean shares = scene.isOccupied(cell) || !taken.isEmpty();
    Point2D at = shares ? corner(cell, taken, arrows) : view.centre(cell);
    GhostSprite sprite = new GhostSprite(ghost.piece(), ghost.gone(), shares, view, palette);
    taken.add(new Spot(at, sprite.radius()));
    ghosts.add(new Placed(sprite, at.getX(), at.getY()));
  }

  /** Returns a free corner, if possible a lower one that no arrow goes through. */
  private Point2D corner(Cell cell, List<Spot> taken, Arrows arrows) {
    Point2D centre = view.centre(cell);
    return Stream.of(CORNER, -CORNER)
        .<Point2D>flatMap(
            y ->
                Stream.of(-CORNER, CORNER)
                    .map(x -> new Point2D.Double(centre.getX() + x, centre.getY() + y)))
        .min(
            Comparator.<Point2D, Boolean>comparing(
                    at -> taken.stream().anyMatch(spot -> spot.at.equals(at)))
                .thenComparing(arrows::cross))
        .orElseThrow();
  }
}
