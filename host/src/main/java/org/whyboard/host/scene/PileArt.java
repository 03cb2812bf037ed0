package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.util.List;
import org.whyboard.rules.Piece;

/** Draws pieces on top of each other, at an angle so that the edge of each one shows. */
record PileArt(PieceArt art, Stance stance) {
  static final double HEIGHT = 0.94;

  /**
   * How a pile fills its cell.
   *
   * @param down half the height of its top
   * @param edge the thickness of each buried piece
   * @param top how far below the middle of the cell the middle of its top is
   */
  record Stance(double down, double edge, double top) {
    static Stance of(int height) {
      int buried = height - 1;
      if (buried < 1) {
        return new Stance(PieceArt.RADIUS, 0, 0);
      }
      double down = Math.max(0.2, 0.33 - 0.04 * buried);
      double edge = Math.min(0.3, (HEIGHT - 2 * down) / buried);
      return new Stance(down, edge, -edge * buried / 2);
    }

    Stance towards(Stance other, double share) {
      return new Stance(
          down + (other.down - down) * share,
          edge + (other.edge - edge) * share,
          top + (other.top - top) * share);
    }

    /** Returns where the edge of a buried piece begins. */
    double level(int depth) {
      return top + edge * (depth - 1);
    }
  }

  /** Returns a pile, top piece first. */
  Figure pile(List<Piece> pieces) {
    Figure figure = new Figure();
    figure.line(edges(1, pieces.size()), Palette.INK, 0.04);
    for (int depth = pieces.size() - 1; depth > 0; depth--) {
      drawEdge(figure, pieces.get(depth), depth);
    }
    return figure.add(art.face(pieces.get(0), stance.down), 0, stance.top, 1);
  }

  /** Returns a piece where it will lie in a pile, with nothing on it yet. */
  Figure loose(Piece piece, int depth) {
    Figure figure = new Figure().line(edges(depth, depth + 1), Palette.INK, 0.04);
    drawEdge(figure, piece, depth);
    return figure.add(art.face(piece, stance.down), 0, stance.level(depth), 1);
  }

  /** Returns the line around the edges that show, from one depth up to another. */
  Shape edges(int from, int to) {
    return Curves.loop(rim(stance.level(from), 180, 180), rim(stance.level(to), 360, -180));
  }

  private void drawEdge(Figure figure, Piece piece, int depth) {
    Color colour = PieceArt.colour(piece);
    Color seam = Colours.mix(colour, PieceArt.ink(piece), 0.6);
    double middle = stance.level(depth) + stance.edge / 2 + stance.down;
    figure
        .fill(edges(depth, depth + 1), colour)
        .line(rim(stance.level(depth + 1), 180, 180), seam, Math.min(0.018, stance.edge / 4 + 1e-3))
        .add(art.signsOnEdge(piece, stance.edge * 0.36), 0, middle, 1);
  }

  private Shape rim(double y, int from, int sweep) {
    return Curves.arc(0, y, PieceArt.RADIUS, stance.down, from, sweep);
  }
}
