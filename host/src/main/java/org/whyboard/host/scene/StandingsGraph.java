package org.whyboard.host.scene;

import static org.whyboard.host.text.Messages.SCENE;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import org.whyboard.host.computer.Standing;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.record.Node;
import org.whyboard.host.review.Review;
import org.whyboard.rules.Seat;

/**
 * Who stands better through a game, for the screen and for paper. Each side has a band that is
 * wider the better it stands. The marks are above, and the move numbers and the key below.
 */
public final class StandingsGraph {
  private static final int[] NUMBER_STEPS = {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000};

  private final Review review;
  private final Palette palette;
  private final double em;
  private final Rectangle2D plot;
  private final Color ink;
  private final Color paper;
  private final List<Verdict> marked;
  private final double[] badges;
  private final Figure figure = new Figure();
  private final double height;

  /**
   * Lays a graph out. Its height does not depend on what the review has found.
   *
   * @param sides the seats that win together, as {@link Standing#sidesOf} gives them
   * @param bandsHeight the height of the bands, to which the marks, numbers and key are added
   * @param em the size of the lettering
   */
  public StandingsGraph(
      Review review,
      List<List<Seat>> sides,
      Palette palette,
      double width,
      double bandsHeight,
      double em) {
    this.review = review;
    this.palette = palette;
    this.em = em;
    plot = new Rectangle2D.Double(em / 2, em * 2, Math.max(em, width - em), bandsHeight);
    ink = palette.isDark() ? Color.WHITE : Palette.INK;
    paper = palette.isDark() ? Palette.INK : Color.WHITE;
    marked = weightiest();
    badges = placeBadges();
    Bands bands = new Bands(review, sides, palette, plot, em);
    bands.draw(figure);
    figure.line(plot, palette.rim(), em / 12);
    drawCertainty();
    drawNumbers();
    drawMarks();
    bands.label(figure);
    height = drawKey(plot.getMaxY() + em * 2.8) + em * 0.8;
  }

  public Figure figure() {
    return figure;
  }

  public double height() {
    return height;
  }

  /** Draws it from the origin, with a pointer at the ply that is on the board, if any is. */
  public void paint(Graphics2D graphics, int shownPly) {
    figure.paint(graphics, 0, 0, 1);
    if (shownPly >= 0 && shownPly <= review.plies()) {
      double x = xOf(shownPly);
      double foot = plot.getMaxY();
      Shape line = Shapes.polyline(x, plot.getY(), x, foot);
      Shape tip =
          Shapes.polygon(
              x, foot - em * 0.2, x - em * 0.4, foot + em * 0.6, x + em * 0.4, foot + em * 0.6);
      new Figure()
          .line(line, Color.WHITE, em * 0.32)
          .line(line, palette.path(), em * 0.17)
          .bordered(tip, palette.path(), Color.WHITE, em * 0.08)
          .paint(graphics, 0, 0, 1);
    }
  }

  double xOf(int ply) {
    return Bands.xOf(ply, review, plot);
  }

  /** Returns the ply that a point stands for: that of the mark there, or else the nearest. */
  public int plyAt(double x, double y) {
    for (int i = 0; i < badges.length && y < plot.getY(); i++) {
      if (Math.abs(x - badges[i]) <= badgeWidth() / 2) {
        return marked.get(i).ply();
      }
    }
    long nearest = Math.round((x - plot.getX()) / plot.getWidth() * review.plies());
    return (int) Math.max(0, Math.min(review.plies(), nearest));
  }

  private double badgeWidth() {
    return em * 1.9;
  }

  /** Returns as many of the weightiest verdicts as have room for a mark, in the order of play. */
  private List<Verdict> weightiest() {
    return review.verdicts().stream()
        .sorted(
            Comparator.comparing((Verdict each) -> !each.equals(review.turningPoint()))
                .thenComparingDouble(each -> -each.swing()))
        .limit((long) (plot.getWidth() / badgeWidth() * 0.8))
        .sorted(Comparator.comparingInt(Verdict::ply))
        .toList();
  }

  /** Puts each mark over its move, as far as its neighbours and the edges leave room. */
  private double[] placeBadges() {
    double room = badgeWidth();
    double[] xs = marked.stream().mapToDouble(each -> xOf(each.ply())).toArray();
    for (int i = 0; i < xs.length; i++) {
      xs[i] = Math.max(xs[i], i == 0 ? room / 2 : xs[i - 1] + room);
    }
    for (int i = xs.length - 1; i >= 0; i--) {
      xs[i] =
          Math.min(xs[i], i == xs.length - 1 ? plot.getMaxX() + (em - room) / 2 : xs[i + 1] - room);
    }
    return xs;
  }

  private void drawMarks() {
    for (Verdict verdict : review.verdicts()) {
      double x = xOf(verdict.ply());
      if (!marked.contains(verdict)) {
        figure.line(Shapes.polyline(x, plot.getY() - em * 0.3, x, plot.getY()), ink, em / 12);
      }
    }
    for (int i = 0; i < badges.length; i++) {
      Verdict verdict = marked.get(i);
      boolean turning = verdict.equals(review.turningPoint());
      double x = xOf(verdict.ply());
      Shape stem = Shapes.polyline(x, plot.getY(), x, plot.getMaxY());
      double thickness = em * (turning ? 0.15 : 0.06);
      figure.line(stem, Color.WHITE, thickness + em * 0.1);
      figure.line(stem, turning ? palette.danger() : Palette.INK, thickness);
      figure.line(Shapes.polyline(badges[i], em * 1.4, x, plot.getY()), ink, em / 12);
      figure.add(badge(verdict.mark(), turning), badges[i], em * 0.75, em);
    }
  }

  /** The turning point's is filled and has corners, and the others are open and round. */
  private Figure badge(String mark, boolean turning) {
    Shape box =
        Shapes.rounded(new Rectangle2D.Double(-0.82, -0.62, 1.64, 1.24), turning ? 0 : 0.62);
    return new Figure()
        .bordered(box, turning ? palette.danger() : paper, ink, 0.07)
        .fill(Lettering.centred(mark, 0, 0, 0.95), turning ? Color.WHITE : ink);
  }

  /** A bar under what is proved, and dots under what is estimated. */
  private void drawCertainty() {
    double y = plot.getMaxY() + em * 0.45;
    for (Bands.Stretch stretch : Bands.stretches(review, plot)) {
      drawCertainty(stretch.proved(), stretch.left(), stretch.right(), y);
    }
  }

  private void drawCertainty(boolean proved, double left, double right, double y) {
    if (proved) {
      figure.fill(new Rectangle2D.Double(left, y - em * 0.2, right - left, em * 0.4), ink);
      return;
    }
    for (double x = left + em * 0.25; x < right - em * 0.1; x += em * 0.45) {
      figure.fill(Shapes.circle(x, y, em * 0.08), ink);
    }
  }

  private void drawNumbers() {
    List<Node> moves = review.nodes().subList(1, review.nodes().size());
    List<Node> openers = moves.stream().filter(Node::startsRound).toList();
    int every = NUMBER_STEPS[NUMBER_STEPS.length - 1];
    for (int i = NUMBER_STEPS.length - 1; i >= 0; i--) {
      boolean fits = plot.getWidth() * NUMBER_STEPS[i] >= em * 2.6 * openers.size();
      every = fits ? NUMBER_STEPS[i] : every;
    }
    double free = 0;
    for (Node node : openers) {
      if (node.number() % every == 0) {
        String number = String.valueOf(node.number());
        double half = Lettering.width(number, em * 0.85) / 2;
        double x = Math.min(xOf(node.ply()), plot.getMaxX() + em / 2 - half);
        if (x - half >= free) {
          figure.fill(Lettering.centred(number, x, plot.getMaxY() + em * 1.35, em * 0.85), ink);
          free = x + half + em / 2;
        }
      }
    }
  }

  /** Returns the middle of its last line. */
  private double drawKey(double firstLine) {
    double x = plot.getX();
    double y = firstLine;
    for (String entry : List.of("estimated", "proved", "turning")) {
      String words = SCENE.say("graph." + entry);
      double width = Lettering.width(words, em * 0.85);
      if (x > plot.getX() && x + em * 1.6 + width > plot.getMaxX()) {
        x = plot.getX();
        y += em * 1.3;
      }
      if (entry.equals("turning")) {
        figure.add(badge("", true), x + em * 0.65, y, em * 0.7);
      } else {
        drawCertainty(entry.equals("proved"), x, x + em * 1.3, y);
      }
      figure.fill(Lettering.centred(words, x + em * 1.6 + width / 2, y, em * 0.85), ink);
      x += em * 2.5 + width;
    }
    return y;
  }
}
