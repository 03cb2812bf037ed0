package org.whyboard.host.ui.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.rules.Board;
import org.whyboard.rules.Seat;

/**
 * Some of the painter's drawings side by side, each in a square, in the theme of the moment.
 *
 * @param count how many there are, so that layout need not draw them
 * @param side the side of a square in pixels, which may follow a font
 */
public record FigureIcon(int count, Function<Palette, List<Figure>> figures, IntSupplier side)
    implements Icon {
  /** Returns one drawing at a size that is scaled with the screen. */
  public static FigureIcon of(Figure figure, int size) {
    return new FigureIcon(1, palette -> List.of(figure), () -> UIScale.scale(size));
  }

  /** Returns each seat's piece, pointing forward on a board that is turned to a seat. */
  public static FigureIcon seats(
      Board board, @Nullable Seat facing, List<Seat> seats, IntSupplier side) {
    return new FigureIcon(
        seats.size(),
        palette -> seats.stream().map(new Figures(board, facing, palette)::seat).toList(),
        side);
  }

  /** Returns an ordinary piece of each seat, a little taller than text. */
  public static FigureIcon pieces(Board board, List<Seat> seats) {
    return new FigureIcon(
        seats.size(),
        palette ->
            seats.stream().map(Seat::plain).map(new Figures(board, null, palette)::piece).toList(),
        () -> TextStyle.em() * 7 / 4);
  }

  @Override
  public void paintIcon(Component component, Graphics graphics, int x, int y) {
    Rectangle box = new Rectangle(x, y, getIconHeight(), getIconHeight());
    for (Figure figure : figures.apply(ScreenPalette.palette())) {
      figure.paint((Graphics2D) graphics, box);
      box.translate(box.width, 0);
    }
  }

  @Override
  public int getIconWidth() {
    return count * getIconHeight();
  }

  @Override
  public int getIconHeight() {
    return side.getAsInt();
  }
}
