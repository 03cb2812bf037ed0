package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;

/** The pattern of each pen, by which its arrows and rings can be told apart without colour. */
final class PenLine {
  /** The distance between the corners of a zigzag, and between stripes. */
  private static final double STEP = 0.15;

  private static final double SWING = 0.06;

  /** A place on a line, and the way to its left as a vector of length 1. */
  private record Stop(double x, double y, double leftX, double leftY) {
    void add(Path2D path, double left, boolean joined) {
      if (joined) {
        path.lineTo(x + leftX * left, y + leftY * left);
      } else {
        path.moveTo(x + leftX * left, y + leftY * left);
      }
    }
  }

  private PenLine() {}

  /** Draws a line, and an arrow's head if it has one: plain, zigzag, striped or hollow. */
  static Figure draw(Overlay.Pen pen, Shape line, Shape head, Color colour, double width) {
    Shape path = pen == Overlay.Pen.RED ? zigzag(line) : line;
    double thick =
        switch (pen) {
          case GREEN -> width;
          case RED -> 0.06;
          case YELLOW, BLUE -> width + 0.035;
        };
    Color edge = pen == Overlay.Pen.YELLOW ? Palette.INK : Color.WHITE;
    Figure figure = new Figure().line(path, edge, thick + 0.04).line(head, edge, 0.04);
    figure.line(path, colour, thick).fill(head, colour);
    // The head has the pattern too, since a short arrow is little more than its head.

    return switch (pen) {
      case GREEN -> figure;
      case RED -> figure.fill(core(head, 0.4), Palette.INK);
      case YELLOW -> figure.line(stripes(line, thick), Palette.INK, 0.05);
      case BLUE -> figure.line(line, Color.WHITE, thick * 0.4).fill(core(head, 0.55), Color.WHITE);
    };
  }

  /** Returns a triangle shrunk towards its middle. */
  private static Shape core(Shape triangle, double scale) {
    List<Point2D> corners = Curves.points(triangle);
    double x = corners.stream().mapToDouble(Point2D::getX).average().orElse(0);
    double y = corners.stream().mapToDouble(Point2D::getY).average().orElse(0);
    return Shapes.placed(triangle, x * (1 - scale), y * (1 - scale), scale);
  }

  private static Shape zigzag(Shape line) {
    Path2D path = new Path2D.Double();
    List<Stop> stops = stops(line, STEP * 0.7);
    for (int i = 0; i < stops.size(); i++) {
      boolean end = i == 0 || i == stops.size() - 1;
      stops.get(i).add(path, end ? 0 : i % 2 == 0 ? SWING : -SWING, i > 0);
    }
    return path;
  }

  private static Shape stripes(Shape line, double width) {
    Path2D path = new Path2D.Double();
    for (Stop stop : stops(line, STEP)) {
      stop.add(path, width / 2 - 0.01, false);
      stop.add(path, 0.01 - width / 2, true);
    }
    return path;
  }

  /** Returns evenly spaced places along a line, from its start to its end. */
  private static List<Stop> stops(Shape line, double step) {
    List<Point2D> points = Curves.points(line);
    double length = 0;
    for (int i = 1; i < points.size(); i++) {
      length += points.get(i).distance(points.get(i - 1));
    }
    double gap = length / Math.max(2, Math.round(length / step));
    List<Stop> stops = new ArrayList<>();
    double passed = 0;
    for (int i = 1; i < points.size(); i++) {
      Point2D from = points.get(i - 1);
      double part = from.distance(points.get(i));
      double x = (points.get(i).getX() - from.getX()) / part;
      double y = (points.get(i).getY() - from.getY()) / part;
      while (part > 0 && stops.size() * gap <= passed + part + gap / 100) {
        double along = stops.size() * gap - passed;
        stops.add(new Stop(from.getX() + x * along, from.getY() + y * along, y, -x));
      }
      passed += part;
    }
    return stops;
  }
}
