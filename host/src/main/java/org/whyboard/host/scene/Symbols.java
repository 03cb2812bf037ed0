package org.whyboard.host.scene;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.whyboard.rules.Seat;

/** The signs on pieces and squares. Each is centred on the origin, with a radius of about 1. */
final class Symbols {
  static final Shape CROWN =
      Shapes.polygon(-.78, .78, -1, -.7, -.44, -.3, 0, -1, .44, -.3, 1, -.7, .78, .78);

  private static final Shape CROSS = new Area(Shapes.pen(.44).createStrokedShape(Shapes.cross(.7)));
  private static final Shape RING = without(Shapes.circle(0, 0, 1), Shapes.circle(0, 0, .6));

  private static final List<Shape> SEATS =
      List.of(
          Shapes.polygon(0, -1.1, .85, 0, 0, 1.1, -.85, 0),
          plus(),
          star(),
          without(Shapes.circle(0, 0, .95), Shapes.circle(0, 0, .48)),
          Shapes.square(.75),
          without(Shapes.circle(0, 0, 1), Shapes.circle(.55, -.2, .8)));

  private Symbols() {}

  /** Returns what tells a seat from the others when there is no colour. */
  static Shape of(Seat seat) {
    return switch (seat.symbol()) {
      case AUTOMATIC -> automatic(seat);
      case NONE -> new Path2D.Double();
      case CROSS -> CROSS;
      case RING -> RING;
    };
  }

  private static Shape automatic(Seat seat) {
    return seat.index() < SEATS.size()
        ? SEATS.get(seat.index())
        : Lettering.centred(String.valueOf(seat.special().letter()), 0, 0, 2.4);
  }

  private static Shape plus() {
    Area plus = new Area(new Rectangle2D.Double(-.95, -.3, 1.9, .6));
    plus.add(new Area(new Rectangle2D.Double(-.3, -.95, .6, 1.9)));
    return plus;
  }

  private static Shape star() {
    double[] points = new double[20];
    for (int i = 0; i < 10; i++) {
      double radius = i % 2 == 0 ? 1.15 : .5;
      points[2 * i] = radius * Math.sin(i * Math.PI / 5);
      points[2 * i + 1] = .08 - radius * Math.cos(i * Math.PI / 5);
    }
    return Shapes.polygon(points);
  }

  private static Shape without(Shape whole, Shape hole) {
    Area rest = new Area(whole);
    rest.subtract(new Area(hole));
    return rest;
  }
}
