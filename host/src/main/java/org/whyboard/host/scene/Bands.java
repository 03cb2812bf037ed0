package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.whyboard.host.computer.Standing;
import org.whyboard.host.review.Review;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

/** The sides' shares in a {@link StandingsGraph}, stacked with the first side at the bottom. */
final class Bands {
  /** Neighbouring plies that are all proved, or all estimated. */
  record Stretch(boolean proved, double left, double right) {}

  /**
   * An estimate stops short of the edge, so that a proved win stands out even after a long lead.
   */
  private static final double ESTIMATE_REACH = 0.8;

  private final Review review;
  private final List<List<Seat>> sides;
  private final Palette palette;
  private final Rectangle2D plot;
  private final double em;

  /** By side and then by ply, the lower edge of the band. The last is the top of the plot. */
  private final double[][] edges;

  Bands(Review review, List<List<Seat>> sides, Palette palette, Rectangle2D plot, double em) {
    this.review = review;
    this.sides = sides;
    this.palette = palette;
    this.plot = plot;
    this.em = em;
    edges = new double[sides.size() + 1][review.plies() + 1];
    for (int ply = 0; ply <= review.plies(); ply++) {
      Standing standing = review.standings().get(ply);
      double[] widths = widths(standing);
      edges[0][ply] = plot.getMaxY();
      for (int side = 0; side < sides.size(); side++) {
        edges[side + 1][ply] = edges[side][ply] - widths[side] * plot.getHeight();
      }
    }
  }

  /** Returns each side's part of the height. A side with no share at all has no band. */
  private double[] widths(Standing standing) {
    double[] shares = sides.stream().mapToDouble(side -> standing.of(side.get(0))).toArray();
    double sum = DoubleStream.of(shares).sum();
    double even = 1.0 / Math.max(1, DoubleStream.of(shares).filter(share -> share > 0).count());
    double reach = standing.proved() ? 1 : ESTIMATE_REACH;
    return DoubleStream.of(shares)
        .map(share -> share > 0 ? even + reach * (share / sum - even) : 0)
        .toArray();
  }

  static double xOf(double ply, Review review, Rectangle2D plot) {
    return plot.getX()
        + plot.getWidth() * Math.max(0, Math.min(1, ply / Math.max(1, review.plies())));
  }

  static List<Stretch> stretches(Review review, Rectangle2D plot) {
    List<Stretch> stretches = new ArrayList<>();
    int first = 0;
    for (int ply = 0; ply <= review.plies(); ply++) {
      boolean proved = review.standings().get(ply).proved();
      if (ply == review.plies() || review.standings().get(ply + 1).proved() != proved) {
        stretches.add(
            new Stretch(proved, xOf(first - 0.5, review, plot), xOf(ply + 0.5, review, plot)));
        first = ply + 1;
      }
    }
    return stretches;
  }

  void draw(Figure figure) {
    for (int side = 0; side < sides.size(); side++) {
      Path2D band = edge(side + 1);
      band.lineTo(plot.getMaxX(), edges[side][review.plies()]);
      for (int ply = review.plies(); ply >= 0; ply--) {
        band.lineTo(xOf(ply, review, plot), edges[side][ply]);
      }
      band.closePath();
      figure.fill(band, colour(side));
    }
    if (sides.size() == 2) {
      double level = plot.getCenterY();
      figure.line(
          Shapes.polyline(plot.getX(), level, plot.getMaxX(), level),
          Colours.translucent(Palette.INK, 0.4),
          em / 14);
    }
    for (int side = 1; side < sides.size(); side++) {
      figure.line(
          edge(side), Palette.INK, Math.min(em / 9, plot.getWidth() / (review.plies() + 1)));
    }
  }

  private Path2D edge(int side) {
    Path2D line = new Path2D.Double();
    line.moveTo(plot.getX(), edges[side][0]);
    for (int ply = 1; ply <= review.plies(); ply++) {
      line.lineTo(xOf(ply, review, plot), edges[side][ply]);
    }
    line.lineTo(plot.getMaxX(), edges[side][review.plies()]);
    return line;
  }

  /** Pale enough for dark lines and letters to show on every band. */
  private Color colour(int side) {
    Color own = new Color(sides.get(side).get(0).colour());
    double white = Colours.luminance(own) < 0.1 ? 0.5 : 0.35;
    return switch (palette) {
      case LIGHT, HIGH_CONTRAST -> Colours.mix(own, Color.WHITE, white);
      case DARK -> Colours.mix(Colours.mix(own, Color.WHITE, white), Color.BLACK, 0.08);
      case PRINT -> Colours.mix(own, Color.WHITE, 0.75);
    };
  }

  /** Writes each side's pieces and name in its band, or its pieces alone where room is short. */
  void label(Figure figure) {
    Referee referee = review.record().referee();
    Figures figures = new Figures(referee.board(), null, Palette.LIGHT);
    for (int side = 0; side < sides.size(); side++) {
      List<Seat> seats = sides.get(side);
      String name =
          seats.stream()
              .map(seat -> Language.say(referee.name(seat)))
              .collect(Collectors.joining(" + "));
      double pieces = seats.size() * em * 1.3;
      double letters = Lettering.width(name, em * 0.85);
      Rectangle2D room = room(side, pieces + letters + em * 0.5);
      if (room.getHeight() >= em * 1.1) {
        double x = room.getX() + pieces + em * 0.2 + letters / 2;
        figure.fill(Lettering.centred(name, x, room.getCenterY(), em * 0.85), Palette.INK);
      } else {
        room = room(side, pieces);
      }
      double size = Math.min(em * 1.4, room.getHeight() * 1.15);
      for (int i = 0; i < seats.size() && size > em * 0.6; i++) {
        double x = room.getX() + em * 1.3 * (i + 0.5);
        figure.add(figures.piece(seats.get(i).plain()), x, room.getCenterY(), size);
      }
    }
  }

  /** Returns the first place in a band that is high enough for a label, or else the highest. */
  private Rectangle2D room(int side, double width) {
    Rectangle2D best = new Rectangle2D.Double();
    for (double x = plot.getX() + em * 0.3; x + width <= plot.getMaxX(); x += em / 2) {
      double top = plot.getY();
      double bottom = plot.getMaxY();
      for (double at = x; at <= x + width; at += em / 4) {
        top = Math.max(top, edgeAt(side + 1, at));
        bottom = Math.min(bottom, edgeAt(side, at));
      }
      if (bottom - top > best.getHeight()) {
        best = new Rectangle2D.Double(x, top, width, bottom - top);
      }
      if (best.getHeight() >= em * 1.25) {
        break;
      }
    }
    return best;
  }

  private double edgeAt(int side, double x) {
    double ply = (x - plot.getX()) / plot.getWidth() * review.plies();
    int before = Math.min((int) ply, review.plies());
    double from = edges[side][before];
    return from + (edges[side][Math.min(before + 1, review.plies())] - from) * (ply - before);
  }
}
