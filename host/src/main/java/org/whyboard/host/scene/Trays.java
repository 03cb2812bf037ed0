package org.whyboard.host.scene;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.whyboard.rules.Seat;

/**
 * Where the reserves lie: in a tray for each seat, left and right of the frame in turn. The trays
 * depend on the board alone, so nothing shifts as they empty.
 */
record Trays(View view) {
  /** More pieces would merge into one bar. A tray's number is always exact. */
  static final int MOST_DRAWN = 64;

  private static final double WIDTH = 0.86;
  private static final double GAP = 0.1;

  /** Returns how much larger than on a board of ordinary size a tray and its pieces are. */
  double scale() {
    return Math.max(0.6, Math.max(view.columns(), view.rows()) / 7.0);
  }

  /** Returns the room that they take on each side. */
  double room() {
    return view.board().hasReserves() ? (WIDTH + GAP) * scale() : 0;
  }

  Rectangle2D of(Seat seat) {
    Rectangle2D frame = Shapes.grown(view.grid(), view.margin());
    int perSide = (view.board().seats().size() + 1) / 2;
    double gap = GAP * scale();
    double height = (frame.getHeight() + gap) / perSide;
    double left = seat.index() % 2 == 0 ? frame.getMinX() - room() : frame.getMaxX() + gap;
    double top = frame.getMinY() + Math.floorDiv(seat.index(), 2) * height;
    return new Rectangle2D.Double(left, top, WIDTH * scale(), height - gap);
  }

  /** Returns the size of a waiting piece, where one on the board is 1. */
  double pieceSize() {
    return 0.8 * scale();
  }

  /** Returns the middle of one of so many pieces. They lie apart while there is room. */
  Point2D slot(Seat seat, int index, int count) {
    Rectangle2D tray = of(seat);
    double first = tray.getMinY() + tray.getWidth() * 1.55;
    double length = Math.max(0, tray.getMaxY() - tray.getWidth() * 0.55 - first);
    double pitch = Math.min(pieceSize(), length / Math.max(1, Math.max(count, seat.pieces()) - 1));
    return new Point2D.Double(tray.getCenterX(), first + index * pitch);
  }
}
