package org.whyboard.host.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.awt.print.PageFormat;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import javax.print.attribute.standard.MediaSizeName;
import javax.print.attribute.standard.PageRanges;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.whyboard.host.export.Paper;

/** Prints to Java's PostScript writer, with a few lines in the dialog's place. */
class PrintingTest {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final PrinterJob job = PrinterJob.getPrinterJob();
  private ExportResult result;
  private Printing printing;

  @BeforeEach
  void prepareThreePages() throws IOException, PrinterException {
    job.setPrintService(
        PrinterJob.lookupStreamPrintServices("application/postscript")[0].getPrintService(printed));
    ByteArrayOutputStream pdf = new ByteArrayOutputStream();
    try (PDDocument document = new PDDocument()) {
      for (int number = 1; number <= 3; number++) {
        PDPage page = new PDPage(PDRectangle.A4);
        document.addPage(page);
        try (PDPageContentStream content = new PDPageContentStream(document, page)) {
          content.addRect(0, 0, 100, 100);
          content.fill();
        }
      }
      document.save(pdf);
    }
    result = new ExportResult.Paged(pdf.toByteArray());
    printing = new Printing(job, "Sheet", result, 3, Paper.A4);
  }

  @Test
  void theDialogIsToldOfEveryPageAndOfThePaper() throws PrinterException {
    assertThat(printing.ask(choices -> choices.containsValue(MediaSizeName.ISO_A4))).isTrue();
    job.print(); // As the dialog finds it.
    assertThat(found("%%Page: (\\d+)")).hasSize(3);
  }

  @Test
  void theChosenPagesComeOnTheChosenPaper() throws PrinterException {
    printing.ask(choices -> choices.add(MediaSizeName.ISO_A5) && choices.add(new PageRanges(2, 3)));
    printing.send();
    assertThat(found("%%Page: (\\d+)")).hasSize(2);
    assertThat(found("/PageSize \\[(\\d+)")).containsOnly("419");
  }

  @Test
  void aPageShrinksToSmallerPaper() throws IOException, PrinterException {
    java.awt.print.Paper half = new java.awt.print.Paper();
    half.setSize(298, 421);
    half.setImageableArea(0, 0, 298, 421);
    PageFormat format = new PageFormat();
    format.setPaper(half);
    BufferedImage sheet = new BufferedImage(298, 421, BufferedImage.TYPE_INT_ARGB);
    result.printable().print(sheet.createGraphics(), format, 0);
    assertThat(sheet.getRGB(45, 415)).as("the square in the corner").isEqualTo(0xff000000);
    assertThat(sheet.getRGB(55, 415)).as("beside it").isNotEqualTo(0xff000000);
  }

  private List<String> found(String pattern) {
    return Pattern.compile(pattern)
        .matcher(printed.toString(StandardCharsets.ISO_8859_1))
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}
