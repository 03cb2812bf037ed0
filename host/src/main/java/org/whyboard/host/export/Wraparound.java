package org.whyboard.host.export;

import java.util.ArrayList;
import java.util.List;

/** Paragraphs that run beside a picture, and at the full width once they are past it. */
final class Wraparound {
  private final Pdf pdf;
  private final double width;
  private final Block picture;
  private final double indent;
  private final List<Block> lines = new ArrayList<>();

  Wraparound(Pdf pdf, double width, Block picture, double indent) {
    this.pdf = pdf;
    this.width = width;
    this.picture = picture;
    this.indent = indent;
  }

  /** Adds a paragraph that runs on from a label in bold, which may be empty. */
  void paragraph(String label, String text, PrintStyle type) {
    PrintStyle bold = new PrintStyle(Typeface.BOLD, type.size(), type.grey());
    PdfFont font = pdf.font(type);
    String lead = pdf.font(bold).printable(label.isEmpty() ? "" : label + " ");
    for (String rest = font.printable(text).replaceAll("\\s+", " ").strip(); !rest.isEmpty(); ) {
      double left = Block.height(lines) < picture.height() ? indent : 0;
      double start = left + pdf.font(bold).width(lead, type.size());
      List<String> wrapped = Lines.wrap(rest, width - start, s -> font.width(s, type.size()));
      // A word that does not fit after the label is not cut, but goes to the next line.
      boolean cut = wrapped.size() > 1 && !rest.startsWith(wrapped.get(0) + " ");
      String line = cut && !lead.isEmpty() ? "" : wrapped.get(0);
      String first = lead;
      lines.add(
          new Block(
              type.leading(),
              (x, top) -> {
                pdf.text(first, bold, x + left, top);
                pdf.text(line, type, x + start, top);
              }));
      rest = rest.substring(line.length()).stripLeading();
      lead = "";
    }
    lines.add(Block.gap(type.size() / 5));
  }

  Block whole() {
    return picture.over(Block.stack(lines));
  }
}
