package org.whyboard.host.export;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Picture;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** Collects the blocks of something that belongs together, at one width. */
final class BlockList {
  private final Pdf pdf;
  private final double width;
  private final List<Block> blocks = new ArrayList<>();

  BlockList(Pdf pdf, double width) {
    this.pdf = pdf;
    this.width = width;
  }

  List<Block> blocks() {
    return blocks;
  }

  Block whole() {
    return Block.stack(blocks);
  }

  BlockList add(Block block) {
    blocks.add(block);
    return this;
  }

  BlockList gap(double height) {
    return add(Block.gap(height));
  }

  BlockList text(Text text, PrintStyle type) {
    return text(Language.say(text), type);
  }

  BlockList text(String text, PrintStyle type) {
    PdfFont font = pdf.font(type);
    for (String line : Lines.wrap(font.printable(text), width, s -> font.width(s, type.size()))) {
      add(new Block(type.leading(), (x, top) -> pdf.text(line, type, x, top)));
    }
    return this;
  }

  /** Adds text that hangs to the right of a label in bold. */
  BlockList labelled(String label, double indent, Text text, PrintStyle type) {
    PrintStyle bold = new PrintStyle(Typeface.BOLD, type.size(), type.grey());
    Block lead = new BlockList(pdf, indent).text(label, bold).whole();
    for (Block line : new BlockList(pdf, width - indent).text(text, type).blocks) {
      add(lead.over(line.indented(indent)));
      lead = Block.gap(0);
    }
    return this;
  }

  /** Adds text in the middle, as under a diagram. */
  BlockList centred(String text, PrintStyle type) {
    PdfFont font = pdf.font(type);
    for (String line : Lines.wrap(font.printable(text), width, s -> font.width(s, type.size()))) {
      double left = (width - font.width(line, type.size())) / 2;
      add(new Block(type.leading(), (x, top) -> pdf.text(line, type, x + left, top)));
    }
    return this;
  }

  /** Adds a person's words, with a bar beside them that sets them apart from generated ones. */
  BlockList quote(String text, PrintStyle type) {
    gap(3);
    for (Block line : new BlockList(pdf, width - 8).text(text, type).blocks) {
      Block bar = new Block(0, (x, top) -> pdf.rule(x + 1, top, 0, line.height(), 1.6));
      add(line.indented(8).over(bar));
    }
    return gap(2);
  }

  /** Adds a line to write on, after a label that may be empty. */
  BlockList blank(String label) {
    PdfFont font = pdf.font(PrintStyle.BODY);
    String printable = font.printable(label);
    double start = label.isEmpty() ? 0 : font.width(printable, PrintStyle.BODY.size()) + 6;
    return add(
        new Block(
            24,
            (x, top) -> {
              pdf.text(printable, PrintStyle.BODY, x, top + 11);
              pdf.rule(x + start, top + 23, width - start, 0, 0.6);
            }));
  }

  /** Adds a dashed line to cut along, under a label. */
  BlockList cut(String label) {
    Block dashes =
        new Block(
            12,
            (x, top) -> {
              for (double along = 0; along + 5 <= width; along += 9) {
                pdf.rule(x + along, top, 5, 0, 0.6);
              }
            });
    return gap(4).text(label, PrintStyle.SMALL).gap(2).add(dashes);
  }

  BlockList rule(double thickness) {
    return add(new Block(thickness, (x, top) -> pdf.rule(x, top, width, 0, thickness)));
  }

  /** Adds a board in the middle, as large as fits a square. */
  BlockList board(Scene scene, double side) {
    return board(new Picture(scene, Palette.PRINT), side);
  }

  BlockList board(Picture picture, double side) {
    Rectangle2D extent = picture.extent();
    double cell = side / Math.max(extent.getWidth(), extent.getHeight());
    double left = (width - extent.getWidth() * cell) / 2;
    return add(
        new Block(extent.getHeight() * cell, (x, top) -> pdf.board(picture, x + left, top, cell)));
  }

  /** Adds a figure at the left, at so many points to a cell, or smaller if it is too wide. */
  BlockList figure(Figure figure, double cell) {
    Rectangle2D box = figure.bounds();
    double scale = Math.min(cell, width / box.getWidth());
    return add(new Block(box.getHeight() * scale, (x, top) -> pdf.scaled(figure, x, top, scale)));
  }

  /** Adds what each piece and region looks like, since a copy has no colours to go by. */
  BlockList legend(Referee referee) {
    List<RuleSummary.Sign> signs = RuleSummary.legend(referee, Palette.PRINT);
    int columns = signs.size() % 4 == 0 ? 4 : 5;
    double step = width / columns;
    for (int first = 0; first < signs.size(); first += columns) {
      Block row = Block.gap(20);
      for (int i = first; i < Math.min(signs.size(), first + columns); i++) {
        RuleSummary.Sign sign = signs.get(i);
        BlockList name =
            new BlockList(pdf, step - 26).gap(2).text(sign.meaning(), PrintStyle.SMALL);
        Block icon = new Block(17, (x, top) -> pdf.figure(sign.figure(), x, top, 17));
        row = row.over(icon.over(name.whole().indented(22)).indented((i - first) * step));
      }
      add(row);
    }
    return this;
  }
}
