package org.whyboard.host.ui.game;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import java.awt.FontMetrics;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.whyboard.rules.Seat;

/**
 * Sets a record's tokens in a table: a row for each round and a column for each seat, with the
 * round's number and a variation's bars in the margin.
 */
final class MoveGrid {
  private static final int MOST_BARS = 6;

  // The width of a column, in multiples of the font size.
  private static final float NARROWEST = 5.5f;
  private static final int WIDEST = 11;

  private final FontMetrics metrics;
  private final Rectangle[] boxes;
  private final BitSet numbered = new BitSet();
  private final int width;
  private final int gutter;

  MoveGrid(List<MoveToken> tokens, FontMetrics metrics, int width) {
    this.metrics = metrics;
    this.width = width;
    boxes = new Rectangle[tokens.size()];
    int last = tokens.stream().mapToInt(token -> token.node().number()).max().orElse(0);
    int deepest = tokens.stream().mapToInt(MoveToken::depth).max().orElse(0);
    gutter = bar(deepest) + metrics.stringWidth(Math.max(10, last) + ".") + padding();
    if (!tokens.isEmpty()) {
      arrange(tokens, tokens.get(0).node().record().referee().board().seats().size());
    }
  }

  private void arrange(List<MoveToken> tokens, int seats) {
    int em = metrics.getFont().getSize();
    int room = Math.max(1, width - gutter - UIScale.scale(2));
    int columns = seats;
    while (columns > 2 && room < columns * NARROWEST * em) {
      columns = (columns + 1) / 2; // A round then takes two rows.
    }
    int opener = opener(tokens);
    int[] turns = tokens.stream().mapToInt(token -> turn(token, opener, seats)).toArray();
    int[] widths = tokens.stream().mapToInt(this::widthOf).toArray();
    int[] widest = new int[columns];
    for (int i = 0; i < turns.length; i++) {
      if (tokens.get(i).kind() == MoveToken.Kind.MOVE) {
        widest[turns[i] % columns] = Math.max(widest[turns[i] % columns], widths[i]);
      }
    }
    int[] edges = edges(widest, room);
    int y = -rowHeight();
    for (int i = 0; i < boxes.length; i++) {
      int column = turns[i] % columns;
      int own = Math.min(room, Math.max(edges[column + 1] - edges[column], widths[i]));
      // A move that is still too long reaches into the next column, or back from the last.
      int x = gutter + Math.min(edges[column], room - own);
      boolean move = tokens.get(i).kind() == MoveToken.Kind.MOVE;
      boolean fresh = !move || opensRound(tokens, i);
      if (fresh
          || turns[i] / columns != turns[i - 1] / columns
          || x < boxes[i - 1].x + boxes[i - 1].width) {
        y += rowHeight();
      }
      numbered.set(i, fresh && move);
      boxes[i] = new Rectangle(x, y, own, rowHeight());
    }
  }

  /** The columns are alike, unless one has a move that needs what another can spare. */
  private int[] edges(int[] widest, int room) {
    int even = Math.min(room / widest.length, WIDEST * metrics.getFont().getSize());
    int[] shares = new int[widest.length];
    if (IntStream.of(widest).anyMatch(width -> width > even)) {
      shares = Shares.of(room, IntStream.of(widest).map(width -> 1).toArray(), widest);
    }
    int spare = Math.max(0, even - IntStream.of(shares).sum() / widest.length - 1);
    int[] edges = new int[widest.length + 1];
    for (int i = 0; i < widest.length; i++) {
      edges[i + 1] = edges[i] + shares[i] + spare;
    }
    return edges;
  }

  private static int turn(MoveToken token, int opener, int seats) {
    Seat seat = token.kind() == MoveToken.Kind.MOVE ? token.node().seat() : null;
    return seat == null ? 0 : Math.floorMod(seat.index() - opener, seats);
  }

  /** Returns the index of the seat that moves first in a round, which a record may choose. */
  private static int opener(List<MoveToken> tokens) {
    return tokens.stream()
        .filter(token -> token.kind() == MoveToken.Kind.MOVE && token.depth() == 0)
        .map(MoveToken::node)
        .filter(node -> !node.numberText().endsWith("..."))
        .mapToInt(node -> requireNonNull(node.seat()).index())
        .findFirst()
        .orElse(0);
  }

  private static boolean opensRound(List<MoveToken> tokens, int index) {
    MoveToken token = tokens.get(index);
    return token.opensRow()
        || token.node().startsRound()
        || tokens.get(index - 1).kind() != MoveToken.Kind.MOVE;
  }

  private int widthOf(MoveToken token) {
    int emblem = token.kind() == MoveToken.Kind.START ? 0 : emblem() + padding();
    return emblem + metrics.stringWidth(token.text()) + 2 * padding();
  }

  /** Returns whether a token's row begins with the number of its round. */
  boolean isNumbered(int index) {
    return numbered.get(index);
  }

  /** Returns where the margin ends and the first column begins. */
  int gutter() {
    return gutter;
  }

  /** Returns where the bar is that marks the variations inside so many others. */
  int bar(int level) {
    return UIScale.scale(6 + 4 * Math.min(level, MOST_BARS));
  }

  int padding() {
    return metrics.getFont().getSize() / 4;
  }

  /** Returns the side of the small piece or warning before a move. */
  int emblem() {
    return metrics.getFont().getSize() - 1;
  }

  int rowHeight() {
    return metrics.getHeight() + UIScale.scale(4);
  }

  int height() {
    return boxes.length == 0 ? 0 : boxes[boxes.length - 1].y + rowHeight();
  }

  boolean fits(FontMetrics wantedMetrics, int wantedWidth) {
    return width == wantedWidth && metrics.getFont().equals(wantedMetrics.getFont());
  }

  Rectangle box(int index) {
    return new Rectangle(boxes[index]);
  }

  /** Returns the first token that reaches below a height, or the number of tokens. */
  int firstBelow(int y) {
    int low = 0;
    int high = boxes.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (boxes[middle].y + rowHeight() > y) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** Returns the token under a point, or -1. */
  int indexAt(Point point) {
    for (int i = firstBelow(point.y); i < boxes.length && boxes[i].y <= point.y; i++) {
      if (boxes[i].contains(point)) {
        return i;
      }
    }
    return -1;
  }
}
