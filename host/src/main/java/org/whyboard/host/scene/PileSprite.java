package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;

/** A pile on its cell, seen at an angle so that the edge of every piece shows. */
record PileSprite(Pile pile, View view, Palette palette) implements Sprite {
  private static final double HEIGHT = 0.9;
  private static final double THINNEST_WITH_SIGNS = 0.075;

  @Override
  public Figure figure() {
    PieceArt art = new PieceArt(view, palette);
    return onSquare(pile.height() == 1 ? art.single(pile.top()) : stacked(art), view);
  }

  /** The top left corner of a numbered square belongs to its number. */
  static Figure onSquare(Figure figure, View view) {
    return view.board().isNumbered() ? new Figure().add(figure, 0.06, 0.07, 0.88) : figure;
  }

  private Figure stacked(PieceArt art) {
    int buried = pile.height() - 1;
    double down = Math.max(0.2, 0.37 - 0.05 * buried);
    double edge = Math.min(0.22, (HEIGHT - 2 * down) / buried);
    double top = -edge * buried / 2;
    Figure figure = new Figure();
    figure.line(cylinder(top, edge * buried, down), Palette.INK, 0.04);
    for (int depth = buried; depth > 0; depth--) {
      Piece piece = pile.piece(depth);
      double y = top + edge * (depth - 1);
      Shape side = cylinder(y, edge, down);
      figure.fill(side, PieceArt.colour(piece));
      Color seam = Colours.mix(PieceArt.colour(piece), PieceArt.ink(piece), 0.6);
      figure.line(rim(y + edge, down, 180), seam, Math.min(0.018, edge * 0.25));
    }
    for (int depth = buried; depth > 0; depth--) {
      drawSigns(figure, art, pile.piece(depth), top + edge * (depth - 0.5) + down, edge);
    }
    figure.add(art.face(pile.top(), down), 0, top, 1);
    return figure;
  }

  private static void drawSigns(Figure figure, PieceArt art, Piece piece, double y, double edge) {
    if (edge < THINNEST_WITH_SIGNS) {
      if (piece.isSpecial()) {
        figure.add(art.emblem(), 0, y, Math.max(0.03, edge * 0.6));
      }
      return;
    }
    double size = edge * 0.36;
    double x = piece.isSpecial() ? -size * 1.4 : 0;
    figure.fill(Shapes.placed(Symbols.of(piece.seat()), x, y, size), PieceArt.ink(piece));
    if (piece.isSpecial()) {
      figure.add(art.emblem(), size * 1.4, y, size * 1.15);
    }
  }

  private static Shape cylinder(double y, double height, double down) {
    Path2D side = new Path2D.Double(rim(y, down, 0));
    side.append(rim(y + height, down, 180), true);
    side.closePath();
    return side;
  }

  private static Shape rim(double y, double down, int from) {
    double across = PieceArt.RADIUS;
    return new Arc2D.Double(-across, y - down, across * 2, down * 2, from, 180, Arc2D.OPEN);
  }
}
