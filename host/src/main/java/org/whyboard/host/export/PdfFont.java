package org.whyboard.host.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** A typeface embedded in one document. */
final class PdfFont {
  private static final int MISSING = '□';

  private final PDType0Font font;
  private final CmapLookup glyphs;
  private final Map<Integer, Float> widths = new HashMap<>();

  PdfFont(PDDocument document, Typeface typeface) throws IOException {
    try (InputStream in = typeface.open()) {
      TrueTypeFont file = new TTFParser().parse(new RandomAccessReadBuffer(in));
      // Ligatures would make a search for "first" miss it.
      file.setEnableGsub(false);
      glyphs = file.getUnicodeCmapLookup();
      font = PDType0Font.load(document, file, true);
      document.registerTrueTypeFontForClosing(file);
    }
  }

  PDType0Font font() {
    return font;
  }

  /** Returns text with a box for each character that the font lacks, and no invisible ones. */
  String printable(String text) {
    StringBuilder printable = new StringBuilder();
    for (int point : Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().toArray()) {
      if (point == '\n') {
        printable.append('\n');
      } else if (Character.isWhitespace(point) || Character.isISOControl(point)) {
        printable.append(' ');
      } else if (Character.getType(point) != Character.FORMAT) {
        printable.appendCodePoint(glyphs.getGlyphId(point) == 0 ? MISSING : point);
      }
    }
    return printable.toString();
  }

  /** Measures one line of {@link #printable} text. */
  double width(String line, double size) {
    double thousandths =
        line.codePoints().mapToDouble(p -> widths.computeIfAbsent(p, this::of)).sum();
    return thousandths * size / 1000;
  }

  private float of(int point) {
    try {
      return font.getStringWidth(Character.toString(point));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
