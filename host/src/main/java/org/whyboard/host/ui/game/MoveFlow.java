package org.whyboard.host.ui.game;

import com.formdev.flatlaf.util.UIScale;
import java.awt.FontMetrics;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;

/** Sets a record's tokens in rows of a given width, with variations indented. */
final class MoveFlow {
  private static final int DEEPEST_INDENT = 8;

  private final List<MoveToken> tokens;
  private final FontMetrics metrics;
  private final Rectangle[] boxes;
  private final int width;

  MoveFlow(List<MoveToken> tokens, FontMetrics metrics, int width) {
    this.tokens = tokens;
    this.metrics = metrics;
    this.width = width;
    boxes = new Rectangle[tokens.size()];
    int x = 0;
    int y = -rowHeight();
    for (int i = 0; i < boxes.length; i++) {
      MoveToken token = tokens.get(i);
      int own = widthOf(token);
      if (token.opensRow() || x + roomWanted(i, own) > width - margin()) {
        x = indent(token.depth());
        y += rowHeight();
      }
      boxes[i] = new Rectangle(x, y, own, rowHeight());
      x += own;
    }
  }

  /** A round of two moves stays on one row. */
  private int roomWanted(int index, int own) {
    MoveToken token = tokens.get(index);
    boolean pairs = token.node().record().referee().board().seats().size() == 2;
    MoveToken reply = index + 1 < tokens.size() ? tokens.get(index + 1) : token;
    return pairs && !token.number().isEmpty() && reply.number().isEmpty() && !reply.opensRow()
        ? own + widthOf(reply)
        : own;
  }

  private int widthOf(MoveToken token) {
    int number = token.number().isEmpty() ? 0 : metrics.stringWidth(token.number()) + padding();
    int emblem = token.kind() == MoveToken.Kind.START ? 0 : emblem() + padding() / 2;
    return number + emblem + metrics.stringWidth(token.text()) + 2 * padding() + padding() / 2;
  }

  int indent(int depth) {
    return margin() + Math.min(depth, DEEPEST_INDENT) * emblem();
  }

  private int margin() {
    return UIScale.scale(6);
  }

  int padding() {
    return metrics.getFont().getSize() * 3 / 10 + 1;
  }

  /** Returns the side of the small piece or warning before a move. */
  int emblem() {
    return metrics.getFont().getSize() - 1;
  }

  int rowHeight() {
    return metrics.getHeight() + UIScale.scale(5);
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
