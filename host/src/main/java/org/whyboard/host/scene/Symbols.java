package org.whyboard.host.scene;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.List;
import org.whyboard.rules.Seat;

/** The signs on pieces and squares. Each is centred on the origin, with a radius of about 1. */
final class Symbols {
  static final Shape CROWN =
      Shapes.polygon(-.78, .78, -1, -.7, -.44, -.3, 0, -1, .44, -.3, 1, -.7, .78, .78);

  private static final Shape CROSS = cross(.7 * Math.sqrt(2), .22);
  private static final Shape RING = ring(1, .6);

  private static final List<Shape> SEATS =
      List.of(
          Shapes.polygon(0, -1.1, .85, 0, 0, 1.1, -.85, 0),
          fourArms(Shapes.polyline(.3, .3, .95, .3, .95, -.3)),
          star(),
          ring(.95, .48),
          Shapes.square(.75),
          Shapes.pointed(crescent(Math.hypot(.55, .2), .8), .55, -.2));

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

  /** Returns a slanting cross with round ends. */
  private static Shape cross(double length, double half) {
    Path2D arm = Shapes.polyline(half, half);
    arm.append(Curves.arc(length, 0, half, -90, 180), true);
    return Shapes.pointed(fourArms(arm), 1, 1);
  }

  /** Returns the outline that an arm to the right, drawn anticlockwise, makes on all four sides. */
  private static Shape fourArms(Shape arm) {
    return Curves.loop(
        arm, Shapes.pointed(arm, 0, -1), Shapes.pointed(arm, -1, 0), Shapes.pointed(arm, 0, 1));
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

  /** The inner circle runs the other way round, which makes it a hole. */
  private static Shape ring(double outer, double inner) {
    Path2D ring = Curves.loop(Curves.arc(0, 0, outer, 0, 360));
    ring.append(Shapes.circle(0, 0, inner), false);
    return ring;
  }

  /** Returns what is left of a disc when a circle, so far to the right, is bitten out of it. */
  private static Shape crescent(double right, double bite) {
    double tips = (1 + right * right - bite * bite) / (2 * right);
    double outer = Math.toDegrees(Math.acos(tips));
    double inner = Math.toDegrees(Math.acos((tips - right) / bite));
    return Curves.loop(
        Curves.arc(0, 0, 1, outer, 360 - 2 * outer),
        Curves.arc(right, 0, bite, -inner, 2 * inner - 360));
  }
}
