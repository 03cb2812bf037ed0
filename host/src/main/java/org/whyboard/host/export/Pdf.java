package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.util.Matrix;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Picture;
import org.whyboard.host.scene.Sprite;
import org.whyboard.host.text.Language;

/** Puts text, lines and boards on the pages of a PDF. Places are points from the top left. */
final class Pdf implements AutoCloseable {
  static final double MARGIN = 42;

  /** Points to a cell inside a form, which is scaled wherever it is used. */
  private static final int FORM_UNITS = 100;

  /** A figure that is stored once, and the rectangle of cells that it covers. */
  private record Form(PDFormXObject content, Rectangle2D box) {}

  private final PDDocument document = new PDDocument();
  private final Map<Typeface, PdfFont> fonts = new EnumMap<>(Typeface.class);
  private final Map<Sprite, Form> forms = new HashMap<>();
  private final Paper paper;
  private final String title;
  private PDPageContentStream page;

  Pdf(Paper paper, String title) throws IOException {
    this.paper = paper;
    this.title = title;
    for (Typeface face : Typeface.values()) {
      fonts.put(face, new PdfFont(document, face));
    }
    document.getDocumentInformation().setTitle(title);
    document.getDocumentInformation().setCreator("Whyboard");
    document.getDocumentCatalog().setLanguage(Language.current().toLanguageTag());
    page = addPage();
  }

  /** Returns the width between the margins. */
  double width() {
    return paper.width - 2 * MARGIN;
  }

  /** Returns how far down a page may be filled. */
  double bottom() {
    return paper.height - MARGIN - 8;
  }

  PdfFont font(PrintStyle type) {
    return Objects.requireNonNull(fonts.get(type.face()));
  }

  void newPage() throws IOException {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    page.close();
    page = addPage();
  }

  private PDPageContentStream addPage() throws IOException {
    PDPage added = new PDPage(new PDRectangle(paper.width, paper.height));
    document.addPage(added);
    return new PDPageContentStream(document, added);
  }

  /** Writes one line that has been made {@link PdfFont#printable}. */
  void text(String line, PrintStyle type, double x, double top) throws IOException {
    page.beginText();
    page.setNonStrokingColor(type.grey());
    page.setFont(font(type).font(), (float) type.size());
    page.newLineAtOffset((float) x, (float) (paper.height - top - type.size()));
    page.showText(line);
    page.endText();
  }

  /** Draws a line, from a point to the one so far across and down. */
  void rule(double x, double y, double across, double down, double thickness) throws IOException {
    page.setStrokingColor(thickness < 1 ? 0.4f : 0.15f);
    page.setLineWidth((float) thickness);
    page.moveTo((float) x, (float) (paper.height - y));
    page.lineTo((float) (x + across), (float) (paper.height - y - down));
    page.stroke();
  }

  /** Draws a sign in a small square around a point: black on white, or else white on black. */
  void tag(String sign, boolean dark, double x, double y, double side) throws IOException {
    page.setStrokingColor(dark ? 1f : 0f);
    page.setNonStrokingColor(dark ? 0f : 1f);
    page.setLineWidth((float) side / 11);
    page.addRect(
        (float) (x - side / 2), (float) (paper.height - y - side / 2), (float) side, (float) side);
    page.fillAndStroke();
    PrintStyle type = new PrintStyle(Typeface.BOLD, side * 0.95, dark ? 1 : 0);
    String printable = font(type).printable(sign);
    text(printable, type, x - font(type).width(printable, type.size()) / 2, y - side * 0.6);
  }

  /** Draws a board with the top left corner of its frame at a point. */
  void board(Picture picture, double x, double top, double cell) throws IOException {
    for (Sprite.Placed part : picture.parts()) {
      Form form = form(part.sprite());
      double left = part.x() + form.box.getX() - picture.extent().getX();
      double down = part.y() + form.box.getY() - picture.extent().getY();
      place(form, x + left * cell, top + down * cell, cell);
    }
  }

  /** Draws a figure as large as fits, in the middle of a square. */
  void figure(Figure figure, double x, double top, double side) throws IOException {
    Form form = draw(figure);
    double cell = side / Math.max(form.box.getWidth(), form.box.getHeight());
    double left = x + (side - form.box.getWidth() * cell) / 2;
    place(form, left, top + (side - form.box.getHeight() * cell) / 2, cell);
  }

  /** Draws a figure from its top left corner, at so many points to a cell. */
  void scaled(Figure figure, double x, double top, double cell) throws IOException {
    place(draw(figure), x, top, cell);
  }

  private Form form(Sprite sprite) throws IOException {
    Form form = forms.get(sprite);
    if (form == null) {
      form = draw(sprite.figure());
      forms.put(sprite, form);
    }
    return form;
  }

  private Form draw(Figure figure) throws IOException {
    Rectangle2D box = figure.bounds();
    float width = (float) box.getWidth() * FORM_UNITS;
    float height = (float) box.getHeight() * FORM_UNITS;
    PdfBoxGraphics2D graphics = new PdfBoxGraphics2D(document, width, height);
    figure.paint(graphics, new Rectangle2D.Double(0, 0, width, height));
    graphics.dispose();
    return new Form(graphics.getXFormObject(), box);
  }

  private void place(Form form, double x, double top, double cell) throws IOException {
    float scale = (float) cell / FORM_UNITS;
    float y = (float) (paper.height - top - form.box.getHeight() * cell);
    page.saveGraphicsState();
    page.transform(new Matrix(scale, 0, 0, scale, (float) x, y));
    page.drawForm(form.content);
    page.restoreGraphicsState();
  }

  /** Gives every page its footer, and returns the file. */
  byte[] finish() throws IOException {
    page.close();
    PdfFont font = font(PrintStyle.SMALL);
    double size = PrintStyle.SMALL.size();
    List<String> name = Lines.wrap(font.printable(title), width() - 110, s -> font.width(s, size));
    int number = 0;
    for (PDPage each : document.getPages()) {
      page = new PDPageContentStream(document, each, PDPageContentStream.AppendMode.APPEND, true);
      String count = font.printable(EXPORT.say("page", ++number, document.getNumberOfPages()));
      text(name.isEmpty() ? "" : name.get(0), PrintStyle.SMALL, MARGIN, bottom() + 10);
      text(count, PrintStyle.SMALL, MARGIN + width() - font.width(count, size), bottom() + 10);
      page.close();
    }
    return bytes();
  }

  byte[] finishWithoutFooters() throws IOException {
    page.close();
    return bytes();
  }

  private byte[] bytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    document.save(bytes);
    return bytes.toByteArray();
  }

  @Override
  public void close() throws IOException {
    document.close();
  }
}
