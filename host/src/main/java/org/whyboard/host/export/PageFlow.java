package org.whyboard.host.export;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Fills columns and pages from top to bottom. */
final class PageFlow {
  static final double GUTTER = 20;

  private final Pdf pdf;
  private int columns = 1;
  private int column;
  private double top = Pdf.MARGIN;
  private double y = Pdf.MARGIN;

  PageFlow(Pdf pdf) {
    this.pdf = pdf;
  }

  /** Starts a list of blocks as wide as a column. */
  BlockList blockList() {
    return new BlockList(pdf, width());
  }

  double width() {
    return (pdf.width() - GUTTER * (columns - 1)) / columns;
  }

  /** Returns the height that is left in this column. */
  double room() {
    return pdf.bottom() - y;
  }

  /** Divides the rest of this page, and the following ones, into columns. */
  void split(int count) throws IOException {
    if (room() < 120) {
      newPage();
    }
    columns = count;
    top = y;
  }

  /** Starts a page of one column. */
  void newPage() throws IOException {
    pdf.newPage();
    columns = 1;
    column = 0;
    top = Pdf.MARGIN;
    y = top;
  }

  void title(String title, String subtitle) throws IOException {
    add(
        blockList()
            .text(title, PrintStyle.TITLE)
            .gap(2)
            .text(subtitle, PrintStyle.BODY)
            .gap(6)
            .rule(1.2)
            .gap(8));
  }

  /** Adds blocks, in one piece unless they are longer than half a page. */
  void add(BlockList list) throws IOException {
    add(list.blocks());
  }

  void add(List<Block> blocks) throws IOException {
    reserve(neededBy(blocks));
    for (Block block : blocks) {
      reserve(block.height());
      block.ink().draw(Pdf.MARGIN + column * (width() + GUTTER), y);
      y += block.height();
    }
  }

  /** Adds a heading on the same page as the start of what follows it. */
  void addAbove(BlockList heading, List<Block> following) throws IOException {
    reserve(Block.height(heading.blocks()) + neededBy(following));
    add(heading);
  }

  /** Returns the room without which some blocks do not start. */
  private double neededBy(List<Block> blocks) {
    double height = Block.height(blocks);
    return height < pdf.bottom() / 2 ? height : Math.max(40, blocks.get(0).height());
  }

  /** Leaves a gap, which never starts a page of its own. */
  void skip(double height) {
    y += height;
  }

  /** Goes on in the next column unless so much height is left in this one. */
  void reserve(double height) throws IOException {
    if (height <= room() || y == Pdf.MARGIN) {
      return;
    }
    if (++column == columns) {
      pdf.newPage();
      column = 0;
      top = Pdf.MARGIN;
    }
    y = top;
  }

  /**
   * Returns a picture with words to its right. Words that are longer go on below, and may split.
   */
  static List<Block> beside(Block picture, double indent, BlockList words) {
    List<Block> lines = words.blocks().stream().map(line -> line.indented(indent)).toList();
    int alongside = 0;
    for (double used = 0; alongside < lines.size() && used < picture.height(); alongside++) {
      used += lines.get(alongside).height();
    }
    List<Block> blocks = new ArrayList<>();
    blocks.add(picture.over(Block.stack(lines.subList(0, alongside))));
    blocks.addAll(lines.subList(alongside, lines.size()));
    return blocks;
  }
}
