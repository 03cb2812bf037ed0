package org.whyboard.host.export;

import java.io.IOException;
import java.util.List;

/** Something on a page that is never split: a line of text, a diagram, a gap. */
record Block(double height, Ink ink) {
  /** Draws a block with its top left corner at a point. */
  interface Ink {
    void draw(double x, double top) throws IOException;
  }

  static Block gap(double height) {
    return new Block(height, (x, top) -> {});
  }

  static double height(List<Block> blocks) {
    return blocks.stream().mapToDouble(Block::height).sum();
  }

  /** Returns blocks joined into one, from top to bottom. */
  static Block stack(List<Block> blocks) {
    return new Block(
        height(blocks),
        (x, top) -> {
          double y = top;
          for (Block block : blocks) {
            block.ink.draw(x, y);
            y += block.height;
          }
        });
  }

  Block indented(double by) {
    return new Block(height, (x, top) -> ink.draw(x + by, top));
  }

  /** Returns this block with another drawn from the same corner. */
  Block over(Block other) {
    return new Block(
        Math.max(height, other.height),
        (x, top) -> {
          ink.draw(x, top);
          other.ink.draw(x, top);
        });
  }
}
