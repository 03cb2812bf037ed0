package org.whyboard.packaging.check;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;

/** Prints the words of the PDF on standard input. */
public final class PdfText {
  private PdfText() {}

  public static void main(String[] arguments) throws IOException {
    try (PDDocument document = Loader.loadPDF(System.in.readAllBytes())) {
      System.out.write(new PDFTextStripper().getText(document).getBytes(StandardCharsets.UTF_8));
      System.out.flush();
    }
  }
}
