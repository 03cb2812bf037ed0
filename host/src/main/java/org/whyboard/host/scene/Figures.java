package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Region;
import org.whyboard.rules.Seat;

/** Pieces, piles and squares on their own, for inspectors, legends, icons and counters. */
public final class Figures {
  private static final double SLAB = 0.3;

  private final View view;
  private final Palette palette;
  private final PieceArt art;

  /** Creates the figures of a board whose arrows point as {@link Scene#turnedTo} has them. */
  public Figures(Board board, @Nullable Seat facing, Palette palette) {
    this.view = View.whole(board, facing);
    this.palette = palette;
    this.art = new PieceArt(view, palette);
  }

  /** Returns a seat's colour, symbol and forward arrow. */
  public Figure seat(Seat seat) {
    return haloed(seat.plain(), art.withArrow(seat));
  }

  public Figure piece(Piece piece) {
    return haloed(piece, art.flat(piece));
  }

  /** Returns a piece as a disc to cut out. */
  public Figure counter(Piece piece) {
    return rimmed(art.face(piece, PieceArt.RADIUS));
  }

  /** Returns one square of a region. */
  public Figure region(Region region) {
    return new RegionArt(view, palette).sample(region);
  }

  /**
   * Returns a pile from the side, top piece first, with the symbol and rank of every piece. A pile
   * higher than {@code perColumn} goes on in further columns, and its pieces are numbered. A piece
   * is 1 wide and 0.3 high; an empty pile is the outline of one.
   */
  public Figure pile(Pile pile, int perColumn) {
    Figure figure = new Figure();
    if (pile.isEmpty()) {
      return figure.line(slab(), Color.GRAY, 0.02);
    }
    for (int depth = 0; depth < pile.height(); depth++) {
      Piece piece = pile.piece(depth);
      Figure side = side(piece);
      if (pile.height() > perColumn) {
        Shape number = Lettering.centred(String.valueOf(depth + 1), -0.32, 0, 0.19);
        side.fill(number, PieceArt.ink(piece));
      }
      figure.add(side, Math.floorDiv(depth, perColumn) * 1.12, depth % perColumn * SLAB, 1);
    }
    return figure;
  }

  private Figure side(Piece piece) {
    Figure figure = new Figure().fill(slab(), PieceArt.colour(piece));
    figure.line(slab(), palette.rim(), 0.022);
    figure.fill(Shapes.placed(Symbols.of(piece.seat()), 0, 0, 0.095), PieceArt.ink(piece));
    return piece.isSpecial() ? figure.add(art.emblem(), 0.29, 0.005, 0.115) : figure;
  }

  private static Shape slab() {
    return Shapes.rounded(new Rectangle2D.Double(-0.5, -0.137, 1, 0.274), 0.08);
  }

  /** Keeps a black piece from vanishing on a dark panel. */
  private Figure haloed(Piece piece, Figure drawn) {
    if (art.isBare(piece)) {
      return drawn;
    }
    // Where there is no white symbol, the rim is all that can be seen.
    boolean blank = piece.seat().symbol() == Seat.Symbol.NONE && palette.isDark();
    return blank && PieceArt.ink(piece).equals(Color.WHITE)
        ? new Figure().fill(Shapes.circle(0, 0, 0.435), Color.WHITE).add(drawn, 0, 0, 0.9)
        : rimmed(drawn);
  }

  private Figure rimmed(Figure piece) {
    Shape rim = Shapes.circle(0, 0, PieceArt.RADIUS + 0.02);
    return new Figure().line(rim, palette.rim(), 0.03).add(piece, 0, 0, 1);
  }
}
