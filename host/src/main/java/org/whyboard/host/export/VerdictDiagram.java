package org.whyboard.host.export;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Overlay.Pen;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Picture;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;

/**
 * The board before a verdict's move, with that move and the better one. Each has a tag, since an
 * arrow of one square is too short to show its pattern on a copy without colours.
 */
final class VerdictDiagram {
  private static final String GOOD = "✓";
  private static final String BAD = "?";

  /** A move, and the one that it is to be told from. */
  private record Shown(Move move, @Nullable Move other, boolean good) {
    /** Returns where the move ends or, if both end there, a cell in which they differ. */
    Cell tagged() {
      Cell end = move.cell(move.hops());
      if (other == null || end != other.cell(other.hops())) {
        return end;
      }
      List<Cell> others = other.cells();
      return move.cells().stream().filter(cell -> !others.contains(cell)).findFirst().orElse(end);
    }

    /** Returns an arrow for each hop, and a ring where a piece is placed or chosen. */
    List<Overlay> overlays() {
      Pen pen = good ? Pen.GREEN : Pen.RED;
      List<Overlay> overlays = new ArrayList<>();
      for (int hop = 1; hop <= move.hops(); hop++) {
        overlays.add(new Overlay.Drawn(pen, move.cell(hop - 1), move.cell(hop)));
      }
      if (move.isPlacing() && tagged() != move.from()) {
        overlays.add(new Overlay.Drawn(pen, move.from(), move.from()));
      }
      move.chosen().forEach(cell -> overlays.add(new Overlay.Drawn(pen, cell, cell)));
      return overlays;
    }

    /** Returns the tag's centre, in cells: past an arrow's tip, or at the corner of a piece. */
    Point2D tagIn(Picture picture) {
      Rectangle2D at = picture.square(tagged());
      if (tagged() != move.cell(move.hops())) {
        return new Point2D.Double(at.getMaxX(), at.getMinY());
      }
      Rectangle2D from = picture.square(move.cell(Math.max(0, move.hops() - 1)));
      double across = at.getX() - from.getX();
      double down = at.getY() - from.getY();
      double past = move.isPlacing() ? 0 : 0.3 / Math.max(Math.abs(across), Math.abs(down));
      return new Point2D.Double(at.getCenterX() + across * past, at.getCenterY() + down * past);
    }
  }

  private VerdictDiagram() {}

  /** Returns it as large as fits a square. */
  static Block of(Pdf pdf, Verdict verdict, double side) {
    Line line = verdict.better();
    Move better = line == null ? null : line.moves().get(0);
    List<Shown> moves =
        better == null
            ? List.of(new Shown(verdict.move(), null, true))
            : List.of(
                new Shown(better, verdict.move(), true), new Shown(verdict.move(), better, false));
    Scene scene = Scene.of(verdict.before().position());
    for (Shown shown : moves) {
      scene = scene.with(shown.overlays());
    }
    Picture picture = new Picture(scene, Palette.PRINT);
    Rectangle2D extent = picture.extent();
    double cell = side / Math.max(extent.getWidth(), extent.getHeight());
    double size = Math.max(7.5, cell * 0.68);
    return new Block(
        extent.getHeight() * cell,
        (x, top) -> {
          pdf.board(picture, x, top, cell);
          for (Shown shown : moves) {
            Point2D tag = shown.tagIn(picture);
            pdf.tag(
                shown.good ? GOOD : BAD,
                !shown.good,
                x + (tag.getX() - extent.getX()) * cell,
                top + (tag.getY() - extent.getY()) * cell,
                size);
          }
        });
  }
}
