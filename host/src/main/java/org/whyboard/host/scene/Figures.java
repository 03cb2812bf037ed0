package org.whyboard.host.scene;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Region;
import org.whyboard.rules.Seat;

/** Pieces, piles and squares on their own, for inspectors, legends, icons and counters. */
public final class Figures {
  private static final double SLAB = 0.3;
  private static final double BAR = 0.274;

  private final View view;
  private final Palette palette;
  private final PieceArt art;

  /** Creates the figures of a board whose pieces point as {@link Scene#turnedTo} has them. */
  public Figures(Board board, @Nullable Seat facing, Palette palette) {
    this.view = View.whole(board, facing);
    this.palette = palette;
    this.art = new PieceArt(view, palette);
  }

  /** Returns a seat's piece, which points the way that it heads. */
  public Figure seat(Seat seat) {
    return haloed(seat.plain(), art.heading(seat), art.outline(seat));
  }

  public Figure piece(Piece piece) {
    return haloed(piece, art.flat(piece), outline(piece));
  }

  /** Returns a piece as a disc to cut out. */
  public Figure counter(Piece piece) {
    return rimmed(art.face(piece, PieceArt.RADIUS), outline(piece));
  }

  /** Returns one square of a region. */
  public Figure region(Region region) {
    return new RegionArt(view, palette).sample(region);
  }

  /**
   * Returns a pile from the side, top piece first, with the symbol and rank of every piece. A pile
   * higher than {@code perColumn} goes on in further columns, and its pieces are numbered. A piece
   * is 1 wide and 0.3 high; an empty pile is a bare floor in the room of one.
   */
  public Figure pile(Pile pile, int perColumn) {
    return pile(pile, perColumn, 0);
  }

  /** Returns a pile with so many of its bottom pieces outlined as new prisoners. */
  public Figure pile(Pile pile, int perColumn, int taken) {
    Figure figure = new Figure();
    if (pile.isEmpty()) {
      return floor();
    }
    for (int depth = 0; depth < pile.height(); depth++) {
      Piece piece = pile.piece(depth);
      Figure side = art.side(piece, 1, BAR);
      if (pile.height() > perColumn) {
        Shape number = Lettering.centred(String.valueOf(depth + 1), -0.37, 0, 0.17);
        side.fill(number, PieceArt.ink(piece));
      }
      if (depth >= pile.height() - taken) {
        side.line(PieceArt.bar(0.982, BAR - 0.018), palette.prisoner(), 0.04);
      }
      figure.add(side, Math.floorDiv(depth, perColumn) * 1.12, depth % perColumn * SLAB, 1);
    }
    return figure;
  }

  /** Any closed outline would pass for a white piece. */
  private Figure floor() {
    Path2D dashes = new Path2D.Double();
    for (int dash = 0; dash < 5; dash++) {
      double x = -0.48 + dash * 0.21;
      dashes.append(Shapes.polyline(x, BAR / 2 - 0.01, x + 0.12, BAR / 2 - 0.01), false);
    }
    return new Figure().keeping(PieceArt.bar(1.022, BAR + 0.022)).line(dashes, Color.GRAY, 0.04);
  }

  private Shape outline(Piece piece) {
    return art.outline(piece, PieceArt.RADIUS);
  }

  /** Keeps a black piece from vanishing on a dark panel. */
  private Figure haloed(Piece piece, Figure drawn, Shape outline) {
    if (art.isBare(piece)) {
      return drawn;
    }
    // Where there is no white symbol, the rim is all that can be seen.
    boolean blank = piece.seat().symbol() == Seat.Symbol.NONE && palette.isDark();
    return blank && PieceArt.ink(piece).equals(Color.WHITE)
        ? new Figure().bordered(outline, Color.WHITE, Color.WHITE, 0.035).add(drawn, 0, 0, 0.9)
        : rimmed(drawn, outline);
  }

  private Figure rimmed(Figure piece, Shape outline) {
    return new Figure().line(outline, palette.rim(), 0.07).add(piece, 0, 0, 1);
  }
}
