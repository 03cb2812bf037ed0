package org.whyboard.host.scene;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.whyboard.host.scene.ArrowSprite.Style;
import org.whyboard.host.scene.Sprite.Placed;

/** All the arrows of a picture. Those that would run along each other get a lane each. */
final class Arrows {
  /** Enough for two heads side by side. */
  private static final double LANE = 0.39;

  /** Arrows that meet at a wider angle only cross. */
  private static final double NEARLY_PARALLEL = Math.cos(Math.toRadians(20));

  /**
   * An arrow from a point.
   *
   * @param under whether it passes under the pieces
   */
  private record Arrow(ArrowSprite sprite, Point2D start, boolean under) {
    /** Returns the point that lies a share of the way to the tip. */
    Point2D at(double share) {
      return new Point2D.Double(
          start.getX() + sprite.x() * share, start.getY() + sprite.y() * share);
    }

    boolean passes(Point2D point) {
      return at(Math.max(0, Math.min(1, reach(point) / length()))).distance(point) < LANE;
    }

    double length() {
      return Math.hypot(sprite.x(), sprite.y());
    }

    /** Returns how far along this arrow a point is. */
    double reach(Point2D point) {
      double x = point.getX() - start.getX();
      return (x * sprite.x() + (point.getY() - start.getY()) * sprite.y()) / length();
    }

    boolean runsAlong(Arrow other) {
      double one = reach(other.start);
      double two = reach(other.at(1));
      double from = Math.max(0, Math.min(one, two));
      double to = Math.min(length(), Math.max(one, two));
      return Math.abs(two - one) > NEARLY_PARALLEL * other.length()
          && to - from > 0.5
          && other.passes(at((from + to) / 2 / length()));
    }
  }

  private final List<Arrow> arrows = new ArrayList<>();

  void add(ArrowSprite sprite, Point2D start, boolean under) {
    Arrow arrow = new Arrow(sprite, start, under);
    if (!arrows.contains(arrow)) {
      arrows.add(arrow);
    }
  }

  /** Returns whether an arrow goes through a point. */
  boolean cross(Point2D point) {
    return arrows.stream().anyMatch(arrow -> arrow.passes(point));
  }

  /** Returns those under the pieces, or those over them. Where two cross, the shorter is on top. */
  List<Placed> placed(boolean under) {
    List<Placed> placed = new ArrayList<>();
    List<Arrow> left = new ArrayList<>(arrows);
    while (!left.isEmpty()) {
      List<Arrow> bundle = takeBundle(left);
      int[] lanes = lanes(bundle);
      int last = 0;
      for (int lane : lanes) {
        last = Math.max(last, lane);
      }
      // One direction serves the whole bundle, or two that are nearly upright could swap sides.
      Point2D up = bundle.get(0).sprite.up();
      for (int i = 0; i < lanes.length; i++) {
        Arrow arrow = bundle.get(i);
        double aside = (last / 2.0 - lanes[i]) * LANE;
        if (arrow.under == under) {
          double x = arrow.start.getX() + up.getX() * aside;
          placed.add(new Placed(arrow.sprite, x, arrow.start.getY() + up.getY() * aside));
        }
      }
    }
    placed.sort(Comparator.comparingDouble(Arrows::length).reversed());
    return placed;
  }

  private static double length(Placed placed) {
    return placed.sprite() instanceof ArrowSprite arrow ? Math.hypot(arrow.x(), arrow.y()) : 0;
  }

  /** Takes an arrow and all that run along it, or along those. Arches come first, to lie on top. */
  private static List<Arrow> takeBundle(List<Arrow> left) {
    List<Arrow> bundle = new ArrayList<>(List.of(left.remove(0)));
    for (int i = 0; i < bundle.size(); i++) {
      List<Arrow> along = left.stream().filter(bundle.get(i)::runsAlong).toList();
      bundle.addAll(along);
      left.removeAll(along);
    }
    bundle.sort(Comparator.comparing(arrow -> arrow.sprite.style() != Style.ARCHED));
    return bundle;
  }

  /** Gives each arrow the first lane that is free along its way. */
  private static int[] lanes(List<Arrow> bundle) {
    int[] lanes = new int[bundle.size()];
    for (int i = 0; i < lanes.length; i++) {
      boolean[] taken = new boolean[lanes.length];
      for (int earlier = 0; earlier < i; earlier++) {
        taken[lanes[earlier]] |= bundle.get(earlier).runsAlong(bundle.get(i));
      }
      while (taken[lanes[i]]) {
        lanes[i]++;
      }
    }
    return lanes;
  }
}
