package org.whyboard.host.scene;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.whyboard.rules.Cell;

/** The line around a group of squares, and around any holes in it. */
final class Border {
  /** One side of a square: where it starts, and which way it runs with the square on its right. */
  private record Side(int x, int y, int across, int down) {
    Side then(int nextAcross, int nextDown) {
      return new Side(x + across, y + down, nextAcross, nextDown);
    }

    Side right() {
      return then(-down, across);
    }
  }

  private Border() {}

  static Shape around(List<Cell> cells, View view) {
    Set<Side> sides = new LinkedHashSet<>();
    for (Cell cell : cells) {
      Rectangle2D square = view.square(cell);
      Side side = new Side((int) square.getX(), (int) square.getY(), 1, 0);
      for (int i = 0; i < 4; i++, side = side.right()) {
        // Two squares run along the side that they share in opposite ways.
        if (!sides.remove(side.then(-side.across, -side.down))) {
          sides.add(side);
        }
      }
    }
    Path2D path = new Path2D.Double();
    while (!sides.isEmpty()) {
      follow(sides.iterator().next(), sides, path);
    }
    return path;
  }

  /** Draws one loop, and takes its sides out of those that are left. */
  private static void follow(Side first, Set<Side> left, Path2D path) {
    path.moveTo(first.x, first.y);
    for (Side side = first; left.remove(side); ) {
      Side ahead = side.then(side.across, side.down);
      if (left.contains(ahead)) {
        side = ahead;
      } else {
        path.lineTo(ahead.x, ahead.y);
        side = left.contains(side.right()) ? side.right() : side.then(side.down, -side.across);
      }
    }
    path.closePath();
  }
}
